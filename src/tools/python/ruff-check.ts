import * as z from 'zod'
import { once } from '../../system/once.js'
import { textAt } from '../checkout.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import { argumentsAfter } from '../path-arguments.js'
import type { Call, Tool } from '../tool.js'
import { type RuffOptions, ruff, ruffCommand, tookNothing } from './ruff.js'

const reportSchema = once(() => {
  const position = z.object({ row: z.number(), column: z.number() }).nullish()
  return z.array(
    z.object({
      code: z.string().nullish(),
      message: z.string(),
      filename: z.string(),
      cell: z.number().nullish(),
      location: position,
      end_location: position,
    }),
  )
})

const OTHER_VERBS = /^(format|rule|config|linter|clean|server|analyze|version|help|--version|--help)$/
const NOT_A_CHECK = /^--(add-noqa|watch|show-files|show-settings)$/

/** Jupyter saves each line of a cell on a line of its own. In a notebook saved otherwise the line stays unknown. */
function notebookLine(text = '', cell: number, row: number): number | undefined {
  const lines = text.split('\n')
  const start = lines.flatMap((line, at) => (/^\s*"source":/.test(line) ? at : []))[cell - 1]
  return start === undefined ? undefined : start + 1 + (/\[\s*$/.test(lines[start] ?? '') ? row : 0)
}

function parse(output: ToolOutput, { cwd }: Call): ParsedOutput {
  if (output.code > 1) return brokenBy(output)
  return (
    tookNothing(output) ?? {
      problems: reportSchema()
        .parse(JSON.parse(output.stdout))
        .map(({ code, message, filename, cell, location, end_location }) => ({
          path: filename,
          ...(cell
            ? { line: notebookLine(textAt(cwd, filename), cell, location?.row ?? 1) }
            : {
                line: location?.row || undefined,
                endLine: end_location?.row || undefined,
                column: location?.column || undefined,
              }),
          rule: code ?? 'invalid-syntax',
          message,
          warning: output.code === 0,
        })),
    }
  )
}

export const ruffCheck: Tool<RuffOptions> = {
  ...ruff,
  id: 'ruff',
  kind: 'linter',
  files: ['*.py', '*.pyi', '*.ipynb', 'pyproject.toml'],
  hookIds: ['ruff', 'ruff-check'],
  actions: ['astral-sh/ruff-action', 'chartboost/ruff-action'],
  isDefault: ({ environment }) => !!environment().find('ruff'),
  recognize(argv) {
    // Before 0.5 it needed no verb.
    const args =
      argumentsAfter(argv, 'ruff', 'check') ??
      (OTHER_VERBS.test(argv[1] ?? '') ? undefined : argumentsAfter(argv, 'ruff'))
    return args?.some((word) => NOT_A_CHECK.test(word)) ? undefined : args
  },
  // A project's `fix = true` or `fix-only = true` would make a plain check rewrite files.
  command: (call) => ruffCommand(['check', '--no-fix', '--no-fix-only', '--output-format=json'], call),
  fix: (call) => ruffCommand(['check', '--fix'], call),
  parse,
}
