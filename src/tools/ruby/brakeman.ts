import * as z from 'zod'
import { once } from '../../system/once.js'
import { within } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import { argumentsAfter, isImplied } from '../path-arguments.js'
import type { Tool } from '../tool.js'
import { missingGems } from './bundler.js'

const reportSchema = once(() =>
  z.object({
    warnings: z.array(
      z.object({
        warning_type: z.string(),
        message: z.string(),
        file: z.string().nullish(),
        line: z.number().nullish(),
      }),
    ),
    errors: z.array(z.object({ error: z.string() })),
  }),
)

const [WARNINGS_FOUND, ERRORS_FOUND] = [3, 7]

function parse(output: ToolOutput): ParsedOutput {
  const { code, report } = output
  if (!report || ![0, WARNINGS_FOUND, ERRORS_FOUND].includes(code)) return missingGems(output) ?? brokenBy(output)
  const { warnings, errors } = reportSchema().parse(JSON.parse(report))
  return {
    problems: [
      ...warnings.map(({ warning_type, message, file, line }) => ({
        path: file ?? undefined,
        line: line || undefined,
        rule: warning_type.toLowerCase().replace(/\W+/g, '-'),
        message,
        warning: code === 0,
      })),
      ...errors.map(({ error }) => ({ rule: 'parse-error', message: error, warning: code !== ERRORS_FOUND })),
    ],
  }
}

export const brakeman: Tool = {
  ecosystem: 'ruby',
  id: 'brakeman',
  kind: 'linter',
  program: ['brakeman'],
  install: 'bundle install, or gem install brakeman',
  untested: true,
  files: ['*.{rb,erb,haml,slim,rhtml}', 'Gemfile', 'Gemfile.lock'],
  scope: 'project',
  configFiles: ['config/brakeman.yml', 'config/brakeman.ignore'],
  packages: ['brakeman'],
  recognize: (argv) => argumentsAfter(argv, 'brakeman'),
  // It refuses a folder that holds no Rails application.
  configure: (draft, { tree }) =>
    isImplied(draft) && tree.below(within(draft.folder, 'app')).length === 0 ? undefined : {},
  // `--ensure-latest` fails for a new release of Brakeman, which is no fault of the change.
  command: ({ args, report }) => [
    ...wordsWithout(args, /^(-I|--(ensure-latest|interactive-ignore))$/, /^(-[fo]|--(format|output))$/),
    ...['--quiet', '--no-pager', '--format', 'json', '--output', report],
  ],
  parse,
}
