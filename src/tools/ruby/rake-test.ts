import { hasSpecs, hasTestTask, hasUnitTests, testFolder } from '../../projects/ruby/layout.js'
import { within } from '../../types/paths.js'
import { argumentsAfter } from '../path-arguments.js'
import type { Tool } from '../tool.js'
import { type MinitestOptions, minitestRunner } from './minitest.js'

export const rakeTest: Tool<MinitestOptions> = {
  ...minitestRunner(({ args }) => args),
  id: 'rake-test',
  name: 'rake test',
  program: ['rake', 'test'],
  chosenBy(context) {
    const { tree } = context
    const folder = testFolder(context)
    // Beside specs, a `test` task is often only another name for them.
    const isChosen = hasTestTask(tree, folder) && (hasUnitTests(tree, folder) || !hasSpecs(tree, folder))
    return isChosen ? { place: within(folder, 'Rakefile'), folder } : undefined
  },
  recognize(argv) {
    const args = argumentsAfter(argv, 'rake', 'test')
    // Any other word is a further task.
    return args?.every((word) => /^(\w+=|--trace$)/.test(word)) ? args : undefined
  },
}
