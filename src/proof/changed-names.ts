// The names that a change gives to the code under test, and those that it takes away.
import { splitLines } from '../change/lines.js'
import { isSource } from '../scanner/file-roles.js'
import { lexFile, withoutComments } from '../scanner/lexer.js'
import type { Change, Snapshot } from '../types/change.js'
import { nameOf } from '../types/paths.js'
import { holdsLine, type TestFile } from './test-cases.js'
import type { TouchedFiles } from './touched-files.js'

export interface ChangedNames {
  added: ReadonlySet<string>
  removed: ReadonlySet<string>
  /** One-word strings that the code loses. Each may be an option or a route, or just a result that is now wrong. */
  lostStrings: ReadonlySet<string>
}

const NAME = /[A-Za-z_]\w+/g
const DECLARATIONS = [
  /\b(?:def|function|class|func|fn|fun|const|let|var|type|struct|enum|trait|interface|module|mod|as)\b[\s*]+(?:\([^)\n]*\)\s*|self\.)?(\w+)/g,
  // A parameter, a field, a key or a constant.
  /(?:^|[(,{]|self\.|this\.)\s*(\w+)\??\s*(?::|=(?![=>]))/gm,
  // A method, where no keyword introduces it.
  /(\w+)\s*\([^()\n]*\)[^;(){}\n]*\{\s*$/gm,
  /^\s+(\w+)(?:,| +[\w*.[\]]+)\s*$/gm,
]
const ONE_WORD_STRING = /["'](?:--?|\/)?(\w[\w-]+)["']/g
const KEYWORDS =
  /^(if|for|while|switch|catch|else|try|except|finally|return|raise|throw|default|new|self|mut|true|false|null|nil|None)$/

const namesIn = (code: string): string[] => code.match(NAME) ?? []

/** A source file's own tests are no part of the code under test. */
function withoutTests({ code, cases }: TestFile): string {
  const isInTest = (line: number): boolean => cases.some((one) => holdsLine(one, line))
  return splitLines(code)
    .filter((_, index) => !isInTest(index + 1))
    .join('\n')
}

async function codeOf(side: Snapshot | undefined, paths: readonly string[], tests: TestFile[]): Promise<string> {
  const texts = paths.filter(isSource).map(async (path) => {
    const inline = tests.find((file) => file.path === path)
    return inline ? withoutTests(inline) : withoutComments(lexFile(path, (await side?.text(path)) ?? ''))
  })
  return (await Promise.all(texts)).join('\n')
}

/** The names that one version declares and the other never mentions. */
function onlyIn(code: string, other: string, declarations: readonly RegExp[] = DECLARATIONS): string[] {
  const mentioned = new Set(namesIn(other))
  const declared = declarations.flatMap((pattern) =>
    [...code.matchAll(pattern)].flatMap(([, name = '']) => namesIn(name)),
  )
  return declared.filter((name) => !mentioned.has(name) && !KEYWORDS.test(name))
}

export async function changedNames(change: Change, { code, tests }: TouchedFiles): Promise<ChangedNames> {
  const oldPaths = code.flatMap(({ oldPath }) => oldPath ?? [])
  const paths = code.flatMap(({ path, status }) => (status === 'deleted' ? [] : path))
  const [before, after] = await Promise.all([
    codeOf(
      change.base,
      oldPaths,
      tests.flatMap(({ base }) => base ?? []),
    ),
    codeOf(
      change.head,
      paths,
      tests.flatMap(({ head }) => head ?? []),
    ),
  ])
  const modules = (own: string[], others: string[]): string[] =>
    own.filter((path) => isSource(path) && !others.includes(path)).flatMap((path) => nameOf(path).match(/^\w+/) ?? [])
  return {
    added: new Set([...onlyIn(after, before), ...modules(paths, oldPaths)]),
    removed: new Set([...onlyIn(before, after), ...modules(oldPaths, paths)]),
    lostStrings: new Set(onlyIn(before, after, [ONE_WORD_STRING])),
  }
}

/** The first of these names that the lines use, other than for a variable of their own. */
export function usedName(lines: readonly string[], names: ReadonlySet<string>): string | undefined {
  const own = lines.flatMap(
    (line) => /^\s*(?:(?:const|let|var)\s+(?:mut\s+)?)?(\w+)\s*:?=(?!=)(?!.*,\s*$)/.exec(line)?.[1] ?? [],
  )
  return lines.flatMap(namesIn).find((name) => names.has(name) && !own.includes(name))
}
