import { delimiter } from 'node:path'
import * as z from 'zod'
import { packagesHiddenFrom } from '../../projects/python/environment.js'
import { once } from '../../system/once.js'
import { wordsWithout } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import { argumentsAfter } from '../path-arguments.js'
import type { Tool } from '../tool.js'
import { ownInstall } from './own-install.js'
import { unlessReplacedByRuff } from './ruff.js'
import { namesModules, type Targets, targetsOf, withTargets } from './whole-project.js'

const reportSchema = once(() =>
  z.array(
    z.object({
      type: z.string(),
      path: z.string(),
      line: z.number(),
      column: z.number(),
      symbol: z.string(),
      message: z.string(),
    }),
  ),
)

const CONFIG_FILES = [
  '{.,}pylintrc',
  '{.,}pylintrc.toml',
  'pyproject.toml#tool.pylint',
  'setup.cfg#pylint',
  'tox.ini#pylint',
]
/** Pylint puts these on whichever file it read last, so their place says nothing. */
const ABOUT_SEVERAL_FILES = /^(duplicate-code|cyclic-import)$/

function parse(output: ToolOutput): ParsedOutput {
  if (!output.report) return brokenBy(output)
  const problems = reportSchema()
    .parse(JSON.parse(output.report))
    .map(({ type, path, line, column, symbol, message }) => ({
      ...(ABOUT_SEVERAL_FILES.test(symbol)
        ? {
            message: message
              .split('\n')
              .filter((text, at) => at === 0 || text.startsWith('=='))
              .join(' ')
              .replace(/==|:\[\d+:\d+\]/g, ''),
          }
        : { path, line: line || undefined, column: column + 1, message: message.split('\n')[0] ?? '' }),
      rule: symbol,
      // It exits 0 while the score stays above `fail-under`.
      warning: output.code === 0 || type === 'info',
    }))
  return { problems }
}

export const pylint: Tool<Targets> = {
  ecosystem: 'python',
  id: 'pylint',
  kind: 'linter',
  program: ['pylint'],
  install: 'pip install pylint',
  files: ['*.py'],
  scope: 'project',
  configFiles: CONFIG_FILES,
  packages: ['pylint'],
  hookIds: ['pylint'],
  chosenBy: unlessReplacedByRuff('pylint', CONFIG_FILES),
  recognize: (argv) => (argv.includes('--version') ? undefined : argumentsAfter(argv, 'pylint')),
  configure: (draft, context) => ({
    ...withTargets(draft, context, /^--(rcfile|ignore.*|source-roots|load-plugins|output)$/, namesModules(draft.args)),
    ...ownInstall('pylint', draft, context),
  }),
  command: (call) => [
    ...wordsWithout(call.args, /^-r[ny]$/, /^(-f|--(output-format|output|msg-template))$/),
    ...['--output-format=json', `--output=${call.report}`, '--persistent=n'],
    // Without it, a folder that is no package is an error. Versions before 2.13 do not know it.
    ...(call.options.targets?.includes('.') ? ['--recursive=y'] : []),
    ...targetsOf(call),
  ],
  env: ({ environment }) => ({
    PYTHONPATH: [...packagesHiddenFrom('pylint', environment), process.env.PYTHONPATH].filter(Boolean).join(delimiter),
  }),
  parse,
}
