import { measuresCoverage, testRunner } from './test-runner.js'

const runner = { script: 'bun test', uncounted: ['it.skip("later", () => {})', 'it.todo("known")'] }

testRunner(runner)
measuresCoverage(runner)
