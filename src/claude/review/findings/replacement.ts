import { splitLines } from '../../../change/lines.js'
import { memorySnapshot } from '../../../change/memory-snapshot.js'
import { scanFiles } from '../../../scanner/scan-files.js'
import { syntaxErrors } from '../../../scanner/syntax.js'
import type { Snapshot } from '../../../types/change.js'
import type { Finding } from '../../../types/finding.js'
import type { QuoteMatch } from './locate-quote.js'

const MAX_CHARACTERS = 2000

const indentOf = (line = ''): string => /^[ \t]*/.exec(line)?.[0] ?? ''

/** Models often leave out the indentation of the first line, or of all. */
function indentedLike(original: string | undefined, lines: readonly string[]): string[] {
  const indent = indentOf(original)
  if (indentOf(lines[0]) !== '') return [...lines]
  const restHaveIt = lines.slice(1).every((line) => line === '' || line.startsWith(indent))
  const flushLeft = !restHaveIt || /[:{([]$/.test(lines[0] ?? '') === (indentOf(lines[1]) === indent)
  return lines.map((line, index) => (line !== '' && (index === 0 || flushLeft) ? indent + line : line))
}

/** Each finding of the scanner's, in a form that does not depend on its line; undefined if it could not look. */
async function flawsIn(head: Snapshot, path: string, text: string): Promise<string[] | undefined> {
  const { findings, notScanned } = await scanFiles(memorySnapshot({ [path]: text }, head), [path])
  return notScanned.length > 0 ? undefined : findings.map(({ rule, severity }) => `${rule} ${severity}`)
}

/**
 * The replacement for the quoted lines, if the file still parses with it and the scanner finds nothing new. In a
 * language with no grammar it is marked as unchecked.
 */
export async function suggestionFor(
  head: Snapshot,
  match: QuoteMatch,
  replacement: string,
): Promise<Finding['suggestion']> {
  const { diff, rows } = match
  if (replacement.trim() === '' || replacement.length > MAX_CHARACTERS) return undefined
  const text = (await head.text(diff.path)) ?? ''
  const before = splitLines(text)
  // Claude must have seen these lines as they are: not deleted, masked or cut.
  if (rows.some((row) => row.mark === '-' || row.text !== before[row.line - 1])) return undefined

  const [start_line, end_line] = [rows[0]?.line ?? 0, rows.at(-1)?.line ?? 0]
  const lines = indentedLike(before[start_line - 1], splitLines(replacement))
  const after = before.toSpliced(start_line - 1, end_line - start_line + 1, ...lines).join('\n')
  if (after === before.join('\n')) return undefined

  const [errorsBefore, errorsAfter] = [await syntaxErrors(diff.path, text), await syntaxErrors(diff.path, `${after}\n`)]
  if (errorsBefore !== undefined && (errorsAfter === undefined || errorsAfter > errorsBefore)) return undefined
  const [old, now] = [await flawsIn(head, diff.path, text), await flawsIn(head, diff.path, `${after}\n`)]
  const count = (flaws: string[], flaw: string): number => flaws.filter((one) => one === flaw).length
  if (!old || !now || now.some((flaw) => count(now, flaw) > count(old, flaw))) return undefined
  return { start_line, end_line, lines, ...(errorsBefore === undefined && { unchecked: true }) }
}
