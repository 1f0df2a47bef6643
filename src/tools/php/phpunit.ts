import { basename } from 'node:path'
import { configIn } from '../../projects/config-files.js'
import { textAt } from '../checkout.js'
import { escapeRegExp } from '../parsers/text/failed-test.js'
import { argumentsAfter } from '../path-arguments.js'
import type { TestSelector, Tool } from '../tool.js'
import { CONFIG_FILES, type PhpunitOptions, phpunitRunner, runArguments, withCoverage } from './phpunit-runner.js'

/** Longer than this, a filter may not fit on a command line. */
const MAX_FILTER_LENGTH = 6000

/** Before version 10 it takes only one path, so a file's tests are selected by the classes in it. */
function patternsOf({ name, path = '' }: TestSelector, cwd: string): string[] {
  if (name) return [`^${escapeRegExp(name)}(?: |$)`]
  const classes = [...(textAt(cwd, path) ?? '').matchAll(/\bclass\s+(\w+)/g)].map((match) => match[1] ?? '')
  return [...new Set([basename(path, '.php'), ...classes])].map((one) => `(?:^|\\\\)${escapeRegExp(one)}::`)
}

export const phpunit: Tool<PhpunitOptions> = {
  ...phpunitRunner,
  id: 'phpunit',
  program: ['phpunit'],
  install: 'composer require --dev phpunit/phpunit',
  packages: ['phpunit/phpunit'],
  chosenBy({ tree, project, dependsOn }) {
    const place =
      configIn(tree, project.path, CONFIG_FILES) ?? (dependsOn('phpunit/phpunit') && 'the dependency phpunit/phpunit')
    return place ? { place } : undefined
  },
  recognize: (argv) =>
    argv.some((word) => /^--(version|list-|migrate-|generate-)/.test(word))
      ? undefined
      : argumentsAfter(argv, 'phpunit'),
  command: (call) => withCoverage('phpunit', call),
  selectTests(tests, call) {
    const filter = `/${tests.flatMap((test) => patternsOf(test, call.cwd)).join('|')}/`
    return filter.length > MAX_FILTER_LENGTH || call.args.some((word) => word.startsWith('--filter'))
      ? undefined
      : ['--filter', filter, ...runArguments(call)]
  },
}
