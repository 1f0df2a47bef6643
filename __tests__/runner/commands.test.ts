import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import type { Checkout } from '../../src/change/work-tree.js'
import { artifactTest } from '../../src/runner/guard/artifacts.js'
import { type Scheduled, schedule } from '../../src/runner/scheduler.js'
import { blockers, gate } from '../support/gate.js'
import { makeRepo, tempFolder } from '../support/repo.js'
import { logFile, manifest, PLAIN, SQUEEZE } from '../support/shell-project.js'

const changed = () => makeRepo(PLAIN, { 'a.js': 'x  1\n' })

test('output that names no file is reported by its last lines', async () => {
  const report = await gate(changed().dir, {
    checks: 'linter',
    lint_command: 'echo "12:30: started"; echo the-cause; exit 3',
  })
  expect(report.findings).toMatchObject([
    { rule: 'command-failed', blocking: true, detail: '12:30: started\nthe-cause' },
  ])
})

test.each([
  ['no-such-program', /not installed/, 0],
  ['sleep 60', /timeout_seconds/, 0],
  ['kill -9 $$', /crashed/, 1],
])('%s leaves the build incomplete', async (build_command, reason, retry_count) => {
  const { checks } = await gate(changed().dir, { checks: 'build', build_command, timeout_seconds: 2 })
  expect(checks.build).toMatchObject({
    status: 'fail',
    incomplete: true,
    reason: expect.stringMatching(reason),
    retry_count,
  })
})

test('a script of several lines that fails is called by its name', async () => {
  const repo = makeRepo({ '.github/vetgate.yml': 'tasks: { audit: { run: "true\\nfalse" } }' }, { 'a.txt': 'a\n' })
  const { findings } = await gate(repo.dir, { checks: 'linter' })
  expect(findings.map(({ message }) => message)).toEqual(['audit failed with exit status 1.'])
})

test("a task's report may be UTF-16, as PowerShell writes it, and may not pass 128 MB", async () => {
  const xml =
    '\ufeff<checkstyle><file name="a.txt"><error line="1" severity="error" message="café"/></file></checkstyle>'
  const messages = async (run: string) => {
    const config = `tasks: { audit: { run: '${run}', output: checkstyle } }`
    const repo = makeRepo({ '.github/vetgate.yml': config, out: Buffer.from(xml, 'utf16le') }, { 'a.txt': 'a\n' })
    return (await gate(repo.dir, { checks: 'linter' })).findings.map(({ message }) => message)
  }
  expect(await messages('cp out {report}')).toEqual(['café'])
  expect(await messages('dd bs=1048576 count=0 seek=129 of={report}')).toEqual([
    expect.stringContaining('larger than 128 MB'),
  ])
})

test('a failed check does not stop the next, and a build comes before its tests', async () => {
  const log = logFile()
  const commands = {
    build_command: `sleep 0.2; echo build >> ${log.path}; exit 1`,
    test_command: `echo tests >> ${log.path}`,
  }
  const { checks, total_retries } = await gate(changed().dir, commands)
  expect([log.lines(), checks.build.status, checks.tests.status, total_retries]).toEqual([
    ['build', 'build', 'tests'],
    'fail',
    'pass',
    1,
  ])
})

test('a command that passes on the retry is flaky', async () => {
  const mark = join(tempFolder(), 'mark')
  const { checks } = await gate(changed().dir, {
    checks: 'tests',
    test_command: `test -e ${mark} || { touch ${mark}; exit 1; }`,
  })
  expect([checks.tests.status, checks.tests.retry_count, checks.tests.flaky.length]).toEqual(['pass', 1, 1])
})

test('a test that passes alone, and fails in every whole run, is not flaky', async () => {
  const spec =
    'const test = require("node:test"); let n = 0; test("a", () => { n++ }); test("b", () => require("node:assert").equal(n, 0))'
  const repo = makeRepo({ 'package.json': manifest({ scripts: { test: 'node --test' } }) }, { 'a.test.js': spec })
  expect((await gate(repo.dir, { checks: 'tests', baseline: 'off' })).checks.tests).toMatchObject({
    status: 'fail',
    flaky: [],
  })
})

test('a retry that runs fewer tests clears nothing', async () => {
  const mark = join(tempFolder(), 'mark')
  const failing = 'echo "FAILED t.py::test_a - boom"; echo "== 1 failed, 2 passed in 0.1s =="; exit 1'
  const test_command = `if [ -e ${mark} ]; then echo "== 2 passed in 0.1s =="; else touch ${mark}; ${failing}; fi`
  const { checks } = await gate(changed().dir, { checks: 'tests', test_command, baseline: 'off' })
  expect(checks.tests).toMatchObject({ status: 'fail', flaky: [], failing_count: 1 })
})

test('a format command that changes a file has issues, until it settles with fix: apply', async () => {
  const repo = changed()
  const settings = { checks: 'formatter', format_command: SQUEEZE }
  expect([blockers(await gate(repo.dir, settings)), repo.status()]).toEqual([['formatter a.js:1'], ''])
  const { checks, fixed } = await gate(repo.dir, { ...settings, fix: 'apply' })
  expect([checks.formatter.status, checks.formatter.retry_count, fixed, repo.read('a.js')]).toEqual([
    'pass',
    1,
    [{ path: 'a.js', check: 'formatter' }],
    'x 1\n',
  ])
})

test('a lint command that mends a file and exits 0 does not pass', async () => {
  expect(blockers(await gate(changed().dir, { checks: 'linter', lint_command: SQUEEZE }))).toEqual(['linter a.js:1'])
})

test('{files} is safe inside quotes, and leaves out what is excluded or deleted', async () => {
  const log = logFile()
  const repo = makeRepo({ ...PLAIN, gone: 'x' }, { '$(touch x) y': '1', '-n': '2', 'gen/a': '3', gone: null })
  await gate(repo.dir, { checks: 'linter', exclude: 'gen', lint_command: `printf '%s\\n' "{files}" >> ${log.path}` })
  expect(log.lines()).toEqual(['$(touch x) y', './-n'])
})

test('an empty changed_files skips format, lint and reviews, and still builds and tests', async () => {
  const commands = { format_command: 'false', lint_command: 'false', build_command: 'true', test_command: 'true' }
  const { checks } = await gate(tempFolder(PLAIN), { ...commands, changed_files: [] })
  expect(Object.values(checks).map(({ status }) => status)).toEqual([
    'skipped',
    'skipped',
    'pass',
    'pass',
    'skipped',
    'skipped',
  ])
})

test('the scheduler starts the longest chain first, and keeps locks and rewritten folders apart', async () => {
  const events: string[] = []
  const task = (name: string, more: Partial<Scheduled>): Scheduled => ({
    after: [],
    weight: 1,
    async run() {
      events.push(`+${name}`)
      await new Promise((done) => setImmediate(done))
      events.push(`-${name}`)
    },
    ...more,
  })
  const short = task('short', {})
  await schedule([task('middle', { weight: 5 }), short, task('long', { weight: 9, after: [short] })], 1)
  await schedule([task('a', { lock: 'cargo' }), task('b', { lock: 'cargo' })], 4)
  await schedule([task('root', { rewrites: '.' }), task('x', { rewrites: 'x' }), task('y', { rewrites: 'y' })], 4)
  expect(events.join(' ')).toBe('+short -short +long -long +middle -middle +a -a +b -b +root -root +x +y -x -y')
})

test.each([`sh -c 'cat {files}'`, `sh -c "cat {files}"`, `test "$(cat {files})" = 1`, `# don't\ncat {files} # it's`])(
  'names stay whole in %s',
  async (lint_command) => {
    const repo = makeRepo(PLAIN, { 'it\'s "a" $(b).js': '1' })
    expect((await gate(repo.dir, { checks: 'linter', lint_command })).checks.linter.status).toBe('pass')
  },
)

test.each(['format_command', 'lint_command'])('what a %s does to other files does not stay', async (setting) => {
  const repo = makeRepo({ ...PLAIN, 'b.js': 'b\n', 'gone.js': '' }, { 'a.js': '1\n' })
  await gate(repo.dir, {
    [setting]: 'echo edit >> b.js; mkdir new; echo new > new/c.js; rm gone.js',
    checks: 'formatter,linter',
  })
  expect([repo.status(), existsSync(join(repo.dir, 'new'))]).toEqual(['', false])
})

test('uncommitted work comes back when a folder has taken its place', async () => {
  const repo = makeRepo(PLAIN)
  repo.write({ 'a.js': 'mine\n' })
  const report = await gate(repo.dir, { checks: 'formatter', format_command: 'rm a.js; mkdir a.js; touch a.js/x' })
  expect([report.errors, repo.read('a.js'), repo.status()]).toEqual([undefined, 'mine\n', '?? a.js'])
})

test('a file that the user replaced with a folder is no damage to undo', async () => {
  const repo = makeRepo({ ...PLAIN, tool: '1\n' })
  repo.write({ tool: null, 'tool/index.js': '1\n' })
  const report = await gate(repo.dir, { checks: 'formatter,tests', format_command: 'true', test_command: 'true' })
  expect([report.status, repo.read('tool/index.js')]).toEqual(['pass', '1\n'])
})

test("a tool's artifacts are removed, but not from a folder of that name that holds tracked files", () => {
  const entries = new Map(['bin/run', 'obj/old'].map((path) => [path, { kind: 'file' as const }]))
  const checkout = { entries, status: { untracked: ['obj/old'] } } as unknown as Checkout
  const paths = ['bin/new', 'a/bin/new', 'obj/new', 'src/a.egg-info/PKG-INFO', 'src/a']
  expect(paths.filter(artifactTest(new Set(['bin', 'obj', '*.egg-info']), checkout))).toEqual(paths.slice(1, 4))
})
