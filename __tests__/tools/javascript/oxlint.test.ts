import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { project, test } from './project.js'

const lint = (script: string, base: Record<string, string>, change: Record<string, string>) =>
  gate(project({ scripts: { lint: script } }, base, change, 'javascript-more').dir, { checks: 'linter' })

test('errors block, and warnings only when the project denies them', async () => {
  const change = { 'a.js': lines('', 'debugger'), 'bad.js': 'let = = 1' }
  expect(blockers(await lint('oxlint', {}, change))).toEqual(['linter bad.js:1'])
  expect(blockers(await lint('oxlint --deny-warnings', {}, change)).sort()).toEqual([
    'linter a.js:2',
    'linter bad.js:1',
  ])
})

test('a limit on warnings counts the whole project', async () => {
  const report = await lint('oxlint --max-warnings 1', { 'old.js': 'debugger' }, { 'a.js': 'debugger' })
  expect(blockers(report)).toContain('linter a.js:1')
})

test('it is skipped when it ignores every changed file', async () => {
  const report = await lint('oxlint', { '.oxlintrc.json': '{"ignorePatterns":["made.js"]}' }, { 'made.js': 'debugger' })
  expect(report.checks.linter.status).toBe('skipped')
})
