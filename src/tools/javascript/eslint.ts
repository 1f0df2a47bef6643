import * as z from 'zod'
import { type Arguments, flagsWithout, splitArguments, valuesOf } from '../flags.js'
import { brokenBy } from '../parsers/free-text.js'
import type { ParsedOutput, Tool, ToolOutput } from '../tool.js'

const VALUED =
  /^(-[cfo]|--(config|env|ext|global|parser|parser-options|plugin|rule|rulesdir|resolve-plugins-relative-to|fix-type|ignore-(path|pattern)|max-warnings|format|output-file|cache-(file|location|strategy)|report-unused-(disable-directives-severity|inline-configs)|flag|concurrency|suppress-rule|suppressions-location))$/
// Its own count of warnings would include the notices about ignored files, which a folder argument never draws.
const REPLACED =
  /^(-[fo]|--(fix.*|format|output-file|cache.*|max-warnings|color|no-warn-ignored|suppress-(all|rule)|prune-suppressions))$/

export const eslintArguments = (words: readonly string[]): Arguments =>
  splitArguments(words, (flag) => VALUED.test(flag))

const Message = z.object({
  ruleId: z.string().nullish(),
  severity: z.number(),
  message: z.string(),
  line: z.number().nullish(),
  endLine: z.number().nullish(),
  column: z.number().nullish(),
  fatal: z.boolean().optional(),
})
const Report = z.array(z.object({ filePath: z.string(), messages: z.array(Message) }))

const isIgnoredNotice = ({ ruleId, message }: z.infer<typeof Message>): boolean =>
  !ruleId && message.startsWith('File ignored')

function read(output: ToolOutput, maxWarnings: number): ParsedOutput {
  const { code, report } = output
  if (code > 1 || report === undefined) return brokenBy(output)
  const linted = Report.parse(JSON.parse(report)).filter(({ messages }) => !messages.some(isIgnoredNotice))
  const messages = linted.flatMap(({ filePath, messages }) => messages.map((message) => ({ filePath, ...message })))
  const tooMany = maxWarnings >= 0 && messages.filter(({ severity }) => severity === 1).length > maxWarnings
  const problems = messages.map(({ filePath, ruleId, severity, message, line, endLine, column, fatal }) => ({
    path: filePath,
    line: line || undefined,
    endLine: endLine || undefined,
    column: column || undefined,
    rule: ruleId ?? (fatal ? 'syntax' : 'directive'),
    message,
    warning: severity === 1 && !tooMany,
  }))
  return { problems, ...(linted.length === 0 && report !== '[]' && { skipped: 'ESLint ignores the changed files.' }) }
}

export function eslint(args: Arguments, understands: Tool['understands']): Tool {
  const flags = flagsWithout(args, REPLACED)
  const maxWarnings = Number(valuesOf(args, '--max-warnings').at(-1) ?? -1)
  return {
    name: 'eslint',
    install: 'npm install --save-dev eslint',
    understands,
    readsBuilds: true,
    check: ({ files, report }) => [...flags, '--format=json', `--output-file=${report}`, ...files],
    fix: ({ files }) => [...flags, '--fix', ...files],
    read: (output) => read(output, maxWarnings),
  }
}
