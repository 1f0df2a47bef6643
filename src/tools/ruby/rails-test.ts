import { hasUnitTests } from '../../projects/ruby/layout.js'
import { within } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import type { Tool } from '../tool.js'
import { type MinitestOptions, minitestRunner } from './minitest.js'
import { reporterEnvironment } from './test-reporter.js'

export const railsTest: Tool<MinitestOptions> = {
  ...minitestRunner(({ args }) => wordsWithout(args, /^(-f|--fail-fast)$/)),
  id: 'rails-test',
  name: 'rails test',
  program: ['ruby', 'bin/rails', 'test'],
  install: 'install Ruby, then bundle install',
  chosenBy({ tree, project: { path } }) {
    const script = within(path, 'bin/rails')
    return tree.has(script) && hasUnitTests(tree, path) ? { place: script } : undefined
  },
  recognize([program = '', ...words]) {
    // The tests load the schema themselves when it is out of date.
    const [verb, ...args] = words.filter((word) => word !== 'db:test:prepare')
    return /^((\.\/)?bin\/)?rails$/.test(program) && verb === 'test' && !args.some((word) => /^[a-z]+:[a-z]/.test(word))
      ? args
      : undefined
  },
  // Spring would run the tests in a server that outlives the gate.
  env: (call) => ({ ...reporterEnvironment(call), DISABLE_SPRING: '1' }),
}
