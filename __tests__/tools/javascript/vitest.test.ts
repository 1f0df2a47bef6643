import { describe, expect } from 'vitest'
import { gate } from '../../support/gate.js'
import { project, test, withNewNode } from './project.js'
import { findsAffectedTests, measuresCoverage, reportsEachTest, testRunner } from './test-runner.js'

const uncounted = ['it.todo("later")', 'it.fails("known", () => { throw new Error("no") })']
const runner = { script: 'vitest --globals run', uncounted }
const config = { 'vitest.config.mjs': 'export default { test: { setupFiles: ["./setup.js"] } }' }

testRunner(runner)
findsAffectedTests(runner, (path) => `import "${path}"\n`, config)
measuresCoverage({ ...runner, tools: 'javascript-more' }, { '@vitest/coverage-v8': '*' })

test('`.only` does not hide a failing test', async () => {
  const files = { 'a.test.js': 'it.only("good", () => {}); it("bad", () => { throw 1 })' }
  const { dir } = project({ scripts: { test: runner.script } }, {}, files)
  expect((await gate(dir, { checks: 'tests', max_retries: 0 })).checks.tests.status).toBe('fail')
})

describe('version 5', () => {
  withNewNode()
  reportsEachTest({ ...runner, tools: 'javascript-new' })
})
