import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import type { Host } from '../../src/types/host.js'
import { blockers, gate } from '../support/gate.js'
import { type Files, lines, makeRepo, type Repo, tempFolder } from '../support/repo.js'
import { GREP_LINT, PLAIN, SQUEEZE } from '../support/shell-project.js'

const LINT = { checks: 'linter', lint_command: GREP_LINT }
const token = () => `${'ghp'}_${randomBytes(60).toString('base64').replace(/\W/g, '').slice(0, 36)}`
const waiving = (id: string): Partial<Host> => ({
  begin: async () => ({ waivers: [{ id, by: 'maintainer', reason: 'known' }], unblocks: [], memory: {} }),
})
const pull = (repo: Repo): Partial<Host> => ({
  range: async () => ({ base: repo.git('rev-parse', 'main'), policy: 'main', head: repo.git('rev-parse', 'topic') }),
})

test('a waiver follows its finding through a move and a rename, and covers no second copy', async () => {
  const repo = makeRepo(PLAIN, { 'a.js': 'BAD\n' })
  const [{ id }] = (await gate(repo.dir, LINT)).findings
  repo.commit({ 'a.js': null, 'b.js': 'top\nBAD\n' })
  const report = await gate(repo.dir, LINT, waiving(id))
  expect([report.status, report.findings[0].waiver]).toEqual(['pass', { by: 'maintainer', reason: 'known' }])
  repo.commit({ 'c.js': 'BAD\n' })
  expect(blockers(await gate(repo.dir, LINT, waiving(id)))).toEqual(['linter c.js:1'])
})

test('a waived incomplete check is skipped, not passed, and only for that commit', async () => {
  const repo = makeRepo(PLAIN, { 'a.js': '1' })
  const settings = { checks: 'build', build_command: 'no-such-program' }
  const [{ id }] = (await gate(repo.dir, settings)).findings
  expect(await gate(repo.dir, settings, waiving(id))).toMatchObject({
    status: 'pass',
    checks: { build: { status: 'skipped', incomplete: true } },
  })
  repo.commit({ 'a.js': '2' })
  expect((await gate(repo.dir, settings, waiving(id))).status).toBe('fail')
})

test("on a merge checkout, lines and suggestions are the head commit's", async () => {
  const body = lines(...'abcdefgh')
  const repo = makeRepo({ ...PLAIN, 'a.js': body }, { 'a.js': `${body}x  1\n` })
  repo.git('switch', '-q', 'main')
  repo.commit({ 'a.js': `1\n2\n3\n${body}` })
  repo.git('switch', '-q', '--detach')
  repo.git('merge', '-q', '--no-edit', 'topic')
  const report = await gate(repo.dir, { checks: 'formatter', format_command: SQUEEZE }, pull(repo))
  expect(report.findings).toMatchObject([{ line: 9, suggestion: { start_line: 9, end_line: 9, lines: ['x 1'] } }])
  expect(report.patch).toContain('@@ -6,4 +6,4 @@')
})

test('a critical finding ends the commands, unless it is waived', async () => {
  const repo = makeRepo(PLAIN, { 'a.js': `const value = "${token()}"\n` })
  const stopped = await gate(repo.dir, { test_command: 'sleep 600' })
  expect(stopped).toMatchObject({
    critical_security_issue: true,
    checks: { tests: { status: 'skipped', stopped: true } },
  })
  const waived = await gate(repo.dir, { test_command: 'sleep 1' }, waiving(stopped.findings[0].id))
  expect([
    waived.status,
    waived.critical_security_issue,
    waived.checks.security_review.severity,
    waived.checks.tests.status,
  ]).toEqual(['pass', undefined, 'none', 'pass'])
})

test('after "skip" at a terminal the checks run, and the skip is recorded', async () => {
  const repo = makeRepo(PLAIN, { 'a.js': `const value = "${token()}"\n` })
  const questions = { critical: async () => 'skip' as const, language: async () => undefined, goOn: async () => true }
  const report = await gate(repo.dir, { test_command: 'sleep 1' }, { questions })
  expect([report.checks.tests.status, report.findings[0].waiver?.reason]).toEqual(['pass', 'Skipped at the terminal.'])
})

test('a secret reaches neither the report, the patch nor the progress', async () => {
  const value = token()
  const repo = makeRepo(PLAIN, { 'a.js': `const  value = "${value}"\n` })
  const events: unknown[] = []
  const settings = {
    stop_on_critical: false,
    format_command: SQUEEZE,
    test_command: 'cat a.js; exit 1',
    max_retries: 0,
  }
  const report = await gate(repo.dir, settings, { progress: (event) => events.push(event) })
  expect(blockers(report)).toHaveLength(3)
  expect(JSON.stringify([report, events])).not.toContain(value)
})

test('a job that runs no review masks a secret too, whole or shortened', async () => {
  const value = randomBytes(48).toString('base64').replace(/\W/g, '').slice(0, 32)
  const repo = makeRepo(PLAIN, { 'a.js': `const apiKey = "${value}"\n` })
  const printed = `assert '${value}' == '${value.slice(0, 12)}...${value.slice(-13)}' == 'loading...failed'`
  const output = join(tempFolder({ printed }), 'printed')
  const report = await gate(repo.dir, { checks: 'tests', test_command: `cat ${output}; exit 1`, max_retries: 0 })
  expect(report.findings[0].detail).toBe("assert '[REDACTED]' == '[REDACTED]...[REDACTED]' == 'loading...failed'")
})

test('no part of a secret is left where a long line is cut', async () => {
  const value = randomBytes(48).toString('base64').replace(/\W/g, '').slice(0, 32)
  const repo = makeRepo(PLAIN, { 'a.js': `const apiKey = "${value}"\n` })
  for (const printed of [`${value}${' x'.repeat(240)}`, `a.js:1: ${'x '.repeat(990)}${value}`]) {
    const lint_command = `cat ${join(tempFolder({ printed }), 'printed')}; exit 1`
    const report = JSON.stringify(await gate(repo.dir, { checks: 'linter', lint_command, baseline: 'off' }))
    expect(report).toContain('x x x')
    expect([value.slice(0, 8), value.slice(-8)].filter((end) => report.includes(end))).toEqual([])
  }
})

test('a credential that one commit adds and the next removes is found, though no file differs', async () => {
  const repo = makeRepo(PLAIN, { '.env': `TOKEN=${token()}\n` })
  repo.commit({ '.env': null })
  expect((await gate(repo.dir, { checks: 'security_review' })).critical_security_issue).toBe(true)
})

test('an interrupted run never passes', async () => {
  const interrupt = new AbortController()
  const progress: Host['progress'] = (event) => event.check === 'tests' && interrupt.abort()
  const report = await gate(
    makeRepo(PLAIN, { 'a.js': '1' }).dir,
    { test_command: 'sleep 600' },
    { signal: interrupt.signal, progress },
  )
  expect([report.status, report.checks.tests.status]).toEqual(['fail', 'skipped'])
})

const CONFIG = '.github/vetgate.yml'
const WORKFLOW = '.github/workflows/gate.yml'
const gateWorkflow = (version: string) =>
  `on: pull_request\njobs: { gate: { steps: [uses: vetgate/vetgate@${version}] } }\n`

test.each<[string, Files, string[]]>([
  ['excluding every file', { [CONFIG]: 'exclude: ["**"]' }, ['check-removed']],
  ['turning a check off', { [CONFIG]: 'skip_tests: true' }, ['check-removed']],
  [
    'narrowing checks',
    { [CONFIG]: 'checks: [formatter, linter, build, tests, code_review, research, claims]' },
    ['check-removed'],
  ],
  ['breaking the config', { [CONFIG]: 'fix: maybe' }, ['invalid-config']],
  ['removing the step', { [WORKFLOW]: '# - uses: vetgate/vetgate@v1' }, ['check-removed']],
  ['moving the step', { [WORKFLOW]: null, '.github/workflows/ci.yml': gateWorkflow('v2') }, []],
  ['another edit', { [CONFIG]: 'max_retries: 2' }, []],
])('on a pull request, %s is pointed out and gives %j', async (_, change, rules) => {
  const repo = makeRepo({ ...PLAIN, [WORKFLOW]: gateWorkflow('v1') }, change)
  const report = await gate(repo.dir, {}, pull(repo))
  expect(report.findings.filter(({ blocking }) => blocking).map(({ rule }) => rule)).toEqual(rules)
  expect(report.notes.join()).toMatch(/This change (adds|edits) the gate's/)
})
