import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { argumentsAfter } from '../path-arguments.js'
import type { Tool } from '../tool.js'
import { type PhpunitOptions, phpunitRunner, runArguments, withCoverage } from './phpunit-runner.js'

export const pest: Tool<PhpunitOptions> = {
  ...phpunitRunner,
  id: 'pest',
  program: ['pest'],
  install: 'composer require --dev pestphp/pest',
  untested: true,
  packages: ['pestphp/pest'],
  chosenBy: ({ dependsOn }) => (dependsOn('pestphp/pest') ? { place: 'the dependency pestphp/pest' } : undefined),
  // These check something other than the tests' results.
  recognize: (argv) =>
    argv.some((word) => /^--(type-coverage|mutate|update-snapshots|min|exactly)\b/.test(word))
      ? undefined
      : argumentsAfter(argv, 'pest'),
  command: (call) => withCoverage('pest', call),
  // By file alone: its filter goes by names that its report does not give.
  selectTests(tests, call) {
    const files = [...new Set(tests.map(({ path }) => path))]
    if (!files.every((path) => path !== undefined)) return undefined
    const present = files.filter((path) => existsSync(join(call.cwd, path)))
    return present.length > 0
      ? [...runArguments(call).filter((word) => !/^(--parallel|-p|[Tt]ests?(\/.*)?)$/.test(word)), ...present]
      : undefined
  },
}
