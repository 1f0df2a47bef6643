import { wordsWithout } from '../flags.js'
import { type ParsedOutput, type ToolOutput, UNFORMATTED } from '../parsed-output.js'
import { brokenBy, consoleOf } from '../parsers/free-text.js'
import { argumentsAfter, narrowedToPaths } from '../path-arguments.js'
import type { Call, Tool } from '../tool.js'
import { ownInstall } from './own-install.js'
import { unlessReplacedByRuff } from './ruff.js'

const CONFIG_FILES = [
  '.isort.cfg',
  'pyproject.toml#tool.isort',
  ...['setup.cfg', 'tox.ini'].flatMap((name) => [`${name}#isort`, `${name}#tool:isort`]),
]
const REPLACED = /^(-[cqv]|-df|-rc|--(check|check-only|diff|df|color|quiet|verbose|recursive|filter-files))$/
const VALUED =
  /^(-[spoab]|--(sp|src.*|sg|settings.*|.*skip(-glob)?|project|thirdparty|known-.*|virtual-env|config-root))$/

/** Without `--filter-files` it takes a named file that the config skips. */
const fix = ({ args, files }: Call): string[] => [...wordsWithout(args, REPLACED), '--filter-files', ...files]

function parse(output: ToolOutput): ParsedOutput {
  const problems = [...consoleOf(output).matchAll(/^ERROR: (.+) Imports are incorrectly sorted/gm)].map(([, path]) => ({
    path,
    rule: UNFORMATTED,
    message: 'The imports are not in the order that isort would give them.',
  }))
  return output.code !== 0 && problems.length === 0 ? brokenBy(output) : { problems }
}

export const isort: Tool = {
  ecosystem: 'python',
  id: 'isort',
  kind: 'formatter',
  program: ['isort'],
  install: 'pip install isort',
  files: ['*.py', '*.pyi'],
  configFiles: CONFIG_FILES,
  packages: ['isort'],
  hookIds: ['isort'],
  actions: ['isort/isort-action'],
  chosenBy: unlessReplacedByRuff('isort', CONFIG_FILES),
  recognize: (argv) => (argv.includes('--version') ? undefined : argumentsAfter(argv, 'isort')),
  configure: (draft, context) => ({
    ...narrowedToPaths(draft, context.tree, VALUED),
    ...ownInstall('isort', draft, context),
  }),
  command: (call) => ['--check-only', ...fix(call)],
  fix,
  parse,
}
