// Reads cargo's --message-format=json.
import { liesIn } from '../checkout.js'
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { broken } from '../parsers/free-text.js'
import { COMPILE_ERROR, distinct, jsonLines } from '../parsers/located-output.js'
import { gist } from '../parsers/text/failed-test.js'

interface Span {
  file_name: string
  line_start: number
  line_end: number
  column_start: number
  is_primary: boolean
  label: string | null
  expansion: { span: Span } | null
}

export interface Diagnostic {
  level: string
  message: string
  code: { code: string } | null
  spans: Span[]
  children?: { message: string }[]
}

interface CargoMessage {
  reason?: string
  target?: { src_path: string }
  message?: Diagnostic
}

/** A problem inside another crate's macro belongs where the macro is used. */
const ownSpan = (span: Span, cwd: string): Span =>
  span.expansion && (!liesIn(cwd, span.file_name) || span.file_name.startsWith('<'))
    ? ownSpan(span.expansion.span, cwd)
    : span

export function compilerProblems(
  stdout: string,
  cwd: string,
  isDenied?: (warning: Diagnostic, target: string) => boolean,
): Problem[] {
  const problems = jsonLines<CargoMessage>(stdout).flatMap(({ reason, target, message: said }): Problem[] => {
    if (reason !== 'compiler-message' || !said || !/^(error|warning)/.test(said.level)) return []
    const primary = said.spans.find(({ is_primary }) => is_primary)
    if (!primary && /^aborting due to|warnings? emitted$/.test(said.message)) return []
    const span = primary && ownSpan(primary, cwd)
    const warning = said.level === 'warning' && !isDenied?.(said, target?.src_path ?? '')
    return [
      {
        ...(span && { path: span.file_name, line: span.line_start, endLine: span.line_end, column: span.column_start }),
        rule: said.code?.code ?? (warning ? 'warning' : COMPILE_ERROR),
        message: primary?.label ? `${said.message}: ${primary.label}` : said.message,
        ...(warning && { warning }),
      },
    ]
  })
  return distinct(problems)
}

/** A failure that is not the compiler's is cargo's own: a manifest, the lockfile, a build script, the network. */
export function cargoResult({ code, stderr }: ToolOutput, problems: Problem[]): ParsedOutput {
  if (code === 0 || problems.some(({ warning }) => !warning)) return { problems }
  const reason = gist(stderr.slice(Math.max(0, stderr.search(/^error/m)))) || `exit ${code}`
  return { problems, outcome: broken(reason) }
}
