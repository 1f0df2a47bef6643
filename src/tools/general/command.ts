// A shell line, from a `*_command` setting or a task in the config file.
import { parseShell } from '../../system/shell-line.js'
import { isFileCheck } from '../../types/check-names.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { broken } from '../parsers/free-text.js'
import type { Call, Tool } from '../tool.js'
import { derivedFix } from './derived-fix.js'
import { fillPlaceholders } from './placeholders.js'
import { parseShellOutput } from './shell-output.js'

const REPORT_PARSERS = {
  sarif: async () => (await import('../parsers/sarif.js')).parseSarif,
  junit: async () => (await import('../parsers/junit.js')).parseJunit,
  checkstyle: async () => (await import('../parsers/checkstyle.js')).parseCheckstyle,
}

export interface CommandOptions {
  /** A shell line that mends what the command reports. */
  fix?: string
  /** Default: `text`. A report is read from `{report}` if the line has it, else from standard output. */
  output?: 'text' | keyof typeof REPORT_PARSERS
}

async function parse(output: ToolOutput, call: Call<CommandOptions | undefined>): Promise<ParsedOutput> {
  const { line = '', options } = call
  const format = options?.output ?? 'text'
  const toFile = line.includes('{report}')
  const report = toFile ? output.report : output.stdout
  const missing = { problems: [], outcome: broken(`it wrote no report to ${toFile ? '{report}' : 'standard output'}`) }
  if (format === 'text') {
    if (report === undefined) return missing
    return parseShellOutput(toFile ? { ...output, stdout: `${report}\n${output.stdout}` } : output, line, call)
  }
  if (!report?.trim()) return missing
  const parsed = (await REPORT_PARSERS[format]())(report)
  // Many linters exit non-zero for any finding, but in a report only errors block.
  const onlyInforms = !parsed.outcome && parsed.problems.length > 0 && parsed.problems.every(({ warning }) => warning)
  if (output.code !== 0 && onlyInforms) return { ...parsed, outcome: { type: 'harmless-exit' } }
  // A runner that failed before its first test writes a report with none.
  return output.code !== 0 && parsed.outcome?.type === 'skipped' ? { problems: [] } : parsed
}

export const command: Tool<CommandOptions | undefined> = {
  ecosystem: 'general',
  id: 'command',
  kind: 'linter',
  program: [],
  install: 'install what the command runs',
  configure({ line = '', check, options }, { installFor }) {
    const own = options as CommandOptions | undefined
    const fix = own?.fix === undefined && check && isFileCheck(check) ? derivedFix(line) : undefined
    const ownInstall = installFor(parseShell(line).flatMap(({ calls }) => calls))
    return { ...(fix && { options: { ...own, fix }, canFix: true }), ...(ownInstall && { ownInstall }) }
  },
  command: (call) => fillPlaceholders(call.line ?? '', call),
  fix: (call) => fillPlaceholders(call.options?.fix ?? call.line ?? '', call),
  parse,
}
