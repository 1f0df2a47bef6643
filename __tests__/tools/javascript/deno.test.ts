import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { project, test } from './project.js'

const deno = (change: Record<string, string>, config = '{ "exclude": ["made.ts"] }\n') =>
  project(undefined, { 'deno.json': config }, change, 'javascript-more')

test('a deno.json alone chooses its formatter, linter, type check and tests', async () => {
  const repo = deno({
    'a.ts': lines('export const a: number = "";', 'debugger;', 'export const b  = 1;'),
    'bad.js': lines('', 'let = = 1'),
  })
  const style = await gate(repo.dir, { checks: 'formatter,linter' })
  expect(blockers(style).sort()).toEqual(['formatter a.ts:3', 'formatter bad.js:2', 'linter a.ts:2', 'linter bad.js:2'])
  repo.commit({ 'bad.js': null })
  expect(blockers(await gate(repo.dir, { checks: 'build', max_retries: 0 }))).toEqual(['build a.ts:1'])
  expect(repo.status()).toBe('')
})

test('its own excludes hold', async () => {
  const { checks } = await gate(deno({ 'made.ts': 'debugger' }).dir, { checks: 'formatter,linter' })
  expect([checks.formatter.status, checks.linter.status]).toEqual(['skipped', 'skipped'])
})

test("tests run with the test task's permissions, and fail at their line", async () => {
  const spec = lines(
    'Deno.test("reads", () => { Deno.env.get("A") })',
    'Deno.test("bad", () => {',
    '  throw new Error("no")',
    '})',
  )
  const repo = deno({ 'a_test.ts': spec }, '{ "tasks": { "test": { "command": "deno test --allow-env" } } }')
  const report = await gate(repo.dir, { checks: 'tests', max_retries: 0, proof: 'off' })
  expect(blockers(report)).toEqual(['tests a_test.ts:3'])
})

test('beside a package.json it chooses nothing', async () => {
  const repo = project({}, { 'deno.json': '{}' }, { 'a.ts': 'debugger' }, 'javascript-more')
  expect((await gate(repo.dir, { checks: 'formatter,linter,build,tests' })).findings).toEqual([])
})
