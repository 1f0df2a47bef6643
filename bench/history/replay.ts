// Replays a repository's last commits through the gate, as a team that had run `vetgate init` would meet them.
// tsx bench/history/replay.ts CHECKOUT [--commits N] [--before LINE] [--fault LINE] [--reports FOLDER]
// The checkout must be a spare one: what is uncommitted in it is lost. README.md gives the method.
import { execFileSync, execSync, spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { TOOL_CHECKS } from '../../src/types/check-names.js'
import type { Report } from '../../src/types/report.js'
import { CLI, ENVIRONMENT } from '../speed/measure.js'

const text = { type: 'string' } as const
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { commits: { ...text, default: '10' }, before: text, fault: text, reports: text },
})
const cwd = resolve(positionals[0] ?? '.')
const options = { cwd, env: ENVIRONMENT, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28 } as const
/** Loopback only. And root may not write to a read-only file, since tests on a CI runner expect that to fail. */
const ISOLATED = [
  ...['unshare', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'],
  ...['setpriv', '--bounding-set=-dac_override,-dac_read_search'],
]

const git = (...args: string[]): string =>
  execFileSync('git', ['-c', 'user.name=replay', '-c', 'user.email=replay@example.com', ...args], options).trim()

function commitAll(): void {
  git('add', '--all')
  git('commit', '--allow-empty', '--no-verify', '--message=replay')
}

function checkOut(commit: string): void {
  git('checkout', '--force', '--detach', commit)
  git('clean', '--force', '-d')
}

function adopt(commit: string): void {
  checkOut(commit)
  execFileSync(process.execPath, [CLI, 'init'], options)
  commitAll()
}

function gate(launcher: string[], ...flags: string[]): Report {
  const [program = '', ...args] = [...launcher, process.execPath, CLI, '--base=HEAD^', '--format=json', ...flags]
  return JSON.parse(spawnSync(program, args, options).stdout)
}

/** vetgate installs only for what it is about to run, so the formatters and linters run here, and no build or test. */
function install(): Report {
  if (values.before) execSync(values.before, options)
  const report = gate([], '--install', '--checks=formatter,linter', '--skip-tools=pre-commit')
  const ranNothing = TOOL_CHECKS.every((check) => report.checks[check].status === 'skipped')
  return ranNothing ? gate([], '--install', '--checks=formatter', '--format-command=true') : report
}

/** Gates the last commit, and prints a line for it and one for each thing that blocks. */
function judge(label: string): void {
  const started = Date.now()
  const installed = install()
  const report = installed.findings.some(({ source }) => source === 'install') ? installed : gate(ISOLATED)
  const checks = Object.entries(report.checks)
  const passed = checks.filter(([name, { status }]) => status === 'pass' && !name.endsWith('review'))
  const seconds = Math.round((Date.now() - started) / 1000)
  console.log(`${basename(cwd)} ${label}: ${report.status}, ${seconds} s; passed: ${passed.map(([name]) => name)}`)
  for (const [name, check] of checks)
    if (check.status === 'fail' && check.reason) console.log(`  ${name}: ${check.reason}`)
  for (const { check, rule, path = '', message } of report.findings.filter(({ blocking }) => blocking).slice(0, 5))
    console.log(`  ${check} ${rule} ${path}: ${message.slice(0, 200)}`)
  if (!values.reports) return
  mkdirSync(values.reports, { recursive: true })
  writeFileSync(join(values.reports, `${basename(cwd)}-${label}.json`), JSON.stringify(report, null, 2))
}

/** Plants the fault on a base that lacks these paths. */
function judgeFault(label: string, fault: string, removed: string[]): void {
  git('rm', '-r', '--ignore-unmatch', '--', ...removed)
  commitAll()
  execSync(fault, options)
  commitAll()
  judge(label)
}

const start = git('rev-parse', 'HEAD')
try {
  const commits = git('rev-list', '--first-parent', '--reverse', `--max-count=${values.commits}`, start)
  for (const commit of commits.split('\n').filter(Boolean)) {
    adopt(`${commit}^`)
    git('cherry-pick', '--mainline=1', '--keep-redundant-commits', commit)
    judge(commit.slice(0, 10))
  }
  if (values.fault) {
    adopt(start)
    judgeFault('fault', values.fault, ['.github/workflows', ':!.github/workflows/vetgate.yml'])
    checkOut(start)
    judgeFault('control', values.fault, ['.github/workflows', '.pre-commit-config.yaml'])
  }
} finally {
  checkOut(start)
}
