import { join } from 'node:path'
import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { type Files, lines, tempFolder } from '../../support/repo.js'
import { project, test } from './project.js'
import { startTests } from './start-tests.js'

interface Runner {
  script: string
  tools?: string
  /** The line that brings `it` into a test file. */
  head?: string
  /** Tests named `later` and `known` that do not count, as this runner writes them. */
  uncounted?: string[]
  /** It has no `describe`. */
  isFlat?: boolean
}

function filesOf({ script, tools, head = '', isFlat }: Runner) {
  const [open, close] = isFlat ? ['', ''] : ['describe("sums", () => { ', ' })']
  const it = (name: string, ...body: string[]) =>
    `it(${JSON.stringify(name)}, (${isFlat ? 't' : ''}) => {${isFlat ? ' t.pass()' : ''}\n${body.join('\n')}\n})`
  return {
    it,
    suite: (...tests: string[]) => lines(head, open + tests.join('\n') + close),
    repoOf: (files: Files, more = {}) => project({ scripts: { test: script }, ...more }, {}, files, tools),
  }
}

/** Every test has its result, and one file can run alone. */
export function reportsEachTest(runner: Runner) {
  const { it, suite, repoOf } = filesOf(runner)
  const { uncounted = ['it.skip("later", () => {})'] } = runner

  test("reports each test, and runs one file's alone", async () => {
    const repo = repoOf({
      'test/a.test.js': suite(it('good'), it('bad', 'throw new Error("no")'), ...uncounted),
      'test/b.test.js': suite(it('other')),
    })
    const skipped = ['known', 'later'].slice(-uncounted.length).map((name) => `test/a.test.js ${name} skipped`)
    const other = 'test/b.test.js other passed'
    expect((await startTests(repo))?.results).toEqual([
      'test/a.test.js bad failed',
      'test/a.test.js good passed',
      ...skipped,
      other,
    ])
    expect(await startTests(repo, { only: ['test/b.test.js'] })).toMatchObject({ code: 0, results: [other] })
  })
}

export function measuresCoverage(runner: Runner, devDependencies = {}) {
  const { it, suite, repoOf } = filesOf(runner)
  test('writes a coverage report outside the tree when asked', async () => {
    const files = {
      'add.mjs': lines('export function add() {', '  return 1', '}', 'export function unused() {', '  return 2', '}'),
      'test/a.test.js': suite(it('adds', 'return import("../add.mjs").then(({ add }) => { add() })')),
    }
    const repo = repoOf(files, { devDependencies })
    const { code, lcov } = await startTests(repo, { coverage: true })
    expect([code, repo.status()]).toEqual([0, ''])
    expect(lcov).toMatch(/SF:.*add\.mjs[\s\S]*DA:2,[1-9][\s\S]*DA:5,0/)
  })
}

/** What holds for every test runner. */
export function testRunner(runner: Runner) {
  const { it, suite, repoOf } = filesOf(runner)
  const run = (files: Files, max_retries = 0) =>
    gate(repoOf(files).dir, { checks: 'tests', baseline: 'off', proof: 'off', max_retries })
  reportsEachTest(runner)

  test('names a test that passes the second time flaky', async () => {
    const first = `require("fs").writeFileSync(${JSON.stringify(join(tempFolder(), 'a'))}, "", { flag: "wx" })`
    const wobbles = it('wobbles (a|b) #1', `try { ${first} } catch { return }`, 'throw new Error("once")')
    const report = await run({ 'test/a.test.js': suite(wobbles) }, 1)
    expect(report.checks.tests).toMatchObject({ status: 'pass', flaky: [expect.stringContaining('wobbles (a|b) #1')] })
  })

  test('reports a failure at its line', async () => {
    const report = await run({
      'add.js': 'exports.add = () => { throw new Error("no sum") }\n',
      'test/a.test.js': suite(it('adds', '', 'require("../add.js").add()')),
    })
    expect(blockers(report)).toEqual(['tests test/a.test.js:4'])
    expect(report.findings[0]?.message).toMatch(/adds.*no sum/)
  })

  test('reports a file that does not load', async () => {
    expect(blockers(await run({ 'test/a.test.js': lines('', 'absent()') }))).toEqual(['tests test/a.test.js:2'])
  })

  test('does not pass when the process exits 0 before a failing test', async () => {
    const report = await run({
      'test/a.test.js': suite(it('quits', 'process.exit(0)'), it('bad', 'throw new Error("no")')),
    })
    expect(report.checks.tests.status).toBe('fail')
  })

  test('skips when there are no tests', async () => {
    expect((await run({ 'a.js': '' })).checks.tests.status).toBe('skipped')
  })
}

/** Only the tests that can reach a changed file run, by imports or by any other way. */
export function findsAffectedTests(runner: Runner, importing: (path: string) => string, config: Files) {
  const { it, suite, repoOf } = filesOf(runner)
  test('runs the affected tests, and all of them in doubt', async () => {
    const repo = repoOf({
      ...config,
      'setup.js': importing('./globals.js'),
      'globals.js': '',
      'add.js': '',
      'total.js': importing('./add.js'),
      'rates.csv': '',
      'test/far.test.js': importing('../total.js') + suite(it('far')),
      'test/cli.test.js': suite(it('spawns', 'require("node:child_process").execSync("node add.js")')),
      'test/other.test.js': suite(it('other')),
    })
    const affected = await startTests(repo, { changed: ['add.js'] })
    expect(affected?.results).toEqual(['test/cli.test.js spawns passed', 'test/far.test.js far passed'])
    for (const path of ['rates.csv', 'deleted.js', 'globals.js', ...Object.keys(config)])
      expect(await startTests(repo, { changed: [path] })).toBeUndefined()
  })
}
