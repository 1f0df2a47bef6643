import { join } from 'node:path'
import { expect } from 'vitest'
import { go } from '../../../src/projects/go/language.js'
import { planned } from '../../support/choices.js'
import { blockers, gate } from '../../support/gate.js'
import { add, onlyOnPath, run, shop, source } from '../../support/go.js'
import type { Files } from '../../support/repo.js'
import { makeRepo } from '../../support/repo.js'
import { workflow } from '../../support/tool-output.js'
import { TOOLCHAINS, testWith } from '../../support/toolchains.js'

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

test('a configured golangci-lint that is missing is incomplete', async () => {
  onlyOnPath()
  const { checks } = await run({ '.golangci.yml': 'version: "2"\n' }, { 'add.go': add('b + a') }, 'linter')
  expect(checks.linter).toMatchObject({ status: 'fail', incomplete: true })
})

test("a config that asks only for the last commit's issues hides none of the change's", async () => {
  const config = { '.golangci.yml': 'version: "2"\nissues:\n  new: true\n  new-from-rev: HEAD~\n' }
  const repo = makeRepo(
    { ...shop, ...config, 'add_test.go': source(), 'old.go': unused('old') },
    { 'new.go': unused('a') },
  )
  repo.commit({ 'add.go': add('b + a') })
  expect(blockers(await gate(repo.dir, { checks: 'linter' }))).toEqual(['linter new.go:3'])
})

test("its action's arguments are kept, and a config above the module does not move it", async () => {
  const action = {
    uses: 'golangci/golangci-lint-action@v8',
    with: { 'working-directory': 'api', args: '-v -c ../lint.yml -E gosec --new' },
  }
  const files = { 'api/go.mod': shop['go.mod'], 'lint.yml': 'version: "2"\n', '.golangci.yml': '' }
  const linters = async (more = {}) => (await planned(go, { ...files, ...more })).choose('api').linter
  expect(await linters(workflow(action))).toMatchObject([
    { folder: 'api', args: ['--config=../lint.yml', '-E', 'gosec'], options: { version: 2 } },
  ])
  const installs = workflow({ ...action, with: { 'working-directory': 'api', args: '--help' } })
  expect(await linters(installs)).toMatchObject([{ args: [] }])
  expect(await linters()).toMatchObject([{ folder: 'api', options: { version: 1, packages: ['./...'] } }])
})
