// The scanner against bandit, and as the work grows: `npx tsx bench/scanner/speed.ts PYTHON_TREE [LINES]`.
// It needs bandit on PATH, and copies the tree until it has LINES lines, by default a million.
import { cpSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join, relative, resolve } from 'node:path'
import { table } from '../../scripts/docs/markdown.js'
import { median, repeated, scratch, sideBySide, timed } from '../speed/measure.js'
import { filesUnder, linesIn, scan, thousands } from './timed-scan.js'

const TARGETS = { timesBandit: 2, lines: Number(process.argv[3] ?? 1_000_000), mb: 600, slowdownPerLine: 1.25 }

const tree = resolve(process.argv[2] ?? '')
const files = process.argv[2] ? filesUnder(tree).filter((file) => file.endsWith('.py')) : []
const lines = linesIn(files)
if (lines === 0) {
  console.error('Usage: npx tsx bench/scanner/speed.ts PYTHON_TREE [LINES]')
  process.exit(2)
}

/** The tree's Python files alone, so that both tools get the same work. */
function copies(count: number): string {
  const dir = scratch()
  for (let copy = 0; copy < count; copy++)
    for (const file of files) cpSync(file, join(dir, `copy${copy}`, relative(tree, file)))
  return dir
}

function judge(claim: string, met: boolean): void {
  console.log(`${claim}: ${met ? 'met' : 'MISSED'}`)
  if (!met) process.exitCode = 1
}

const one = copies(1)
const { vetgate, bandit } = sideBySide(3, {
  vetgate: () => scan(one).ms,
  bandit: () => timed(one, ['bandit', '--quiet', '--exit-zero', '--format=json', '--recursive', '.']).ms,
})

const most = Math.ceil(TARGETS.lines / lines)
const growth = [...new Set([1, Math.ceil(most / 2), most])].map((count) => {
  const dir = count === 1 ? one : copies(count)
  const runs = repeated(3, () => scan(dir))
  return { lines: lines * count, ms: median(runs.map(({ ms }) => ms)), mb: Math.max(...runs.map(({ mb }) => mb)) }
})

console.log(`Medians. Node ${process.version}, ${availableParallelism()} cores.\n`)
const cells = growth.map(({ lines, ms, mb }) => [lines, ms, (lines / ms) * 1000, mb].map(thousands))
console.log(table(['Lines', 'ms', 'Lines a second', 'Peak MB'], cells))
console.log(`\nOn ${thousands(lines)} lines vetgate took ${thousands(vetgate)} ms and bandit ${thousands(bandit)} ms.`)
judge(
  `${(bandit / vetgate).toFixed(1)} times as fast, at least ${TARGETS.timesBandit}`,
  bandit / vetgate >= TARGETS.timesBandit,
)
const costs = growth.map(({ lines, ms }) => ms / lines)
const slowdown = (costs.at(-1) ?? 0) / Math.min(...costs)
judge(`Time a line at the largest size is ${slowdown.toFixed(2)} times the best`, slowdown <= TARGETS.slowdownPerLine)
judge(
  `Under ${TARGETS.mb} MB`,
  growth.every(({ mb }) => mb < TARGETS.mb),
)
