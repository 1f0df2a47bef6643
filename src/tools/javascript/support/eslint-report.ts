// The JSON report of ESLint, which XO writes too.
import * as z from 'zod'
import { once } from '../../../system/once.js'
import type { ParsedOutput } from '../../parsed-output.js'

const reportSchema = once(() => {
  const message = z.object({
    ruleId: z.string().nullish(),
    severity: z.number(),
    message: z.string(),
    line: z.number().nullish(),
    endLine: z.number().nullish(),
    column: z.number().nullish(),
    fatal: z.boolean().optional(),
  })
  return z.array(z.object({ filePath: z.string(), messages: z.array(message) }))
})

/** With more than `maxWarnings` warnings, they all block. */
export function parseEslintReport(report: string, maxWarnings: number): ParsedOutput & { linted: number } {
  const files = reportSchema().parse(JSON.parse(report))
  const isIgnored = ({ messages }: (typeof files)[number]): boolean =>
    messages.some(({ ruleId, message }) => !ruleId && message.startsWith('File ignored'))
  const linted = files.filter((file) => !isIgnored(file))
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
  return { problems, ignored: files.filter(isIgnored).map(({ filePath }) => filePath), linted: linted.length }
}
