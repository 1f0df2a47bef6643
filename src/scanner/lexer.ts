// Tells a file's code from its comments and strings. It needs no grammar, so it is quick and covers every language.
import { LANGUAGE_NAMES, type LanguageName } from '../types/language-names.js'
import { extensionOf } from '../types/paths.js'

export interface LexedFile {
  path: string
  language?: LanguageName
  text: string
  /** The text, with comments and the insides of strings blanked. */
  code: string
  /** The text, with all but comments blanked. */
  comments: string
}

const SLASHES = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))`
const HASH = '#.*'
const until = (close: string): string => `[^]*?(?:${close}|$(?![^]))`
/** A string that ends with its line at the latest, so that a stray quote costs one line. */
const line = (quote: string): string => String.raw`${quote}(?:\\[^]|[^\\\n${quote}])*${quote}?`
const block = (quote: string): string => String.raw`${quote}(?:\\[^]|[^\\])*?(?:${quote}|\\?$(?![^]))`
const CHARACTER = String.raw`'(?:\\.\w{0,5}|[^\\'\n])'`
const REGEX = String.raw`\/(?<=(?:^|[(,=:[!&|?;{~]|=>|\breturn|\bwhen)[ \t]{0,20}.)(?:\\.|\[(?:\\.|[^\\\]\n]){0,100}\]|[^\\/[\n]){1,300}\/`
const TEMPLATE = String.raw`\x60(?:\\[^]|\$\{(?:[^{}\x60]|\x60[^\x60]{0,500}\x60){0,500}\}|[^\\\x60])*\x60?`
const heredoc = (start: string): string =>
  String.raw`${start}["']?(?<tag>[A-Z_]\w*)\b${until(String.raw`^[ \t]*\k<tag>\b`)}`

const SYNTAX: Record<LanguageName, { extensions: string; comment: string; strings: string[] }> = {
  javascript: {
    extensions: 'js jsx mjs cjs ts tsx mts cts vue svelte',
    comment: SLASHES,
    strings: [line('"'), line("'"), TEMPLATE, REGEX],
  },
  python: { extensions: 'py pyi', comment: HASH, strings: [block('"""'), block("'''"), line('"'), line("'")] },
  go: { extensions: 'go', comment: SLASHES, strings: [line('"'), CHARACTER, `\`${until('`')}`] },
  rust: {
    extensions: 'rs',
    comment: SLASHES,
    strings: [String.raw`\bb?r(?<fence>#{0,9})"${until(String.raw`"\k<fence>`)}`, block('"'), CHARACTER],
  },
  ruby: {
    extensions: 'rb rake',
    comment: `${HASH}|^=begin${until('^=end')}`,
    strings: [
      heredoc('<<[~-]'),
      line('"'),
      line("'"),
      REGEX,
      String.raw`%[qQwWi](?:\(${until('\\)')}|\[${until('\\]')}|\{${until('\\}')})`,
    ],
  },
  java: { extensions: 'java', comment: SLASHES, strings: [block('"""'), line('"'), CHARACTER] },
  php: { extensions: 'php', comment: `${SLASHES}|#(?!\\[).*`, strings: [heredoc('<<<'), block('"'), block("'")] },
  csharp: {
    extensions: 'cs',
    comment: SLASHES,
    strings: [`"""${until('"""')}`, '@\\$?"(?:""|[^"])*"?', line('"'), CHARACTER],
  },
  kotlin: { extensions: 'kt kts', comment: SLASHES, strings: [`"""${until('"""')}`, line('"'), CHARACTER] },
  swift: { extensions: 'swift', comment: SLASHES, strings: [block('"""'), line('"')] },
}

/** Larger files are generated, and only conflict markers are looked for in them. */
export const MAX_REVIEWED_KB = 1024

const blank = (text: string): string => text.replace(/[^\r\n]+/g, (run) => ' '.repeat(run.length))

export function lexFile(path: string, text: string): LexedFile {
  const extension = extensionOf(path).slice(1)
  const language = LANGUAGE_NAMES.find((name) => SYNTAX[name].extensions.split(' ').includes(extension))
  if (!language || text.length > MAX_REVIEWED_KB * 1024) return { path, text, code: text, comments: '' }

  const { comment, strings } = SYNTAX[language]
  let [code, comments, next] = ['', '', 0]
  for (const { 0: token, index, groups } of text.matchAll(
    new RegExp(`(?<comment>${comment})|${strings.join('|')}`, 'gm'),
  )) {
    const between = text.slice(next, index)
    const blanked = blank(token)
    code += between + (groups?.comment ? blanked : blanked.replace(/^ /, '"').replace(/ $/, '"'))
    comments += blank(between) + (groups?.comment ?? blanked)
    next = index + token.length
  }
  return { path, language, text, code: code + text.slice(next), comments: comments + blank(text.slice(next)) }
}

/** The text with its comments blanked and its strings kept. Every offset stays the same. */
export function withoutComments({ text, comments }: LexedFile): string {
  let [kept, next] = ['', 0]
  for (const { 0: word, index } of comments.matchAll(/\S+/g)) {
    kept += text.slice(next, index) + ' '.repeat(word.length)
    next = index + word.length
  }
  return kept + text.slice(next)
}
