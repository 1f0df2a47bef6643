// Questions about a file's syntax, for the languages that have a grammar.
import { parserFor } from './flow/grammars.js'
import { grammarOf } from './flow/languages.js'
import { PastLimit } from './flow/limits.js'
import { parse, type SyntaxTree } from './flow/parse.js'
import { lineFinder } from './line-index.js'

const FUNCTIONS = new Set([
  'anonymous_function',
  'arrow_function',
  'closure_expression',
  'constructor_declaration',
  'func_literal',
  'function_declaration',
  'function_definition',
  'function_expression',
  'function_item',
  'generator_function',
  'generator_function_declaration',
  'lambda_expression',
  'method',
  'method_declaration',
  'method_definition',
  'singleton_method',
])

async function parsed(path: string, text: string): Promise<SyntaxTree | undefined> {
  const grammar = grammarOf(path)
  try {
    return grammar && parse(await parserFor(grammar), text)
  } catch (error) {
    if (error instanceof PastLimit) return undefined
    throw error
  }
}

/** How many places do not parse. Undefined with no grammar, or past the scanner's limits. */
export const syntaxErrors = async (path: string, text: string): Promise<number | undefined> =>
  (await parsed(path, text))?.errors

/** The first and last line (from 1) of every function, nested ones too, in the order in which they start. */
export async function functionRanges(path: string, text: string): Promise<{ start: number; end: number }[]> {
  const root = (await parsed(path, text))?.root
  const lineAt = lineFinder(text)
  const ranges = []
  const waiting = root ? [root] : []
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (FUNCTIONS.has(node.type)) ranges.push({ start: lineAt(node.start), end: lineAt(node.end - 1) })
    for (const child of node.children.toReversed()) waiting.push(child)
  }
  return ranges
}
