// Skips, suppressions and leftovers: things that one line shows.
import { splitLines } from '../../change/lines.js'
import type { RawFinding, Severity } from '../../types/finding.js'
import { isTest } from '../file-roles.js'
import type { LexedFile } from '../lexer.js'
import { lineFinder } from '../line-index.js'
import type { Moves } from '../moves.js'
import { pairUp } from '../pairing.js'
import { patternsFor } from './patterns.js'
import { type ReviewRule, reviewFinding } from './rules.js'

interface Marker {
  rule: ReviewRule
  path: string
  line: number
  /** What matched, without its layout. */
  word: string
  /** Its line and, when it stands alone there, the next: what it applies to. */
  context: string
  severity?: Severity
}

const SAYS: Partial<Record<ReviewRule, string>> = {
  'skipped-test': 'keeps a test from counting',
  'focused-test': 'turns the other tests off',
  'new-suppression': 'turns a check off',
  'swallowed-error': 'swallows an error',
  'debugger-statement': 'is left over from debugging',
  'conflict-marker': 'starts a merge conflict that was not resolved',
}
const CONDITION = /(?<![\w.])(?:if|elif|elsif|else|unless|case|when|guard|except|catch|rescue)\b/

/** Only the outer markers: a row of `=` also underlines a heading. */
function conflicts({ path, text }: LexedFile): Marker[] {
  if (!/^(?:<{7}|>{7}) /m.test(text) || /\.(?:diff|patch|rej|snap)$/.test(path)) return []
  const marks: Marker[] = []
  let [open, fenced] = [false, false]
  for (const [index, line] of splitLines(text).entries()) {
    if (/\.(?:md|mdx|markdown)$/.test(path) && !open && /^(?:```|~~~)/.test(line)) fenced = !fenced
    const word = fenced ? undefined : /^(?:<{7}|>{7})(?= \S)/.exec(line)?.[0]
    if (!word) continue
    if (word.startsWith('<') || !open)
      marks.push({ rule: 'conflict-marker', path, line: index + 1, word, context: line })
    open = word.startsWith('<')
  }
  return marks
}

function marksIn(source: LexedFile): Marker[] {
  const { path, language, text, code, comments } = source
  // In source code a marker inside a string is a test's fixture.
  const marks = conflicts({ ...source, text: code })
  if (!language) return marks
  const [lineOf, lines, codeLines] = [lineFinder(text), splitLines(text), splitLines(code)]
  const at = (all: string[], line: number): string => (all[line - 1] ?? '').slice(0, 300).trim()
  const subjectOf = (line: number): number =>
    line +
    1 +
    Math.max(
      0,
      codeLines.slice(line, line + 9).findIndex((next) => /^\s*[^\s@#[]/.test(next)),
    )
  // RSpec's and Minitest's helpers configure coverage, which has a `skip` of its own.
  const inTest = isTest(path) && !path.endsWith('_helper.rb')
  for (const { rule, match, in: layer, testsOnly, severity } of patternsFor(language)) {
    if (testsOnly && !inTest) continue
    for (const { 0: found, index } of (layer ? comments : code).matchAll(match)) {
      const line = lineOf(index)
      if (rule === 'swallowed-error' && (inTest || isExplained(source, index, index + found.length))) continue
      // In a test it asserts that the types refuse the next line.
      if (inTest && found.endsWith('@ts-expect-error')) continue
      const standsAlone = /^(?:$|[@#[]|catch|\} catch|except|rescue)/.test(at(codeLines, line))
      const guarded =
        rule === 'skipped-test' &&
        (CONDITION.test(at(codeLines, line)) || (CONDITION.test(at(codeLines, line - 1)) && !standsAlone))
      marks.push({
        rule,
        path,
        line,
        word: found
          .replace(/\s+/g, ' ')
          .replace(/^[=\s]+|[("\s]+$/g, '')
          .slice(0, 80),
        context:
          at(lines, line) + (standsAlone ? at(lines, rule === 'swallowed-error' ? line - 1 : subjectOf(line)) : ''),
        severity: guarded ? 'low' : severity,
      })
    }
  }
  return marks
}

/** Whether a comment in the handler, or after it on its last line, gives a reason. */
function isExplained({ comments }: LexedFile, start: number, end: number): boolean {
  const said = comments.slice(start, end) + (comments.slice(end, end + 200).split('\n', 1)[0] ?? '')
  return /[a-z]/i.test(said.replace(/\b(?:TODO|FIXME|noqa|nosec|nolint|pylint)\b.*/g, ''))
}

/** The marks that the change brought in: not those that it moved, or whose line it edited. */
export function newMarks(before: readonly LexedFile[], after: readonly LexedFile[], moves: Moves): RawFinding[] {
  const now = after.flatMap(marksIn)
  if (now.length === 0) return []
  const key = ({ rule, word }: Marker, ...place: unknown[]): string => JSON.stringify([rule, word, ...place])
  const kept = pairUp(before.flatMap(marksIn), now, [
    {
      key: (mark, side) => key(mark, moves.baseLine(mark, side)),
    },
    { key: (mark) => key(mark, mark.context) },
    {
      key: (mark, side) => key(mark, moves.baseFile(mark, side)),
      accepts: (old, mark) => moves.replaces(mark.path, mark.line, old.line),
    },
  ])
  return now
    .filter((mark) => !kept.has(mark))
    .map(({ rule, path, line, word, context, severity }) =>
      reviewFinding(rule, {
        path,
        line,
        message: `\`${word}\` ${SAYS[rule]}.`,
        anchor: context,
        ...(severity && { severity }),
      }),
    )
}
