// Minitest and test-unit, through the project's Rake task or without one.

import { hasSpecs, hasTestTask, hasUnitTests, needsWholeRun, testFolder } from '../../projects/ruby/layout.js'
import { within } from '../../types/paths.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { consoleOf, NO_TESTS, readTestText, skipped } from '../parsers/free-text.js'
import { selectable } from '../parsers/text/failed-test.js'
import type { TestSelector, Tool } from '../tool.js'
import { missingGems } from './bundler.js'

function parse(output: ToolOutput): ParsedOutput {
  const broken = missingGems(output)
  if (broken) return broken
  return output.code === 0 && !consoleOf(output).trim()
    ? { problems: [], outcome: skipped(NO_TESTS) }
    : readTestText(output)
}

/** By method alone, as both frameworks allow. Rake passes it through a shell, so it holds nothing that needs care. */
function nameFilter(tests: readonly TestSelector[]): string | undefined {
  const methods = selectable(tests)?.map((name) => name.slice(name.indexOf('#') + 1).replace(/\W/g, '.'))
  return methods && `/^(${methods.join('|')})$/`
}

const shared = {
  ecosystem: 'ruby',
  kind: 'test-runner',
  install: 'bundle install, or gem install rake minitest',
  parse,
  artifacts: ['Gemfile.lock'],
} satisfies Partial<Tool>

export const rakeTest: Tool<{ whole: boolean }> = {
  ...shared,
  id: 'rake-test',
  name: 'rake test',
  program: ['rake'],
  chosenBy(context) {
    const { tree } = context
    const folder = testFolder(context)
    // Beside specs, a `test` task is often only another name for them.
    const isChosen = hasTestTask(tree, folder) && (hasUnitTests(tree, folder) || !hasSpecs(tree, folder))
    return isChosen ? { place: within(folder, 'Rakefile'), folder } : undefined
  },
  configure: ({ folder }, { tree }) => ({ options: { whole: needsWholeRun(tree, folder) } }),
  command: () => ['test'],
  selectTests(tests, { options }) {
    const filter = options.whole ? undefined : nameFilter(tests)
    return filter ? ['test', `TESTOPTS=--name="${filter}"`] : undefined
  },
}

const LOAD_TESTS = ['-Ilib', '-Itest', '-e', 'Dir["test/**/{test_*,*_test}.rb"].sort.each { require "./#{_1}" }', '--']

export const rubyTests: Tool = {
  ...shared,
  id: 'ruby-tests',
  name: 'ruby tests',
  program: ['ruby'],
  chosenBy(context) {
    const folder = testFolder(context)
    const isChosen = hasUnitTests(context.tree, folder) && !hasTestTask(context.tree, folder)
    return isChosen ? { place: within(folder, 'test'), folder } : undefined
  },
  command: () => LOAD_TESTS,
  selectTests(tests) {
    const filter = nameFilter(tests)
    return filter ? [...LOAD_TESTS, `--name=${filter}`] : undefined
  },
}
