import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { CORE_CHECKS } from '../../src/types/check-names.js'
import type { Report } from '../../src/types/report.js'

export interface Row {
  work: string
  value: number
  unit: 'ms' | 'MB'
  against?: { name: string; value: number }
  /** For the ratio, or for the value when it stands alone. */
  atMost?: number
}

export const CLI = resolve(process.env.VETGATE_DIST ?? join(import.meta.dirname, '../../dist'), 'cli.js')

const scratchRoot = realpathSync(mkdtempSync(join(tmpdir(), 'vetgate-bench-')))
process.on('exit', () => rmSync(scratchRoot, { recursive: true, force: true }))
export const scratch = (): string => mkdtempSync(join(scratchRoot, 'd'))

/** No key, so no model is called, and none of what `npm run` adds, which would steer the projects' own npm. */
export const ENVIRONMENT: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(ANTHROPIC_|GIT_|npm_(package|lifecycle|config_local))/.test(name),
    ),
  ),
  npm_config_update_notifier: 'false',
}
const TIMED_ENVIRONMENT = { ...ENVIRONMENT, XDG_CACHE_HOME: scratch() }

/** Wall-clock time of a command, which must succeed. */
export function timed(
  cwd: string,
  [program = '', ...args]: readonly string[],
  input?: string,
): { ms: number; stdout: string } {
  const started = performance.now()
  const run = spawnSync(program, args, { cwd, input, env: TIMED_ENVIRONMENT, encoding: 'utf8', maxBuffer: 1 << 28 })
  const ms = performance.now() - started
  const output = `${run.error ?? ''}${run.stdout?.slice(0, 3000)}${run.stderr?.slice(-1000)}`
  assert.equal(run.status, 0, `${program} ${args.join(' ')} failed:\n${output}`)
  return { ms, stdout: run.stdout }
}

export const shell = (cwd: string, line: string): number => timed(cwd, ['sh', '-c', line]).ms

export const bareNode = (cwd: string): number => timed(cwd, [process.execPath, '-e', '']).ms

export function vetgate<T = Report>(cwd: string, args: string[], nodeArgs: string[] = []): { ms: number; report: T } {
  const { ms, stdout } = timed(cwd, [process.execPath, ...nodeArgs, CLI, ...args, '--base=main', '--format=json'])
  return { ms, report: JSON.parse(stdout) }
}

/** Also gives the peak resident memory of vetgate's own process, without the tools that it starts. */
export function watchedVetgate(cwd: string, args: string[]): { ms: number; mb: number; report: Report } {
  const probe = join(scratch(), 'probe.cjs')
  const record = `require('node:fs').writeFileSync(__filename + '.kb', String(process.resourceUsage().maxRSS))`
  writeFileSync(probe, `process.on('exit', () => ${record})`)
  const run = vetgate(cwd, args, ['--require', probe])
  return { ...run, mb: Number(readFileSync(`${probe}.kb`, 'utf8')) / 1024 }
}

/** A fast gate that skipped its work would prove nothing. */
export function assertPassed(report: Report, checks: readonly (typeof CORE_CHECKS)[number][], cached = false): void {
  for (const check of checks) {
    const { status, reason } = report.checks[check]
    assert.equal(status, 'pass', `${check} is ${status}: ${reason}`)
    assert.equal(report.checks[check].cached ?? false, cached, `${check} was ${cached ? 'not ' : ''}cached`)
  }
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2
}

/** BENCH_ROUNDS sets the count for every benchmark: 1 for a quick try, more for steadier figures. */
export const repeated = <T>(rounds: number, measure: () => T): T[] =>
  Array.from({ length: Number(process.env.BENCH_ROUNDS) || rounds }, measure)

/** The median of each contender. They take turns, so that a slow spell of the machine falls on all of them. */
export function sideBySide<K extends string>(rounds: number, contenders: Record<K, () => number>): Record<K, number> {
  const names = Object.keys(contenders) as K[]
  const times = repeated(rounds, () => names.map((name) => contenders[name]()))
  const medians = names.map((name, index) => [name, median(times.map((round) => round[index] ?? Number.NaN))])
  return Object.fromEntries(medians)
}
