import { join } from 'node:path'
import { expect } from 'vitest'
import { go } from '../../../src/projects/go/language.js'
import { goTest } from '../../../src/tools/go/go-test.js'
import { callOf, planned } from '../../support/choices.js'
import { blockers, gate } from '../../support/gate.js'
import { add, run, shop, source } from '../../support/go.js'
import { makeRepo, tempFolder } from '../../support/repo.js'
import { resultsOf, workflow } from '../../support/tool-output.js'
import { testWith } from '../../support/toolchains.js'

const test = testWith('go')

test('a failed subtest counts once, at its error and not at its log line', async () => {
  const report = await run({}, { 'add.go': add('a - b') }, 'tests')
  expect(blockers(report)).toEqual(['tests add_test.go:9'])
  expect(report.checks.tests).toMatchObject({ failing_count: 1, flaky: [], retry_count: 1 })
  expect(report.findings[0]?.message).toContain('wrong sum')
})

test('a panic is placed in the test, and a failed example at its declaration', async () => {
  const example = source('import "fmt"', '', 'func Example() {', '\tfmt.Println(1)', '\t// Output: 2', '}')
  const report = await run({}, { 'add.go': add('[]int{a}[b]'), 'sub/a_test.go': example }, 'tests', {
    max_retries: 0,
  })
  expect(blockers(report)).toEqual(['tests add_test.go:8', 'tests sub/a_test.go:5'])
})

const failsOnce = (how: string, later: string) => {
  const mark = JSON.stringify(join(tempFolder(), 'mark'))
  return source(
    'import ("os"; "testing")',
    `func TestOnce(t *testing.T) { if os.Mkdir(${mark}, 0o700) == nil { ${how}("first time") } }`,
    `func TestLater(t *testing.T) { ${later} }`,
  )
}

test('a test that passes when the run is repeated is flaky', async () => {
  const { checks } = await run({}, { 'once_test.go': failsOnce('t.Fatal', '') }, 'tests')
  expect(checks.tests).toMatchObject({ status: 'pass', flaky: ['TestOnce (example.com/shop)'] })
})

test('the tests that a panic kept from running are run by the retry', async () => {
  const report = await run({}, { 'once_test.go': failsOnce('panic', 't.Fatal("always")') }, 'tests')
  expect(blockers(report)).toContain('tests once_test.go:5')
})

test('a flaky test does not hide a package that fails to compile', async () => {
  const change = { 'once_test.go': failsOnce('t.Fatal', ''), 'sub/a_test.go': source('var _ = nope') }
  expect(blockers(await run({}, change, 'tests'))).toContain('tests sub/a_test.go:3')
})

test('an old panic leaves the later tests unrun, which is no pass', async () => {
  const base = { 'a_test.go': source('import "testing"', '', 'func TestA(t *testing.T) { panic("old") }') }
  const { checks } = await run(base, { 'add.go': add('a - b') }, 'tests', { baseline: 'all' })
  expect(checks.tests).toMatchObject({ status: 'fail', incomplete: true })
})

const tests = (...body: string[]) => source('import "testing"', ...body)

test('every test has a result and a place, and is selected by its name or its file', async () => {
  const files = {
    ...shop,
    'sub/a_test.go': tests('func TestSkip(t *testing.T) { t.Skip() }', 'func TestFail(t *testing.T) { t.Fail() }'),
  }
  const cwd = tempFolder(files)
  const [task] = (await planned(go, files)).choose().tests
  const inSub = [
    'failed TestFail (example.com/shop/sub) sub/a_test.go:5',
    'skipped TestSkip (example.com/shop/sub) sub/a_test.go:4',
  ]
  const inRoot = [
    'passed TestAdd (example.com/shop) add_test.go:5',
    'passed TestAdd/two_and_three (example.com/shop) add_test.go:5',
  ]
  expect(resultsOf(task, cwd)).toEqual([...inSub, ...inRoot].sort())
  expect(resultsOf(task, cwd, [{ path: 'sub/a_test.go' }])).toEqual(inSub)
  expect(resultsOf(task, cwd, [{ name: 'TestAdd/two_and_three (example.com/shop)' }])).toEqual(inRoot)
})

test('a test that ends the process with status 0 does not pass', async () => {
  const exits = source('import ("syscall"; "testing")', 'func TestA(t *testing.T) { syscall.Exit(0) }')
  expect(blockers(await run({}, { 'a_test.go': exits }, 'tests', { max_retries: 0 }))).toEqual(['tests a_test.go:4'])
})

test('a test binary that ends before its tests is incomplete, unless its TestMain chose to', async () => {
  const main = (body: string) => ({
    'main_test.go': source('import ("os"; "testing")', `func TestMain(m *testing.M) { ${body} }`),
  })
  const testsOf = async (body: string) =>
    (await run(main(body), { 'add.go': add('a - b') }, 'tests', { max_retries: 0 })).checks.tests
  expect(await testsOf('os.Exit(0)')).toMatchObject({ status: 'fail', incomplete: true })
  expect((await testsOf('if os.Getenv("SHOP_DB") != "" { m.Run() }')).status).toBe('skipped')
})

test("it runs with CI's tags, and a benchmark that passes is no crash", async () => {
  const base = {
    ...workflow('go test -v -tags gift -bench . -coverprofile c.out ./...'),
    'b_test.go': tests('func BenchmarkA(b *testing.B) {}'),
  }
  const repo = makeRepo(
    { ...shop, ...base },
    { 'a_test.go': `//go:build gift\n\n${tests('func TestGift(t *testing.T) { t.Fail() }')}` },
  )
  expect(blockers(await gate(repo.dir, { checks: 'tests', max_retries: 0 }))).toEqual(['tests a_test.go:6'])
  expect(repo.status()).toBe('')
})

test('commands as workflows write them', () => {
  const recognized = (line: string) => goTest.recognize?.(line.split(' '))?.join(' ')
  expect(recognized('gotestsum --format dots -- -race -count 2 -failfast ./a/...')).toBe('-race -count=2 ./a/...')
  expect(recognized('go test --tags x -args -flag')).toBe('-tags=x . -args -flag')
  for (const line of ['go test -fuzz=F', 'go test -run ^$ -bench .', 'go test -c', 'go test a_test.go'])
    expect(recognized(line)).toBeUndefined()
})

test('the affected tests are those of the importers, and all of them when that cannot be told', async () => {
  const imports = (name: string) => source(`import _ "example.com/shop/${name}"`)
  const files = {
    'go.mod': shop['go.mod'],
    ...{
      'a/a.go': source(),
      'a/a_test.go': source(),
      'b/b.go': imports('a'),
      'c/c.go': source(),
      'c/c_test.go': imports('b'),
    },
    ...{ 'd/d.go': imports('c'), 'd/d_test.go': source(), 'e/e.go': source(), 'w/w_windows_test.go': imports('d') },
  }
  const affected = async (changed: string, more = {}) => {
    const { choose, repository } = await planned(go, { ...files, ...more })
    const context = repository.contextOf(repository.graph.projects[0])
    const command = await goTest.affectedTests?.([changed], callOf(choose().tests[0]), context)
    return Array.isArray(command) ? command.slice(3).join(' ') : command
  }
  const changes = ['a/gone.go', 'a/a_test.go', 'e/e.go', 'a/data.json', 'go.mod', 'd/d.go']
  expect(await Promise.all(changes.map((path) => affected(path)))).toEqual([
    './a ./c',
    './a',
    'none',
    undefined,
    undefined,
    undefined,
  ])
  expect(await affected('e/e.go', { 'main_test.go': source('import "os/exec"') })).toBe('.')
})
