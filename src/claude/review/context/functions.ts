// Where a file's functions are, and what they are called. It only chooses context, so a guess is good enough.
import { splitLines } from '../../../change/lines.js'
import { isSource } from '../../../scanner/file-roles.js'
import { functionRanges } from '../../../scanner/syntax.js'

export interface FunctionRange {
  /** From 1. */
  start: number
  end: number
  /** Absent for a callback. */
  name?: string
}

const MAX_SIGNATURE_LENGTH = 300
/** Annotations and decorators come before the name. */
const SIGNATURE_LINES = 5

const AFTER_KEYWORD = /\b(?:def|fn|fun|func|function\*?)\s+(?:\([^()]*\)\s*|self\.|<[^<>]*>\s*)?&?([\w$]+)/
const ASSIGNED = /([\w$]+)(?::[^=]+)?\s*[=:]\s*(?:async\s*)?(?:function\b|[(<].*(?:=>|\($)|\($|[\w$]+\s*=>)/
const METHOD =
  /^\s*(?:[\w$<>[\],.?*&:]+\s+)*[*&#]?([\w$]+)(?:<[^()]*>)?\s*\((?![^()]*(?:=>|\bfunction\b|['"`]))(?:[^;]*\{\s*|[^;]*\)|[^;)]*)$/
const STATEMENT = /^\W*(?:if|else|for|foreach|while|switch|when|catch|using|lock|return|new|throw|await|guard|try)\b/

/** The name of the function that this line declares. */
export function declaredName(line: string): string | undefined {
  if (line.length > MAX_SIGNATURE_LENGTH || STATEMENT.test(line)) return undefined
  return (AFTER_KEYWORD.exec(line) ?? ASSIGNED.exec(line) ?? METHOD.exec(line))?.[1]
}

/** For a language with no grammar: a function ends where the indentation returns to that of its signature. */
function rangesByIndentation(lines: readonly string[]): FunctionRange[] {
  const ranges: FunctionRange[] = []
  const open: { start: number; indent: number }[] = []
  for (const [index, line] of [...lines, '}'].entries()) {
    const indent = line.search(/\S/)
    if (indent < 0 || /^\s*[{)]/.test(line)) continue
    for (let last = open.at(-1); last && last.indent >= indent; last = open.at(-1)) {
      open.pop()
      const end = Math.min(lines.length, /^\s*(\}|end\b)/.test(line) ? index + 1 : index)
      if (index > last.start) ranges.push({ start: last.start, end })
    }
    if (declaredName(line)) open.push({ start: index + 1, indent })
  }
  return ranges.sort((a, b) => a.start - b.start)
}

/** Nested ones too, in the order in which they start. */
export async function functionsIn(path: string, text: string): Promise<FunctionRange[]> {
  const lines = splitLines(text)
  const parsed = await functionRanges(path, text)
  const ranges = parsed.length > 0 || !isSource(path) ? parsed : rangesByIndentation(lines)
  return ranges.map((range) => {
    const signature = lines
      .slice(range.start - 1, range.start - 1 + SIGNATURE_LINES)
      .find((line) => !/^\s*[@[]/.test(line))
    return { ...range, name: declaredName(signature ?? '') }
  })
}
