// Replays a repository's real commits through proof: tsx bench/proof/replay.ts CHECKOUT COMMITS BENT [FLAG...]
// The checkout must be a spare one with its dependencies installed. It prints one line of JSON for each run.
import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { isSource, isTest } from '../../src/scanner/file-roles.js'
import { testCasesIn } from '../../src/scanner/review/test-cases.js'
import type { Report } from '../../src/types/report.js'
import { CLI, ENVIRONMENT } from '../speed/measure.js'
import { BENDS } from './bends.js'

const MAX_FAILED_IN_ROW = 5

const [dir = '.', wanted = '25', wantedBent = '5', ...flags] = process.argv.slice(2)
const git = (...args: string[]): string =>
  execFileSync('git', args, { cwd: dir, encoding: 'utf8', stdio: 'pipe' }).trim()
const filesOf = (commit: string): string[] =>
  git('diff', '--name-only', '--no-renames', `${commit}^`, commit).split('\n')
const isCode = (path: string): boolean => isSource(path) && !isTest(path)

/** Rust's tests may stand in a source file. */
const touchesTests = (commit: string): boolean =>
  filesOf(commit).some((path) => isTest(path) && isSource(path)) ||
  /^[-+]\s*(#\[test\]|assert_eq!)/m.test(git('diff', `${commit}^`, commit, '--', '*.rs'))

function gate(base: string, ...more: string[]): Report {
  const args = [
    CLI,
    `--base=${base}`,
    '--checks=tests',
    '--baseline=all',
    '--cache=off',
    '--max-retries=0',
    '--format=json',
    ...flags,
    ...more,
  ]
  return JSON.parse(
    spawnSync(process.execPath, args, { cwd: dir, env: ENVIRONMENT, encoding: 'utf8', maxBuffer: 1 << 28 }).stdout,
  )
}

function print(commit: string, { checks, findings }: Report, bend?: string): void {
  const found = findings
    .filter(({ check }) => check === 'proof')
    .map(({ rule, message, blocking }) => ({ rule, message, blocking }))
  const { status, reason, tests = [] } = checks.proof ?? {}
  const results = tests.map(({ result }) => result)
  console.log(
    JSON.stringify({ commit, bend, tests: checks.tests.status, proof: status, reason, results, findings: found }),
  )
}

/** Undoes the commit's code, and bends each test that then fails. False when that does not give a green run. */
function undoAndBend(commit: string, turn: number): boolean {
  const restored = spawnSync('git', ['checkout', `${commit}^`, '--', ...filesOf(commit).filter(isCode)], { cwd: dir })
  const failures = restored.status === 0 ? gate(commit, '--proof=off').findings.filter(({ blocking }) => blocking) : []
  const edits = new Map<string, { path: string; first: number; line: number; last: number }>()
  for (const { path = '', line = 0, test = '' } of failures) {
    const cases = path ? testCasesIn(path, readFileSync(join(dir, path), 'utf8')) : []
    const own =
      cases.find((one) => line >= one.firstLine && line <= one.lastLine) ??
      cases.findLast(({ name }) => test.includes(name))
    if (!own) return false
    edits.set(`${path}:${own.line}`, { path, first: own.firstLine, line: own.line, last: own.lastLine })
  }
  const ordered = [...edits.values()].sort((a, b) => b.line - a.line)
  const ways = Object.entries(BENDS[extname(ordered[0]?.path ?? '').slice(1)] ?? {})
  const [name, bend] = ways[turn % ways.length] ?? []
  if (!bend) return false
  for (const { path, first, line, last } of ordered) {
    const lines = readFileSync(join(dir, path), 'utf8').split('\n')
    const bent = bend(lines.slice(line - 1, last))
    const start = bent.length === 0 ? first : line
    writeFileSync(join(dir, path), lines.toSpliced(start - 1, last - start + 1, ...bent).join('\n'))
  }
  const report = gate(commit)
  if (report.checks.tests.status === 'pass') print(commit, report, name)
  return report.checks.tests.status === 'pass'
}

const start = git('rev-parse', 'HEAD')
let [replayed, bent, failedInRow, turn] = [0, 0, 0, Number.parseInt(start.slice(0, 2), 16)]
try {
  for (const commit of git('rev-list', '--first-parent', '--min-parents=1', '--max-count=2000', start).split('\n')) {
    if (replayed >= Number(wanted) || failedInRow >= MAX_FAILED_IN_ROW) break
    if (!filesOf(commit).some(isCode) || !touchesTests(commit)) continue
    git('checkout', '--quiet', '--force', '--detach', commit)
    const report = gate(`${commit}^`)
    print(commit, report)
    // An old commit may not work with today's dependencies. That says nothing about proof.
    failedInRow = report.checks.tests.status === 'pass' ? 0 : failedInRow + 1
    if (failedInRow > 0) continue
    replayed++
    if (
      bent < Number(wantedBent) &&
      report.checks.proof?.tests.some(({ result }) => result === 'proves') &&
      undoAndBend(commit, turn++)
    )
      bent++
  }
} finally {
  git('checkout', '--quiet', '--force', '--detach', start)
}
