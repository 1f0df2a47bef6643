import { describe } from 'vitest'
import { withNewNode } from './project.js'
import { measuresCoverage, reportsEachTest, testRunner } from './test-runner.js'

const runner = {
  script: 'ava --fail-fast',
  tools: 'javascript-more',
  head: 'const it = require("ava").default ?? require("ava")',
  uncounted: ['it.todo("later")', 'it.failing("known", (t) => t.fail())'],
  isFlat: true,
}

testRunner(runner)
measuresCoverage(runner, { c8: '*' })
describe('in processes', () => reportsEachTest({ ...runner, script: 'ava --no-worker-threads' }))
describe('version 8', () => {
  withNewNode()
  reportsEachTest({ ...runner, tools: 'javascript-new' })
})
