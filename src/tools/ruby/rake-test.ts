// Minitest and test-unit, through the project's Rake task or without one.

import { consoleOf, NO_TESTS, readTestText } from '../parsers/free-text.js'
import { selectable } from '../parsers/text/failed-test.js'
import type { ParsedOutput, Problem, Tool, ToolOutput } from '../tool.js'
import { missingGems } from './bundler.js'

function read(output: ToolOutput): ParsedOutput {
  const broken = missingGems(output)
  if (broken) return broken
  return output.code === 0 && !consoleOf(output).trim() ? { problems: [], skipped: NO_TESTS } : readTestText(output)
}

/** By method alone, as both frameworks allow. Rake passes it through a shell, so it holds nothing that needs care. */
function nameFilter(failed: readonly Problem[]): string | undefined {
  const methods = selectable(failed)?.map((name) => name.slice(name.indexOf('#') + 1).replace(/\W/g, '.'))
  return methods && `/^(${methods.join('|')})$/`
}

const shared = { install: 'bundle install, or gem install rake minitest', read, litter: ['Gemfile.lock'] }

/** `whole`: a retry must run everything. */
export const rakeTest = (whole: boolean): Tool => ({
  ...shared,
  name: 'rake test',
  check: () => ['test'],
  retry(failed) {
    const filter = whole ? undefined : nameFilter(failed)
    return filter ? ['test', `TESTOPTS=--name="${filter}"`] : undefined
  },
})

const LOAD_TESTS = ['-Ilib', '-Itest', '-e', 'Dir["test/**/{test_*,*_test}.rb"].sort.each { require "./#{_1}" }', '--']

export const rubyTests: Tool = {
  ...shared,
  name: 'ruby tests',
  check: () => LOAD_TESTS,
  retry(failed) {
    const filter = nameFilter(failed)
    return filter ? [...LOAD_TESTS, `--name=${filter}`] : undefined
  },
}
