// The shapes in which compilers, linters and formatters print a problem.
import { MAX_PROBLEMS, type Problem, UNFORMATTED } from '../../parsed-output.js'
import { asPath, framesIn, isLibrary } from './frames.js'

interface Shape {
  /** Its named groups are those of `Parts`. */
  pattern: RegExp
  /** For what stands on other lines. */
  around?(lines: readonly string[], at: number): Parts | undefined
}

type Parts = Partial<Record<'path' | 'line' | 'column' | 'level' | 'rule' | 'message', string>>

const FILE = String.raw`(?<path>(?:file:\/\/\/?)?(?:[A-Za-z]:[\\/])?[^\s:"<>|][^:"<>|]*?(?:\.[A-Za-z][\w+-]*|file|\w\/[A-Za-z][\w-]*))`
const PLACE = String.raw`${FILE}:(?<line>\d+)(?::(?<column>\d+))?`
const shape = (source: string, around?: Shape['around']): Shape => ({ pattern: new RegExp(source), around })

const REACH = 12
const first = (lines: readonly string[], pattern: RegExp): Parts | undefined =>
  lines.map((line) => pattern.exec(line)?.groups).find(Boolean)
const below = (pattern: RegExp) => (lines: readonly string[], at: number) =>
  first(lines.slice(at + 1, at + REACH), pattern)
const above = (pattern: RegExp) => (lines: readonly string[], at: number) =>
  first(lines.slice(Math.max(0, at - 2), at).reverse(), pattern)
const unformatted = (): Parts => ({ rule: UNFORMATTED, message: 'Not formatted.' })

/** Python names the error under the last frame, which may lie in a library. */
function traceback(lines: readonly string[], at: number): Parts | undefined {
  let start = at
  while (lines[start - 1]?.startsWith('  ') || lines[start - 1]?.startsWith('***   File')) start--
  const trace = lines.slice(start, at).map((line) => line.replace(/^\*\*\*/, ''))
  const [frame] = framesIn(trace.filter((line) => /^\s*File "/.test(line)).join('\n'))
  return frame && { path: frame.path, line: String(frame.line) }
}

/** Ruby names the error on the innermost frame, which may lie in a library. */
function backtrace(lines: readonly string[], at: number): Parts | undefined {
  const [frame] = framesIn(lines.slice(at, at + REACH).join('\n'))
  return frame && { path: frame.path, line: String(frame.line) }
}

const SHAPES: readonly Shape[] = [
  // Prettier, Black and Ruff.
  shape(String.raw`^\[error\] ${FILE}: (?<message>.*) \((?<line>\d+):(?<column>\d+)\)$`),
  shape(String.raw`^(?:\[warn\]|[Ww]ould reformat:?) ${FILE}$`, unformatted),
  // A formatter's diff.
  shape(String.raw`^--- ${FILE}(?:\t.*)?$`, (lines, at) =>
    lines[at + 1]?.startsWith('+++ ') ? unformatted() : undefined,
  ),
  // isort and rustfmt.
  shape(`^ERROR: ${FILE} Imports are incorrectly sorted`, unformatted),
  shape(String.raw`^Diff in ${FILE}(?::\d+| at line \d+):$`, unformatted),
  // Biome.
  shape(`^${FILE} format ━`, unformatted),
  shape(String.raw`^${PLACE} (?<rule>[\w/]+) .*━$`, below(/^\s+(?<level>[×✖!⚠iℹ]) (?<message>.+)/)),
  // tsc and MSBuild; Maven; PHP.
  shape(String.raw`^\s*${FILE}\((?<line>\d+)(?:,(?<column>\d+))?[\d,]*\): ?(?<message>.+)`),
  shape(String.raw`^\[(?<level>ERROR|WARNING)\] ${FILE}:\[(?<line>\d+)(?:,(?<column>\d+))?\] (?<message>.+)`),
  shape(String.raw`^(?:PHP )?(?:Parse|Fatal) error: +(?<message>.+) in ${FILE} on line (?<line>\d+)$`),
  // Ruby.
  shape(String.raw`:in [\x60'][^']*': ${PLACE}: (?<message>syntax error.*)`),
  shape(String.raw`:\d+:in [\x60'][^']*': (?<message>.+ \([\w:]+\))$`, backtrace),
  // rustc and Ruff put the place under the message, as does esbuild. Node puts it above.
  shape(String.raw`^\s*--> ${PLACE}$`, above(/^(?<message>\S.*)/)),
  shape(String.raw`^\s+${PLACE}:$`, above(/\[(?<level>ERROR|WARNING)\] (?<message>.+)/)),
  shape(`^${PLACE}$`, below(/^(?<message>\w*Error\b.*)/)),
  shape(String.raw`^(?<message>[\w.]*(?:Error|Exception)\b.*)`, traceback),
  shape(
    String.raw`^\s*(?!at |from )(?:\[?(?<level>ERROR|WARN(?:ING)?|[ew](?=:))[\]:] )?${PLACE}(?::? -|:|) +(?<message>\S.*)`,
  ),
  shape(String.raw`^${PLACE}:(?!in )(?<message>[^\d\s].*)`),
]

const STYLISH_FILE = new RegExp(String.raw`^\s{0,2}${FILE}(?::\d+:\d+)?$`)
const STYLISH_ROW =
  /^\s+(?:(?<mark>[✖⚠]) +)?(?<line>\d+):(?<column>\d+) +(?:(?<level>error|warning|[✖⚠]) +)?(?<rest>\S.*)/

/** ESLint's table, and XO's and Stylelint's: rows under a file's name. */
function stylishRow(text: string, path: string | undefined): Parts | undefined {
  const row = path === undefined ? undefined : STYLISH_ROW.exec(text)?.groups
  const level = row?.level ?? row?.mark
  if (!row || !level) return undefined
  const [message, rule] = (row.rest ?? '').split(/ {2,}/)
  return { path, line: row.line, column: row.column, level, message, rule }
}

const LABEL = /^(?<level>(?:fatal )?error|warning|note|info|help)(?:\[(?<bracketed>[\w-]+)\]| (?<code>[A-Z]+\d+))?: +/i
const RULE = /^(?:[CWEFR]: (?:\[\w+\] )?)?([A-Z]+\d+|[A-Z]\w+\/[\w/]+):? |\s[[(]([a-z@][\w@/]*[-/][\w/-]+)[\])]$/
const MILD = /^(w|warn|warning|note|info|help|[!⚠iℹ])$/i

function toProblem({ path, line, column, level, rule, message }: Parts): Problem | undefined {
  if (!path || !message || isLibrary(path)) return undefined
  // Newer versions of Ruff print this as a diagnostic.
  if (message.startsWith('unformatted: ')) return { path: asPath(path), rule: UNFORMATTED, message: 'Not formatted.' }
  const label = LABEL.exec(message)
  const text = message.slice(label?.[0].length).trim()
  const named = RULE.exec(text)
  const warning = MILD.test(level ?? label?.groups?.level ?? '')
  return {
    path: asPath(path),
    line: Number(line) || undefined,
    column: Number(column) || undefined,
    rule: rule ?? label?.groups?.code ?? label?.groups?.bracketed ?? named?.[1] ?? named?.[2] ?? 'problem',
    message: text || message,
    ...(warning && { warning }),
  }
}

function partsAt(lines: readonly string[], at: number): Parts | undefined {
  for (const { pattern, around } of SHAPES) {
    const groups = pattern.exec(lines[at] ?? '')?.groups
    const rest = groups && (around ? around(lines, at) : {})
    if (rest) return { ...groups, ...rest }
  }
  return undefined
}

/** Every problem that these lines name with a file, once each. Reading ends one past the limit. */
export function diagnosticsIn(lines: readonly string[]): Problem[] {
  const found = new Map<string, Problem>()
  let heading: string | undefined
  for (const [at, text] of lines.entries()) {
    const parts = stylishRow(text, heading) ?? partsAt(lines, at)
    if (!parts) heading = STYLISH_FILE.exec(text)?.groups?.path ?? heading
    const problem = parts && toProblem(parts)
    if (problem) found.set(JSON.stringify(problem), problem)
    if (found.size > MAX_PROBLEMS) break
  }
  return [...found.values()]
}
