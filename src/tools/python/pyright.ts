import * as z from 'zod'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import { gist } from '../parsers/text/failed-test.js'
import type { Tool } from '../tool.js'

const Report = z.object({
  generalDiagnostics: z.array(
    z.object({
      file: z.string(),
      severity: z.string(),
      message: z.string(),
      rule: z.string().optional(),
      range: z.object({ start: z.object({ line: z.number(), character: z.number() }) }).optional(),
    }),
  ),
})

function parse(output: ToolOutput): ParsedOutput {
  const { code, stdout } = output
  if (code > 1) return brokenBy(output)
  // PyPI's wrapper may print a notice first.
  const { generalDiagnostics } = Report.parse(JSON.parse(stdout.slice(stdout.search(/^\{\r?$/m))))
  return {
    problems: generalDiagnostics.map(({ file, severity, message, rule = 'type-error', range }) => ({
      path: file,
      ...(range && { line: range.start.line + 1, column: range.start.character + 1 }),
      rule,
      message: gist(message),
      warning: severity !== 'error',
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
  command: ({ environment }) => [
    '--outputjson',
    ...(environment.find('python') ?? []).flatMap((python) => ['--pythonpath', python]),
  ],
  parse,
}
