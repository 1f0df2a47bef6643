// Scores the scanner on labelled cases: `npx tsx bench/scan-cases.ts FOLDER [--wrong]`.
// The folder holds a YAML file for each language, each a list of {name, cwe, flawed, files: {path: text}}.
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { parse } from 'yaml'
import { z } from 'zod'
import { table } from '../scripts/docs/markdown.js'
import { memorySnapshot } from '../src/change/memory-snapshot.js'
import { scanFiles } from '../src/scanner/scan-files.js'
import type { RawFinding } from '../src/types/finding.js'

const Case = z.object({
  name: z.string(),
  cwe: z.coerce.number(),
  flawed: z.boolean(),
  files: z.record(z.string(), z.string()),
})
type Judged = z.infer<typeof Case> & { language: string; findings: readonly RawFinding[] }

/** Numbers that name the same flaw, as a parent and its children do. */
const FAMILIES = [
  [22, 23, 36, 73],
  [77, 78, 88],
  [79, 80],
  [94, 95, 917, 1336],
  [295, 297],
  [326, 327, 328, 916],
  [330, 338],
  [259, 321, 798],
]

const isSameFlaw = (a: number, b = 0): boolean =>
  a === b || FAMILIES.some((family) => family.includes(a) && family.includes(b))

/** A flawed case needs a finding of its own kind. In a sound one, any finding is a false alarm. */
const isFlagged = ({ flawed, cwe, findings }: Judged): boolean =>
  findings.some((finding) => !flawed || isSameFlaw(cwe, finding.cwe))

function share(cases: readonly Judged[]): string {
  const flagged = cases.filter(isFlagged).length
  return `${flagged} of ${cases.length}, ${((100 * flagged) / Math.max(1, cases.length)).toFixed(1)}%`
}

const [folder, option] = process.argv.slice(2)
if (!folder) {
  console.error('Usage: npx tsx bench/scan-cases.ts FOLDER [--wrong]')
  process.exit(2)
}

const judged: Judged[] = []
for (const file of readdirSync(folder).filter((name) => name.endsWith('.yml')))
  for (const one of z.array(Case).parse(parse(readFileSync(join(folder, file), 'utf8')))) {
    const { findings } = await scanFiles(memorySnapshot(one.files), Object.keys(one.files))
    judged.push({ ...one, language: basename(file, '.yml'), findings })
  }

const rows = [...new Set(judged.map(({ language }) => language)), 'All'].map((name) => {
  const own = judged.filter(({ language }) => name === 'All' || language === name)
  return [name, share(own.filter(({ flawed }) => flawed)), share(own.filter(({ flawed }) => !flawed))]
})
console.log(table(['Language', 'Flaws found', 'False alarms'], rows))

if (option === '--wrong')
  for (const { flawed, language, name, cwe, findings } of judged.filter((one) => isFlagged(one) !== one.flawed)) {
    console.log(`${flawed ? 'missed' : 'false alarm'} ${language} ${name} (CWE-${cwe})`)
    for (const { severity, path, line, message } of findings) console.log(`  ${severity} ${path}:${line} ${message}`)
  }
