import { describe, expect } from 'vitest'
import { json } from '../../support/choices.js'
import { blockers, gate } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { project, test, VERSIONS } from './project.js'

describe.each(VERSIONS)('in %s', (tools) => {
  test('eslint blocks on a warning under --max-warnings 0, but not for an ignored file', async () => {
    const rules = { 'no-debugger': 'warn' }
    const config =
      tools === 'javascript'
        ? { 'eslint.config.js': `module.exports = ${json([{ ignores: ['made.js'] }, { rules }])}` }
        : { '.eslintrc.json': json({ root: true, rules, ignorePatterns: ['made.js'] }) }
    const scripts = { lint: 'eslint . --max-warnings 0' }
    const repo = project({ scripts }, config, { 'made.js': 'debugger\n' }, tools)
    expect((await gate(repo.dir, { checks: 'linter' })).checks.linter.status).toBe('skipped')
    repo.commit({ 'a.js': lines('a()', 'debugger'), 'a.py': 'def f(): pass\n' })
    expect(blockers(await gate(repo.dir, { checks: 'linter', fix: 'off' }))).toEqual(['linter a.js:2'])
  })
})

test('a change that adopts ESLint answers only for what it writes', async () => {
  const config = `module.exports = ${json([{ rules: { 'no-debugger': 'error' } }])}`
  const repo = project(
    {},
    { 'a.js': 'debugger\n' },
    { 'eslint.config.js': config, 'a.js': lines('debugger', 'a()', 'debugger;') },
  )
  expect(blockers(await gate(repo.dir, { checks: 'linter' }))).toEqual(['linter a.js:3'])
})

test("ESLint waits for the builds of a package's dependencies", async () => {
  const base = {
    'p/core/package.json': json({
      name: 'core',
      main: 'dist/a.js',
      scripts: { build: 'sleep 2; mkdir dist; touch dist/a.js' },
    }),
    'p/app/package.json': json({ name: 'app', dependencies: { core: '*' } }),
    'eslint.config.js': 'require("./p/core/dist/a.js"); module.exports = [{}]',
  }
  const repo = project({ workspaces: ['p/*'] }, base, { 'p/app/a.js': 'a()\n' })
  expect((await gate(repo.dir, { checks: 'linter,build' })).checks.linter.status).toBe('pass')
})

test('a broken ESLint config is incomplete', async () => {
  const repo = project({}, { 'eslint.config.js': 'require("absent")' }, { 'a.js': 'a()\n' })
  expect((await gate(repo.dir, { checks: 'linter' })).checks.linter).toMatchObject({ status: 'fail', incomplete: true })
})
