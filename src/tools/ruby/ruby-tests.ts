// Minitest or test-unit in a project with no Rake task for them.
import { hasTestTask, hasUnitTests, testFolder } from '../../projects/ruby/layout.js'
import { within } from '../../types/paths.js'
import type { Tool } from '../tool.js'
import { type MinitestOptions, minitestRunner } from './minitest.js'

export const rubyTests: Tool<MinitestOptions> = {
  ...minitestRunner(() => []),
  id: 'ruby-tests',
  name: 'ruby tests',
  program: ['ruby', '-Ilib', '-Itest', '-e', 'Dir["test/**/{test_*,*_test}.rb"].sort.each { require "./#{_1}" }'],
  chosenBy(context) {
    const folder = testFolder(context)
    const isChosen = hasUnitTests(context.tree, folder) && !hasTestTask(context.tree, folder)
    return isChosen ? { place: within(folder, 'test'), folder } : undefined
  },
}
