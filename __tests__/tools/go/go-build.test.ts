import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { add, goMod, run, source } from '../../support/go.js'
import { lines, makeRepo } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'

const test = testWith('go')

test('a clean change passes, and a main package leaves no binary', async () => {
  const repo = makeRepo({ 'go.mod': goMod('shop') }, { 'main.go': lines('package main', '', 'func main() {}') })
  const { status, checks } = await gate(repo.dir)
  expect([status, checks.formatter.status, checks.build.status]).toEqual(['pass', 'pass', 'pass'])
  expect([checks.tests.status, repo.status()]).toEqual(['skipped', ''])
})

test('the build compiles test files, and reports an error once', async () => {
  const change = { 'add.go': add('nope'), 'sub/a_test.go': source('var _ int = "text"') }
  const report = await run({}, change, 'build', { max_retries: 0 })
  expect(blockers(report)).toEqual(['build add.go:4', 'build sub/a_test.go:3'])
})

test('a go.mod that needs updating blocks', async () => {
  const change = {
    'go.mod': goMod('shop', 'require example.com/lib v0.0.0', 'replace example.com/lib => ./lib'),
    'lib/go.mod': lines('module example.com/lib', 'go 1.22'),
    'lib/a.go': source(),
    'a.go': source('import _ "example.com/lib"'),
  }
  const { findings } = await run({}, change, 'build', { max_retries: 0 })
  expect(findings[0]).toMatchObject({ rule: 'stale-lockfile', path: 'go.mod', blocking: true })
})
