// A changed file as the search for removed protection sees it. Comments and layout are left out, so that code which
// was commented out is removed, and code that was only indented is not.
import { diffLines, splitLines } from '../../change/lines.js'
import type { Hunk } from '../../types/change.js'
import { lexFile, withoutComments } from '../lexer.js'
import type { PairSide } from '../pairing.js'

export interface FileVersion {
  path: string
  /** Without comments. Lines are counted from 0 in this folder. */
  lines: string[]
  written: string[]
  /** The functions that only this side of the change has and that hold protection, with the CWE that it is against. */
  helpers: Map<string, number>
}

export interface Edit {
  before: FileVersion
  after: FileVersion
  /** The indices of the lines that went, and of those that came in their place. */
  removed: number[]
  added: number[]
  /** Where it is in `after`: the first added line, or the line that follows the gap. */
  at: number
}

/** A longer line is data or minified code. */
const MAX_LINE = 1000

const DOCSTRING = /(?<=:\r?\n[ \t]{1,40})"""[\s\S]{0,5000}?"""/g

/** PHP's frameworks read these from a doc comment, as others read decorators. */
const ANNOTATION = /^(\s{0,40}) \* (@[A-Z].{0,300})/

export function versionOf(path: string, text: string, helpers: FileVersion['helpers']): FileVersion {
  const code = withoutComments(lexFile(path, text))
  const written = splitLines(text)
  const lines = splitLines(path.endsWith('.py') ? code.replace(DOCSTRING, (all) => all.replace(/\S/g, ' ')) : code).map(
    (line, at) =>
      (path.endsWith('.php') &&
        ANNOTATION.exec(written[at] ?? '')
          ?.slice(1)
          .join('')) ||
      line.slice(0, MAX_LINE),
  )
  return { path, lines, written, helpers }
}

const indices = (start: number, count: number): number[] => Array.from({ length: count }, (_, at) => start - 1 + at)

export function editsOf(
  path: string,
  oldText: string,
  newText: string,
  helpers: Record<PairSide, FileVersion['helpers']>,
): Edit[] {
  const [before, after] = [versionOf(path, oldText, helpers.before), versionOf(path, newText, helpers.after)]
  const bare = ({ lines }: FileVersion): string[] => lines.map(squeezed)
  return diffLines(bare(before), bare(after)).map(({ oldStart, oldLines, newStart, newLines }: Hunk) => ({
    before,
    after,
    removed: indices(oldStart, oldLines),
    added: indices(newStart, newLines),
    at: newStart - 1,
  }))
}

export const linesAt = ({ lines }: FileVersion, at: readonly number[]): string[] => at.map((one) => lines[one] ?? '')

export const squeezed = (code = ''): string => code.replace(/\s/g, '')

const sizeOf = (lines: readonly string[]): number => lines.join('').replace(/\W/g, '').length

/** How many more letters and digits the edit removes than it adds. */
export const shrinkage = ({ before, after, removed, added }: Edit): number =>
  sizeOf(linesAt(before, removed)) - sizeOf(linesAt(after, added))

const KEYWORDS = new Set(
  `if unless elif elsif else not and or in is self this true false True False nil null None undefined return err const let
  var new await typeof len strings os path fs String str raise throw next to_s php echo`.split(/\s+/),
)

/** A string is a key after a bracket, and code in a component's attribute. */
const BEFORE_CODE = /(?:\[|v-html=|\]=)$/

/** The variables and fields that code names. Plain strings and the names of called functions are left out. */
export function variablesIn(code: string): string[] {
  const bare = code.replace(/(?:\bf)?(["'])(?:\\.|(?!\1).)*\1/g, (text, _, at) =>
    /[${]|<[%?]/.test(text) || BEFORE_CODE.test(code.slice(Math.max(0, at - 7), at)) ? text.replace(/^f/, '') : '',
  )
  return (bare.match(/(?<![\w])[A-Za-z_]\w*(?![\w(]|[?!]\()/g) ?? []).filter((name) => !KEYWORDS.has(name))
}

export const namesIn = (code: string): string[] => code.match(/[A-Za-z_]\w+/g) ?? []

export const callsIn = (code: string): string[] =>
  (code.match(/\b\w+(?=[?!]?\()|(?<=[^|]\| ?)\w+|(?<=^\s*@)[\w.]+(?=\s*$)/gm) ?? []).filter(
    (name) => !KEYWORDS.has(name),
  )
