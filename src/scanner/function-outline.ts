// Finds the function around a line by indentation alone, which works in every language and needs no parser.

export interface FunctionOutline {
  /** Empty at the top level. For a function with no name, its first line. */
  name: string
  /** Indices from 0: its first line, and the line after its last. */
  start: number
  end: number
}

const CONTROL =
  /^[\s})]*(?:if|else|elif|elsif|unless|for|foreach|while|switch|catch|try|with|return|case|when|match|synchronized|using|await|new)\b/
const NAMED = [
  /\b(?:def|fn|fun|function\*?|func(?: \([^)]*\))?) +&?(?:self\.)?([\w$]+[?!]?)/,
  /([\w$]+)["']?(?:: [\w.<>]+)? ?[=:] ?(?:async )?(?:function\b|\([^()]*(?:\)[^=]{0,60}=>|$)|\w+ =>)/,
  /^\s*(?:[\w<>[\],.?@]+ )+([\w$]+)\([^;]*$/,
  /^\s*([\w$]+)\([^;"'`]*\)(?:: .*)? \{$/,
]
const ANONYMOUS = /\bfunc(?:tion)? ?\(.*\{\s*$|=> ?\{\s*$|^\s*(?:get|post|put|patch|delete)\b.* do\b/
const MAX_SEARCHED_LINES = 400

export const indentOf = (line: string): number => line.search(/\S/)

export function declaredName(line: string): string | undefined {
  if (line.length > 300 || CONTROL.test(line)) return undefined
  return NAMED.map((pattern) => pattern.exec(line)?.[1]).find(Boolean)
}

/** Where the block that opens on this line ends. A line that closes a parameter list or opens a brace carries it on. */
export function blockEnd(lines: readonly string[], start: number): number {
  const [indent, last] = [indentOf(lines[start] ?? ''), Math.min(lines.length, start + MAX_SEARCHED_LINES)]
  for (let at = start + 1; at < last; at++) {
    const line = lines[at] ?? ''
    if (indentOf(line) >= 0 && indentOf(line) <= indent && !/^\s*(?:\{|\).*[{:]\s*$|rescue\b|ensure\b)/.test(line))
      return at
  }
  return last
}

/** The nearest named function around the line, else the outermost one with no name, else the whole file. */
export function functionAround(lines: readonly string[], index: number): FunctionOutline {
  const first = lines.slice(index, index + 20).find((line) => indentOf(line) >= 0)
  let indent = indentOf(first ?? '')
  let found: FunctionOutline = { name: '', start: 0, end: lines.length }
  for (let at = index - 1; at >= Math.max(0, index - MAX_SEARCHED_LINES) && indent > 0; at--) {
    const line = lines[at] ?? ''
    if (indentOf(line) < 0 || indentOf(line) >= indent || /^\s*[{)]/.test(line)) continue
    indent = indentOf(line)
    const name = declaredName(line)
    if (name) return { name, start: at, end: blockEnd(lines, at) }
    if (!ANONYMOUS.test(line) || CONTROL.test(line)) continue
    const route = /["'`]\/[^"'`]*/.exec(line)?.[0]
    found = { name: route ?? line.trim(), start: at, end: blockEnd(lines, at) }
    if (route) break
  }
  return found
}
