import * as z from 'zod'
import { wordsWithout } from '../flags.js'
import { brokenBy } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import { type ParsedOutput, type Problem, type Tool, type ToolOutput, UNFORMATTED } from '../tool.js'

const Position = z.object({ row: z.number(), column: z.number() }).nullish()
const Report = z.array(
  z.object({
    code: z.string().nullish(),
    message: z.string(),
    filename: z.string(),
    location: Position,
    end_location: Position,
  }),
)

const ALWAYS = ['--force-exclude', '--no-cache']
const REPLACED = /^--(fix|fix-only|show-fixes|exit-non-zero-on-\w+|force-exclude|no-cache|check|diff|quiet)$/
const shared = { install: 'pip install ruff', understands: ['.py', '.pyi'] }
const allExcluded = ({ stderr }: ToolOutput): Pick<ParsedOutput, 'skipped'> =>
  /No Python files found/.test(stderr) ? { skipped: 'Ruff excludes the changed files.' } : {}

function readCheck(output: ToolOutput): ParsedOutput {
  if (output.code > 1) return brokenBy(output)
  const problems = Report.parse(JSON.parse(output.stdout)).map(
    ({ code, message, filename, location, end_location }) => ({
      path: filename,
      line: location?.row || undefined,
      endLine: end_location?.row || undefined,
      column: location?.column || undefined,
      rule: code ?? 'invalid-syntax',
      message,
      warning: output.code === 0,
    }),
  )
  return { problems, ...allExcluded(output) }
}

export function ruffCheck(own: readonly string[]): Tool {
  const flags = [...wordsWithout(own, REPLACED, /^--output-format$/), ...ALWAYS]
  return {
    ...shared,
    name: 'ruff',
    // A project's `fix = true` or `fix-only = true` would make a plain check rewrite files.
    check: ({ files }) => ['check', '--no-fix', '--no-fix-only', '--output-format=json', ...flags, ...files],
    fix: ({ files }) => ['check', '--fix', ...flags, ...files],
    read: readCheck,
  }
}

function readFormat(output: ToolOutput): ParsedOutput {
  const problems = linesOf(`${output.stdout}\n${output.stderr}`).flatMap((text): Problem[] => {
    const [, old, recent] = /^Would reformat: (.+)|^(.+?):\d+:\d+: unformatted:/.exec(text) ?? []
    if (old ?? recent)
      return [{ path: old ?? recent, rule: UNFORMATTED, message: 'Not formatted as Ruff would format it.' }]
    const [, path, line, message = ''] = /^(?:error: Failed to parse )?(.+?\.pyi?):(\d+):\d+: (.*)/.exec(text) ?? []
    return path ? [{ path, line: Number(line) || undefined, rule: 'syntax', message }] : []
  })
  return {
    problems,
    ...allExcluded(output),
    ...(output.code > 1 && problems.length === 0 && brokenBy(output)),
  }
}

export function ruffFormat(own: readonly string[]): Tool {
  const flags = [...wordsWithout(own, REPLACED), ...ALWAYS]
  return {
    ...shared,
    name: 'ruff format',
    check: ({ files }) => ['format', '--check', ...flags, ...files],
    fix: ({ files }) => ['format', ...flags, ...files],
    // Older versions refuse the flag, and ignore the variable.
    env: () => ({ RUFF_OUTPUT_FORMAT: 'concise' }),
    read: readFormat,
  }
}
