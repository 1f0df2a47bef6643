import { describe, expect } from 'vitest'
import { javascript } from '../../../src/projects/javascript/language.js'
import { json, planned } from '../../support/choices.js'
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

describe('the verdict is that of its own command', () => {
  const config = (rules: object) => ({ 'eslint.config.js': `module.exports = ${json([{ rules }])}` })

  test('the warning that passes the limit blocks, though the others are in untouched files', async () => {
    const base = { ...config({ 'no-debugger': 'warn' }), 'old.js': 'debugger\n' }
    const repo = project({ scripts: { lint: 'eslint . --max-warnings 1' } }, base, { 'a.js': 'debugger\n' })
    expect(blockers(await gate(repo.dir, { checks: 'linter', fix: 'off' }))).toContain('linter a.js:1')
  })

  test('a suppression that the change makes needless blocks, and so does dropping a needed one', async () => {
    const base = {
      ...config({ 'no-debugger': 'error' }),
      'a.js': 'debugger\n',
      'eslint-suppressions.json': json({ 'a.js': { 'no-debugger': { count: 1 } } }),
    }
    const lint = async (change: Record<string, string>) =>
      blockers(await gate(project({}, base, change).dir, { checks: 'linter', fix: 'off' }))
    expect(await lint({ 'a.js': 'a()\n' })).toEqual(['linter eslint-suppressions.json'])
    expect(await lint({ 'eslint-suppressions.json': '{}' })).toEqual(['linter a.js:1'])
  })
})

describe('it gets every file when its rules may read others', () => {
  for (const [config, dependency, expected] of [
    ['tseslint.configs.recommendedTypeChecked', 'typescript-eslint', true],
    ['airbnb', 'eslint-config-airbnb', true],
    ['import base from "./base.js"', 'eslint', true],
    ['react.configs.flat', 'eslint-plugin-react', false],
  ] as const)
    test(config, async () => {
      const files = {
        'package.json': json({ devDependencies: { [dependency]: '*' } }),
        'eslint.config.js': config,
        'a.js': '',
        'b.js': '',
      }
      const { tasks } = await (await planned(javascript, files)).plan('a.js')
      expect(tasks[0]?.files.includes('b.js')).toBe(expected)
    })
})
