// Reads cargo's --message-format=json.
import { basename, dirname, join } from 'node:path'
import { filesUnder, liesIn, textAt } from '../checkout.js'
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
  package_id?: string
  filenames?: string[]
  target?: { src_path: string; kind?: string[] }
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
  const stale = /^error: .*(lock ?file|Cargo\.lock).*--locked was passed/m.test(stderr)
  const message = 'Cargo.lock is out of step with the manifests. Run `cargo update --workspace`, and commit it.'
  if (stale)
    return { problems: [{ path: 'Cargo.lock', rule: 'stale-lockfile', message }], outcome: { type: 'stopped-early' } }
  const reason = gist(stderr.slice(Math.max(0, stderr.search(/^error/m)))) || `exit ${code}`
  return { problems, outcome: broken(reason) }
}

export const failsToCompile = ({ rule, warning }: Problem): boolean =>
  !warning && (rule === COMPILE_ERROR || /^E\d+$/.test(rule))

/** Beside each artifact, rustc lists the files that it read. Undefined if such a list is missing. */
export function compiledFiles(stdout: string, cwd: string): string[] | undefined {
  const local = jsonLines<CargoMessage>(stdout).filter(
    ({ reason, package_id }) => reason === 'compiler-artifact' && package_id?.includes('path+file:'),
  )
  const lists = local.map(({ filenames = [], target }) => {
    const candidates = filenames.flatMap((file) => {
      if (target?.kind?.includes('custom-build'))
        return filesUnder(cwd, dirname(file)).filter((one) => one.endsWith('.d'))
      const stem = basename(file).replace(/\.\w+$/, '')
      return [stem, stem.replace(/^lib/, '')].map((name) => join(dirname(file), `${name}.d`))
    })
    return candidates.flatMap((path) => textAt(cwd, path) ?? []).join('\n')
  })
  if (lists.includes('')) return undefined
  const words = lists.flatMap((list) => list.split(/(?<!\\)\s+/)).filter((word) => word.endsWith('.rs'))
  return [...new Set(words)].map((word) => word.replaceAll('\\ ', ' '))
}
