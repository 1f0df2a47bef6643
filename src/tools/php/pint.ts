import { parseWith, stringsIn, tableOf } from '../../projects/documents.js'
import { matcher } from '../../system/globs.js'
import { relativeTo, within } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import { argumentsAfter, flagValue, narrowedToPaths } from '../path-arguments.js'
import type { Tool } from '../tool.js'
import { parseFixerReport } from './php-cs-fixer.js'

/** What Pint leaves out of a folder by itself. */
const LEFT_OUT = [
  'vendor',
  'node_modules',
  'storage',
  'build',
  'bootstrap/cache',
  '*.blade.php',
  '_ide_helper*.php',
  '.*',
]

export const pint: Tool = {
  ecosystem: 'php',
  id: 'pint',
  kind: 'formatter',
  group: 'php-layout',
  program: ['pint'],
  install: 'composer require --dev laravel/pint',
  untested: true,
  files: ['*.php'],
  configFiles: ['pint.json'],
  packages: ['laravel/pint'],
  actions: ['aglipanci/laravel-pint-action'],
  recognize: (argv) => argumentsAfter(argv, 'pint'),
  // A named file escapes all of its excludes.
  configure(draft, { tree }) {
    const narrowed = narrowedToPaths(draft, tree, /^--config$/)
    const config = tableOf(
      parseWith(JSON.parse, tree.text(within(draft.folder, flagValue(draft.args, '--config') ?? 'pint.json'))),
    )
    const isExcluded = matcher([...LEFT_OUT, ...stringsIn([config.exclude, config.notName])])
    const isIncluded = config.in ? matcher(stringsIn(config.in)) : () => true
    const isFound = (path: string): boolean =>
      isIncluded(path) && !isExcluded(path) && !stringsIn(config.notPath).some((part) => path.includes(part))
    return {
      ...narrowed,
      args: wordsWithout(
        narrowed.args,
        /^(-v+|-p|--(test|bail|repair|dirty|parallel|quiet))$/,
        /^--(format|diff|output-[\w-]+)$/,
      ),
      takes: (path) => narrowed.takes(path) && isFound(relativeTo(draft.folder, path)),
    }
  },
  command: ({ args, files }) => ['--test', '--format=json', ...args, ...files],
  fix: ({ args, files }) => [...args, ...files],
  parse: (output) => parseFixerReport(output, 'Pint'),
}
