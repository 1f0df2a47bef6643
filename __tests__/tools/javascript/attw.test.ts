import { expect } from 'vitest'
import { gate } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { project, test } from './project.js'

test('types that no longer resolve block', async () => {
  const manifest = {
    name: 'shop',
    version: '1.0.0',
    exports: './index.js',
    scripts: { 'check:exports': 'attw --pack .' },
  }
  const base = { 'index.js': lines('exports.a = 1'), 'index.d.ts': 'export declare const a: 1\n' }
  const repo = project(manifest, base, { 'index.d.ts': 'export { a } from "./gone"\n' }, 'javascript-more')
  const report = await gate(repo.dir, { checks: 'linter' })
  expect(report.findings).toContainEqual(expect.objectContaining({ rule: 'InternalResolutionError', blocking: true }))
  expect(repo.status()).toBe('')
})
