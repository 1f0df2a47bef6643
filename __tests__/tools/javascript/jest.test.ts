import { expect } from 'vitest'
import { project, test } from './project.js'
import { startTests } from './start-tests.js'
import { findsAffectedTests, testRunner } from './test-runner.js'

const runner = {
  script: 'jest --bail',
  uncounted: ['it.todo("later")', 'it.failing("known", () => { throw new Error("no") })'],
}

testRunner(runner)
findsAffectedTests(runner, (path) => `require("${path}")\n`, {
  'jest.config.js': 'module.exports = { setupFiles: ["<rootDir>/setup.js"] }',
})

test("asked for coverage, it does not apply a threshold that the project's command would not", async () => {
  const files = {
    'add.js': 'exports.unused = () => {\n  return 1\n}\n',
    'a.test.js': 'it("loads", () => { require("./add.js") })',
  }
  const repo = project(
    { scripts: { test: 'jest' }, jest: { coverageThreshold: { global: { lines: 100 } } } },
    {},
    files,
  )
  expect(await startTests(repo, { coverage: true })).toMatchObject({ code: 0, lcov: expect.stringContaining('DA:2,0') })
})
