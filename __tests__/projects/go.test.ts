import { symlinkSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { afterEach, describe, expect, vi } from 'vitest'
import { programOnPath } from '../../src/system/programs.js'
import { blockers, gate } from '../support/gate.js'
import { type Files, lines, makeRepo, tempFolder } from '../support/repo.js'
import { TOOLCHAINS, testWith } from '../support/toolchains.js'

const goMod = (name: string, ...more: string[]) => lines(`module example.com/${name}`, '', 'go 1.21', ...more)
const source = (...body: string[]) => lines('package shop', '', ...body)
const add = (sum = 'a + b') => source('func Add(a, b int) int {', `\treturn ${sum}`, '}')
const shop = {
  'go.mod': goMod('shop'),
  'add.go': add(),
  'add_test.go': source(
    ...['import "testing"', '', 'func TestAdd(t *testing.T) {', '\tt.Run("two and three", func(t *testing.T) {'],
    ...['\t\tt.Log("adding")', '\t\tif Add(2, 3) != 5 {', '\t\t\tt.Error("wrong sum")', '\t\t}', '\t})', '}'],
  ),
}
const run = (base: Files, change: Files, checks: string, more = {}) =>
  gate(makeRepo({ ...shop, ...base }, change).dir, { checks, ...more })

/** Only Go, git and these folders are on PATH. */
function onlyOnPath(...folders: string[]) {
  const bin = tempFolder()
  symlinkSync(programOnPath('git') ?? '', join(bin, 'git'))
  vi.stubEnv('PATH', [...folders, dirname(programOnPath('go') ?? ''), bin].join(delimiter))
}
afterEach(() => vi.unstubAllEnvs())

describe('go', () => {
  const test = testWith('go')

  test('a clean change passes, and a main package leaves no binary', async () => {
    const repo = makeRepo({ 'go.mod': goMod('shop') }, { 'main.go': lines('package main', '', 'func main() {}') })
    const { status, checks } = await gate(repo.dir)
    expect([status, checks.formatter.status, checks.build.status]).toEqual(['pass', 'pass', 'pass'])
    expect([checks.tests.status, repo.status()]).toEqual(['skipped', ''])
  })

  test('gofmt reports the line, and leaves test data and vendored code alone', async () => {
    const sloppy = add('a+b')
    const report = await run({}, { 'add.go': sloppy, 'testdata/a.go': sloppy, 'x/vendor/a.go': 'not Go' }, 'formatter')
    expect(blockers(report)).toEqual(['formatter add.go:4'])
  })

  test('the build compiles test files, and reports an error once', async () => {
    const change = { 'add.go': add('nope'), 'sub/a_test.go': source('var _ int = "text"') }
    const report = await run({}, change, 'build', { max_retries: 0 })
    expect(blockers(report)).toEqual(['build add.go:4', 'build sub/a_test.go:3'])
  })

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

  test('the retry runs only the failed test', async () => {
    const onlyOnce = `if os.Mkdir(${JSON.stringify(join(tempFolder(), 'ran'))}, 0o700) != nil { t.Fail() }`
    const { checks } = await run({}, { 'once_test.go': failsOnce('t.Fatal', onlyOnce) }, 'tests')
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

  test('go.work: an importer is affected without a require, and a module it omits still works', async () => {
    const base = {
      'go.work': lines('go 1.21', 'use (', '\t./lib', '\t./app // the program', '\t./other', ')'),
      ...Object.fromEntries(['lib', 'app', 'other'].map((name) => [`${name}/go.mod`, goMod(name)])),
      'lib/add.go': add(),
      'app/a.go': source('import lib "example.com/lib"', '', 'var Sum int = lib.Add(1, 2)'),
      'other/a.go': source(),
      'tool/go.mod': goMod('tool', 'require example.com/lib v0.0.0', 'replace example.com/lib => ../lib'),
      'tool/a.go': source('import _ "example.com/lib"'),
    }
    const repo = makeRepo(base, { 'lib/add.go': add().replace('Add', 'Plus') })
    const report = await gate(repo.dir, { checks: 'build', max_retries: 0 })
    expect(report.projects.map(({ path }) => path).sort()).toEqual(['app', 'lib', 'tool'])
    expect(blockers(report)).toEqual(['build app/a.go:5'])
  })

  const misprint = (name: string) => source('import "fmt"', '', `func ${name}() { fmt.Printf("%d", "${name}") }`)

  test('without golangci-lint, go vet blocks what is new', async () => {
    onlyOnPath()
    const report = await run({ 'old.go': misprint('Old') }, { 'new.go': misprint('New') }, 'linter')
    expect(blockers(report)).toEqual(['linter new.go:5'])
    expect(report.findings[0]).toMatchObject({ rule: 'printf', source: 'go vet' })
  })

  test('go vet is incomplete for a package with an old type error', async () => {
    onlyOnPath()
    const { checks } = await run({ 'add.go': add('nope') }, { 'new.go': misprint('New') }, 'linter')
    expect(checks.linter).toMatchObject({ status: 'fail', incomplete: true })
  })

  test('old problems stay old when the base needs a folder that git ignores', async () => {
    onlyOnPath()
    const embeds = source('import "embed"', '', '//go:embed dist', 'var Site embed.FS')
    const base = { ...shop, '.gitignore': 'dist\n', 'site.go': embeds, 'old.go': misprint('Old') }
    const repo = makeRepo(base, { 'new.go': misprint('New') })
    repo.write({ 'dist/index.html': '' })
    expect(blockers(await gate(repo.dir, { checks: 'linter' }))).toEqual(['linter new.go:5'])
    expect(repo.read('dist/index.html')).toBe('')
  })

  test('old problems stay old when the change repairs a base that does not compile', async () => {
    onlyOnPath()
    const base = { 'add.go': add('nope'), 'old.go': misprint('Old') }
    expect(blockers(await run(base, { 'add.go': add(), 'new.go': misprint('New') }, 'linter'))).toEqual([
      'linter new.go:5',
    ])
  })

  test('an old panic leaves the later tests unrun, which is no pass', async () => {
    const base = { 'a_test.go': source('import "testing"', '', 'func TestA(t *testing.T) { panic("old") }') }
    const { checks } = await run(base, { 'add.go': add('a - b') }, 'tests', { baseline: 'all' })
    expect(checks.tests).toMatchObject({ status: 'fail', incomplete: true })
  })

  test('a configured golangci-lint that is missing is incomplete', async () => {
    onlyOnPath()
    const { checks } = await run({ '.golangci.yml': 'version: "2"\n' }, { 'add.go': add('b + a') }, 'linter')
    expect(checks.linter).toMatchObject({ status: 'fail', incomplete: true })
  })
})

describe('golangci-lint', () => {
  const test = testWith('go', 'golangci-lint', 'golangci-1/bin/golangci-lint')
  const unused = (...names: string[]) => source(...names.map((name) => `func ${name}() {}`))
  const newIssueOnly = async (config: Files) => {
    const base = { ...config, 'add_test.go': source(), 'old/old.go': unused('old') }
    const report = await run(base, { 'new.go': unused('a', 'b') }, 'linter')
    expect(blockers(report)).toEqual(['linter new.go:3', 'linter new.go:4'])
    expect(report.findings[0]?.rule).toBe('unused')
  }

  test('on PATH with no config', () => newIssueOnly({}))
  test('version 2, told to fix', () => newIssueOnly({ '.golangci.yml': 'version: "2"\nissues:\n  fix: true\n' }))
  test('version 1', () => {
    onlyOnPath(join(TOOLCHAINS, 'golangci-1/bin'))
    return newIssueOnly({ '.golangci.yml': 'linters:\n  enable: [unused]\n' })
  })

  test('old problems stay old when the change moves the config to the installed version', async () => {
    const base = { '.golangci.yml': 'linters: {}\n', 'add_test.go': source(), 'old.go': unused('old') }
    const change = { '.golangci.yml': 'version: "2"\n', 'new.go': unused('a') }
    expect(blockers(await run(base, change, 'linter'))).toEqual(['linter new.go:3'])
  })

  test('a config for the other version is incomplete, and says so', async () => {
    const { checks } = await run({ '.golangci.yml': 'linters: {}\n' }, { 'add.go': add('b + a') }, 'linter')
    expect(checks.linter).toMatchObject({ incomplete: true, reason: expect.stringContaining('version 1') })
  })

  test('a compile error is placed at its own line', async () => {
    for (const config of [{}, { '.golangci.yml': 'version: "2"\n' }])
      expect(blockers(await run({ ...config, 'add_test.go': source() }, { 'add.go': add('nope') }, 'linter'))).toEqual([
        'linter add.go:4',
      ])
  })

  test('an old compile error leaves the rest unchecked, which is no pass', async () => {
    const base = { 'add_test.go': source(), 'add.go': add('nope') }
    const { checks } = await run(base, { 'new.go': unused('a') }, 'linter')
    expect(checks.linter).toMatchObject({
      incomplete: true,
      reason: expect.stringContaining('old problem in add.go:4'),
    })
  })

  test('removing its config blocks', async () => {
    const report = await run({ '.golangci.yml': 'version: "2"\n' }, { '.golangci.yml': null }, 'linter')
    expect(report.status).toBe('fail')
  })
})
