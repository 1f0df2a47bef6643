import { describe, expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { project, test, withNewNode } from './project.js'

const oldProblemsPass = (tools: string) =>
  test('in a test script it is the linter, and only its new problems block', async () => {
    const change = { 'new.js': lines('export const a = 1;', 'debugger;') }
    const manifest = { name: 'shop', type: 'module', scripts: { test: 'xo && ava' } }
    const repo = project(manifest, { 'old.js': lines('debugger;') }, change, tools)
    expect([...new Set(blockers(await gate(repo.dir, { checks: 'linter', fix: 'off' })))]).toEqual(['linter new.js:2'])
  })

oldProblemsPass('javascript-more')
describe('version 5', () => {
  withNewNode()
  oldProblemsPass('javascript-new')
})
