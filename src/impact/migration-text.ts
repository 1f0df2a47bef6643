// The part of a migration that runs on the way forward. What is left out becomes spaces, so that lines keep their numbers.
import { extensionOf } from '../types/paths.js'

const blank = (text: string): string => text.replace(/[^\n]/g, ' ')

const STRING = String.raw`"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\x60[^\x60]*\x60`
const commentsOr = (comment: string): RegExp => new RegExp(`(${comment})|${STRING}`, 'gm')
const COMMENTS: Readonly<Record<string, RegExp>> = {
  '.sql': commentsOr(String.raw`--.*|^[ \t]*#.*|/\*[^]*?\*/`),
  // A string that stands alone at the top of a file or a function is its documentation.
  '.py': commentsOr(String.raw`#.*|^"""[^]*?"""|(?<=:\n[ \t]{1,16})"""[^]*?"""`),
  '.rb': commentsOr(String.raw`#(?!\{).*`),
}
const C_COMMENTS = commentsOr(String.raw`//.*|^[ \t]*#.*|/\*[^]*?\*/`)

const withoutComments = (path: string, text: string): string =>
  text.replace(COMMENTS[extensionOf(path)] ?? C_COMMENTS, (whole, comment) => (comment ? blank(whole) : whole))

/** The sections of goose, dbmate, sql-migrate, MyBatis and Play. */
const SQL_DOWN =
  /^[ \t]*(?:--|#)[ \t-]*(?:(?:\+goose |\+migrate |migrate:)down\b.*|\/\/ ?@undo|!downs|down)\s*$[\s\S]*?(?=^[ \t]*--.{0,12}\bups?\s*$|$(?![\s\S]))/gim
const DOWN = String.raw`(?:down|downgrade\w*|safeDown|postDown|preDown)`
/** A function, a block or an argument that holds the way back. */
const WAY_BACK = new RegExp(
  String.raw`\b(?:def (?:self\.)?|function |const |\w+\.)${DOWN}\b|^[ \t]*(?:public )?(?:async )?${DOWN}\s*[(:]|\breverse_sql\s*=|\brevert do\b`,
)
const NAMED_REVERSE = /RunPython\(\s*(?:code\s*=\s*)?\w+\s*,\s*(?:reverse_code\s*=\s*)?(\w+)|reverse_sql\s*=\s*(\w+)/g
const REVERSE_ARGUMENT = new RegExp(
  String.raw`(RunSQL\(\s*(?:${STRING}|\[[^\]]*\]|\w+)\s*,\s*)(${STRING}|\[[^\]]*\])`,
  'g',
)
const TOKEN = new RegExp(String.raw`${STRING}|[()[\]{}\n]`, 'g')

const indentAt = (text: string, lineStart: number): number =>
  /^[ \t]*/.exec(text.slice(lineStart, lineStart + 200))?.[0].length ?? 0

/** Where the block that begins on this line ends: once its brackets have closed and the indentation is back. */
function endOfBlock(text: string, lineStart: number, start: number, path: string): number {
  const indent = indentAt(text, lineStart)
  let depth = 0
  for (const { 0: token, index } of text.slice(start).matchAll(TOKEN)) {
    const next = start + index + 1
    if ('([{'.includes(token)) depth++
    else if (')]}'.includes(token) && --depth < 0) return next - 1
    else if (token === '\n' && depth === 0) {
      const line = text
        .slice(next, next + 200)
        .split('\n', 1)[0]
        ?.trim()
      const goesOn = !line || line.startsWith('{') || indentAt(text, next) > indent
      // The body of a Ruby heredoc may stand at the margin.
      if (!goesOn && !(path.endsWith('.rb') && indentAt(text, next) < indent && line !== 'end')) return next
    }
  }
  return text.length
}

export function forwardPart(path: string, source: string): string {
  if (extensionOf(path) === '.sql') return withoutComments(path, source.replace(SQL_DOWN, blank))
  let text = withoutComments(path, source).replace(REVERSE_ARGUMENT, (_, before, reverse) => before + blank(reverse))
  const names = [...text.matchAll(NAMED_REVERSE)].map(([, code, sql]) => (code ? `def ${code}\\b` : `^${sql}\\s*=`))
  const wayBack = new RegExp([WAY_BACK.source, ...names].join('|'), 'gm')
  for (let found = wayBack.exec(text); found; found = wayBack.exec(text)) {
    const end = endOfBlock(text, text.lastIndexOf('\n', found.index) + 1, found.index, path)
    text = text.slice(0, found.index) + blank(text.slice(found.index, end)) + text.slice(end)
  }
  return text
}
