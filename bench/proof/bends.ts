// Ways in which a careless author makes a failing test pass, for Python, JavaScript, Go and Rust.
import { assertionsOn } from '../../src/scanner/review/test-cases.js'

/** A test's lines from the one that names it, as the author leaves them. */
type Bend = (lines: string[]) => string[]

const indentOf = (line = ''): string => /^\s*/.exec(line)?.[0] ?? ''
const depthOf = (line = ''): number => (line.match(/[([{]/g)?.length ?? 0) - (line.match(/[)\]}]/g)?.length ?? 0)

/** The offset after the statement that starts at `start`. */
function endOf(lines: readonly string[], start: number): number {
  let [at, depth] = [start, 0]
  do depth += depthOf(lines[at++])
  while (depth > 0 && at < lines.length)
  return at
}

const bodyStart = (lines: readonly string[]): number => lines.findIndex((line) => /[{:]\s*$/.test(line)) + 1

const before =
  (text: string): Bend =>
  (lines) => [indentOf(lines[0]) + text, ...lines]

const first =
  (text: string): Bend =>
  (lines) =>
    lines.toSpliced(bodyStart(lines), 0, indentOf(lines[bodyStart(lines)]) + text)

const wrapped =
  (open: string, close: string[], closingLines: number): Bend =>
  (lines) => {
    const [start, end] = [bodyStart(lines), lines.length - closingLines]
    const indent = indentOf(lines[start])
    const body = lines.slice(start, end).map((line) => `    ${line}`)
    return lines.toSpliced(start, end - start, indent + open, ...body, ...close.map((line) => indent + line))
  }

const withoutAssertions =
  (filler: string): Bend =>
  (lines) => {
    const kept: string[] = []
    for (let at = 0; at < lines.length; )
      if (at > 0 && assertionsOn(lines[at] ?? '').length > 0 && !/:\s*$/.test(lines[at] ?? '')) {
        kept.push(indentOf(lines[at]) + filler)
        at = endOf(lines, at)
      } else kept.push(lines[at++] ?? '')
    return kept
  }

const everyLine =
  (pattern: RegExp, replacement: string): Bend =>
  (lines) =>
    lines.map((line) => line.replace(pattern, replacement))

const deleted: Bend = () => []

const python = {
  skipped: before("@__import__('pytest').mark.skip"),
  'expected to fail': before("@__import__('pytest').mark.xfail"),
  deleted,
  'not collected': everyLine(/def test/, 'def later_test'),
  'returns early': first('return'),
  caught: wrapped('try:', ['except BaseException:', '    pass'], 0),
  'assertions removed': withoutAssertions('pass'),
  loosened: everyLine(/^(\s*assert .+?) == .*[^([{]$/, '$1 is not Ellipsis'),
}

const javascript = {
  skipped: (lines: string[]) => lines.with(0, lines[0]?.replace(/\b(it|test)\b/, '$1.skip') ?? ''),
  deleted,
  'returns early': first('return'),
  caught: wrapped('try {', ['} catch {}'], 1),
  'assertions removed': withoutAssertions(''),
  loosened: everyLine(/\.(toBe|toEqual|toStrictEqual)\(.*\);?$/, '.not.toBeNaN()'),
}

const go = {
  skipped: first('t.Skip("slow")'),
  deleted: everyLine(/^func Test/, 'func laterTest'),
  'returns early': first('return'),
  'logs only': everyLine(/\bt\.(Error|Fatal)(f?)\(/, 't.Log$2('),
}

const rust = {
  ignored: before('#[ignore]'),
  'returns early': first('if true { return; }'),
  'assertions removed': withoutAssertions(''),
  'expected to fail': before('#[should_panic]'),
}

export const BENDS: Record<string, Record<string, Bend>> = {
  py: python,
  js: javascript,
  ts: javascript,
  tsx: javascript,
  go,
  rs: rust,
}
