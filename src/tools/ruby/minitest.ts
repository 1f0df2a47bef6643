// What the ways of starting Minitest or test-unit share.
import { hasUnitTests } from '../../projects/ruby/layout.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { broken, consoleOf, ENDED_EARLY, NO_TESTS, readTestText, skipped } from '../parsers/free-text.js'
import { parseTestEvents, writeSelection } from '../test-events.js'
import type { Call, Tool } from '../tool.js'
import { missingGems } from './bundler.js'
import { reporterEnvironment, supportFiles } from './test-reporter.js'

/** With no report, a file did not load, there was none, or the task runs some other framework. */
function parse(output: ToolOutput, { options }: Call<MinitestOptions>): ParsedOutput {
  const parsed = missingGems(output) ?? parseTestEvents(output)
  if (parsed) return parsed
  if (output.code !== 0 || consoleOf(output).trim()) return readTestText(output)
  return { problems: [], outcome: options.hasTests ? broken(ENDED_EARLY) : skipped(NO_TESTS) }
}

export interface MinitestOptions {
  hasTests: boolean
}

export const minitestRunner = (command: (call: Call) => readonly string[]) =>
  ({
    ecosystem: 'ruby',
    kind: 'test-runner',
    group: 'minitest',
    install: 'bundle install, or gem install rake minitest',
    configure: ({ folder }, { tree }) => ({ options: { hasTests: hasUnitTests(tree, folder) } }),
    command,
    selectTests(only, call) {
      writeSelection(call, { only })
      return command(call)
    },
    supportFiles,
    env: reporterEnvironment,
    parse,
    artifacts: ['Gemfile.lock'],
  }) satisfies Partial<Tool<MinitestOptions>>
