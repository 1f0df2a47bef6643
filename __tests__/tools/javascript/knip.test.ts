import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { project, test } from './project.js'

test('an export that the change leaves unused blocks in its untouched file; old ones and warnings do not', async () => {
  const base = {
    'knip.json': '{ "entry": ["index.js"], "rules": { "files": "warn" } }',
    'index.js': 'import { used, kept } from "./sums.js"\nused(kept)\n',
    'sums.js': lines('export const old = 1', 'export const used = 2', 'export const kept = 3'),
  }
  const change = { 'index.js': 'import { kept } from "./sums.js"\nkept()\n', 'spare.js': 'export {}\n' }
  const report = await gate(project({ name: 'shop', type: 'module' }, base, change, 'javascript-more').dir, {
    checks: 'linter',
  })
  expect(blockers(report)).toEqual(['linter sums.js:2'])
  expect(report.findings.map(({ message }) => message)).toContainEqual(
    expect.stringContaining('Nothing uses this file'),
  )
})
