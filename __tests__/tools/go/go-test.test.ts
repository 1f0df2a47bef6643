import { join } from 'node:path'
import { expect } from 'vitest'
import { blockers } from '../../support/gate.js'
import { add, run, source } from '../../support/go.js'
import { tempFolder } from '../../support/repo.js'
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
