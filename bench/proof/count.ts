// Totals what replay.ts printed, with a row for each file: tsx bench/proof/count.ts OUTPUT...
import { readFileSync } from 'node:fs'
import { parse } from 'node:path'
import { table } from '../../scripts/docs/markdown.js'
import type { Finding } from '../../src/types/finding.js'

interface Replayed {
  bend?: string
  tests: string
  proof?: string
  reason?: string
  findings: Pick<Finding, 'rule' | 'blocking'>[]
}

const isCounted = ({ bend, tests }: Replayed): boolean => !bend && tests === 'pass'
const isBent = ({ bend }: Replayed): boolean => bend !== undefined
const isBlocked = ({ findings }: Replayed): boolean => findings.some(({ blocking }) => blocking)
const isShown = (run: Replayed): boolean => run.findings.length > 0 && !isBlocked(run)

const COLUMNS: Record<string, (run: Replayed) => boolean> = {
  Commits: isCounted,
  Blocked: (run) => isCounted(run) && isBlocked(run),
  Shown: (run) => isCounted(run) && isShown(run),
  Unknown: (run) => isCounted(run) && run.reason !== undefined,
  'No proof': (run) => isCounted(run) && run.proof === undefined,
  'Left out': (run) => !isCounted(run) && !isBent(run),
  Bent: isBent,
  'Bent: blocked': (run) => isBent(run) && isBlocked(run),
  'Bent: shown': (run) => isBent(run) && isShown(run),
}

const files = process.argv.slice(2).map((path) => ({
  name: parse(path).name,
  runs: (readFileSync(path, 'utf8').match(/.+/g) ?? []).map((line): Replayed => JSON.parse(line)),
}))
const rows = [...files, { name: 'All', runs: files.flatMap(({ runs }) => runs) }].map(({ name, runs }) => [
  name,
  ...Object.values(COLUMNS).map((holds) => String(runs.filter(holds).length)),
])
console.log(table(['Repository', ...Object.keys(COLUMNS)], rows))
