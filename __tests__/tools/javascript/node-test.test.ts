import { describe, expect } from 'vitest'
import { gate } from '../../support/gate.js'
import { project, test, withNewNode } from './project.js'
import { measuresCoverage, testRunner } from './test-runner.js'

const runner = {
  script: 'node --test',
  head: 'const { describe, it } = require("node:test")',
  uncounted: ['it.skip("later", () => {})', 'it.todo("known", () => { throw new Error("no") })'],
}

testRunner(runner)
measuresCoverage(runner)

test('a plain script may exit 0, and so may the runner when it is told to', async () => {
  const files = { 'a.test.js': 'process.exit(0)', 'b.test.js': 'require("node:test")("runs", () => {})' }
  const { dir } = project({ scripts: { test: 'node --test --test-force-exit' } }, {}, files)
  expect((await gate(dir, { checks: 'tests', proof: 'off' })).checks.tests.status).toBe('pass')
})

describe('in Node.js 24', () => {
  withNewNode()
  testRunner(runner)
})
