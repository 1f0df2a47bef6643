import { expect } from 'vitest'
import { lines } from '../../support/repo.js'
import { project, test } from './project.js'
import { startTests } from './start-tests.js'
import { measuresCoverage, testRunner } from './test-runner.js'

const runner = { script: 'bun test', uncounted: ['it.skip("later", () => {})', 'it.todo("known")'] }

testRunner(runner)
measuresCoverage(runner)

test('a test that is marked as failing counts as skipped', async () => {
  const source = lines(
    'it.failing("known", () => { throw 1 })',
    'it("plain", () => {})',
    'it.failing.each([',
    '  1,',
    '])("each", () => { throw 1 })',
  )
  const repo = project({ scripts: { test: runner.script } }, {}, { 'a.test.js': source })
  expect((await startTests(repo))?.results).toEqual([
    'a.test.js each skipped',
    'a.test.js known skipped',
    'a.test.js plain passed',
  ])
})
