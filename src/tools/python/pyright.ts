import * as z from 'zod'
import { once } from '../../system/once.js'
import { wordsWithout } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import { gist } from '../parsers/text/failed-test.js'
import { argumentsAfter } from '../path-arguments.js'
import type { Call, Tool } from '../tool.js'
import { ownInstall } from './own-install.js'

const reportSchema = once(() =>
  z.object({
    generalDiagnostics: z.array(
      z.object({
        file: z.string(),
        severity: z.string(),
        message: z.string(),
        rule: z.string().optional(),
        range: z.object({ start: z.object({ line: z.number(), character: z.number() }) }).optional(),
      }),
    ),
  }),
)

function parse(output: ToolOutput, { args }: Call): ParsedOutput {
  const { code, stdout } = output
  if (code > 1) return brokenBy(output)
  // PyPI's wrapper may print a notice first.
  const { generalDiagnostics } = reportSchema().parse(JSON.parse(stdout.slice(stdout.search(/^\{\r?$/m))))
  return {
    problems: generalDiagnostics.map(({ file, severity, message, rule = 'type-error', range }) => ({
      path: file,
      ...(range && { line: range.start.line + 1, column: range.start.character + 1 }),
      rule,
      message: gist(message),
      warning: severity !== 'error' && !(severity === 'warning' && args.includes('--warnings')),
    })),
  }
}

export const pyright: Tool = {
  ecosystem: 'python',
  id: 'pyright',
  kind: 'type-checker',
  program: ['pyright'],
  install: 'pip install pyright',
  files: ['*.py', '*.pyi'],
  scope: 'project',
  configFiles: ['pyrightconfig.json', 'pyproject.toml#tool.pyright'],
  packages: ['pyright'],
  hookIds: ['pyright'],
  actions: ['jakebailey/pyright-action'],
  recognize: (argv) =>
    argv.some((word) => /^--(verifytypes|createstub|watch|version)/.test(word))
      ? undefined
      : argumentsAfter(argv, 'pyright'),
  configure: (draft, context) => ownInstall('pyright', draft, context),
  command: ({ args, environment }) => [
    '--outputjson',
    ...(environment.find('python') ?? []).flatMap((python) => ['--pythonpath', python]),
    ...wordsWithout(args, /^--(outputjson|stats|verbose|dependencies)$/, /^--(pythonpath|venvpath|venv-path)$/),
  ],
  // PyPI's wrapper would otherwise ask for the newest version at each start.
  env: () => ({ PYRIGHT_PYTHON_IGNORE_WARNINGS: '1' }),
  parse,
}
