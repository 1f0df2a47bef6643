// PHP_CodeSniffer is both checks: what phpcbf can mend is formatting, and the rest is lint.

import * as z from 'zod'
import { quote } from '../../system/shell.js'
import { brokenBy } from '../parsers/free-text.js'
import type { ParsedOutput, Tool, ToolOutput } from '../tool.js'

const Message = z.object({
  message: z.string(),
  source: z.string(),
  line: z.number(),
  column: z.number(),
  fixable: z.boolean(),
})
const Report = z.object({ files: z.record(z.string(), z.object({ messages: z.array(Message) })) })

function read(output: ToolOutput, fixable: boolean): ParsedOutput {
  const { code, report } = output
  if (!report?.trim())
    return code === 0 ? { problems: [], skipped: 'phpcs excludes the changed files.' } : brokenBy(output)
  const files = Object.entries(Report.parse(JSON.parse(report)).files)
  const all = files.flatMap(([path, { messages }]) => messages.map((message) => ({ path, ...message })))
  const problems = all
    .filter((one) => one.fixable === fixable)
    .map(({ path, line, column, source, message }) => ({
      path,
      line: line || undefined,
      column: column || undefined,
      rule: source,
      message,
      warning: code === 0,
    }))
  return {
    problems,
    harmlessExit: all.length > 0,
    ...(files.length === 0 && { skipped: 'phpcs excludes the changed files.' }),
  }
}

export function phpcs(
  flags: readonly string[],
  understands: Tool['understands'],
  phpcbf?: string,
): Record<'formatter' | 'linter', Tool> {
  const shared = {
    install: 'composer require --dev squizlabs/php_codesniffer',
    understands,
    check: ({ files, report }) => ['-q', '--no-cache', `--report-json=${report}`, ...flags, ...files],
  } satisfies Partial<Tool>
  const line = (files: readonly string[]): string =>
    [phpcbf ?? '', '--no-cache', ...flags, ...files].map((word) => quote(word)).join(' ')
  return {
    formatter: {
      ...shared,
      name: 'phpcs fixable',
      read: (output) => read(output, true),
      ...(phpcbf && { fix: ({ files }) => line(files) }),
    },
    linter: { ...shared, name: 'phpcs', read: (output) => read(output, false) },
  }
}
