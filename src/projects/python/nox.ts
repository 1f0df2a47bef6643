// The sessions of a noxfile. It is a program, so only its literal values are read, and nothing of it is run.
import { type LexedFile, lexFile, withoutComments } from '../../scanner/lexer.js'
import { within } from '../../types/paths.js'
import type { Tree } from '../language.js'
import { perTree } from '../remember.js'

/** A piece of the file twice: as written, and with the insides of strings blanked. Neither has comments. */
type Source = Pick<LexedFile, 'text' | 'code'>

export interface NoxCall {
  /** The method of the session, such as `run` or `install`. */
  method: string
  /** Undefined for an argument that only running the file would tell. */
  args: (string | undefined)[]
  env: Record<string, string>
  /** It stands directly under the function's own `else`, which is usually what runs when nothing special was asked. */
  isFallback: boolean
  /** It stands in a block, such as an `if`, or accepts other exit statuses than 0. */
  isConditional: boolean
}

export interface NoxSession {
  name: string
  tags: string[]
  isDefault: boolean
  /** It hands the session to another function, which may run anything. */
  delegates: boolean
  /** The dependency groups that it names. */
  groups: string[]
  calls(posargs?: readonly string[]): NoxCall[]
}

/** A longer file has no sessions. */
export const MAX_NOXFILE_LENGTH = 200_000
const MAX_DEPTH = 4

const slice = ({ text, code }: Source, from: number, to?: number): Source => ({
  text: text.slice(from, to),
  code: code.slice(from, to),
})

function trimmed(source: Source): Source {
  return slice(source, source.text.length - source.text.trimStart().length, source.text.trimEnd().length)
}

/** Splits at the matches of `separator` outside brackets, up to the first bracket that closes one from before. */
function split(source: Source, separator: RegExp): Source[] {
  const parts: Source[] = []
  let [depth, from, end] = [0, 0, source.code.length]
  for (const { 0: mark, index } of source.code.matchAll(new RegExp(`[()[\\]{}]|${separator.source}`, 'g'))) {
    if ('([{'.includes(mark)) depth++
    else if (!')]}'.includes(mark)) {
      if (depth === 0) parts.push(slice(source, from, index))
      if (depth === 0) from = index + mark.length
    } else if (--depth < 0) {
      end = index
      break
    }
  }
  return [...parts, slice(source, from, end)].map(trimmed).filter(({ text }) => text)
}

/** What the only assignment to a name gives it. A name that is altered later has no one value. */
function assigned(name: string, scope: Source): Source | undefined {
  const uses = [
    ...scope.code.matchAll(
      new RegExp(String.raw`^([ \t]*)${name}(?: *:[^=\n]+)? *(=|\+=|\.(?:append|extend|insert)\()`, 'gm'),
    ),
  ]
  const [use] = uses
  return use?.[2] === '=' && uses.length === 1 ? split(slice(scope, use.index + use[0].length), /\n/)[0] : undefined
}

/** The strings that a string, a list of them, or a name for one stands for. */
function evaluate(
  source: Source,
  scopes: readonly Source[],
  posargs: readonly string[],
  depth = 0,
): (string | undefined)[] {
  const inner = (part: Source): (string | undefined)[] =>
    depth < MAX_DEPTH ? evaluate(part, scopes, posargs, depth + 1).slice(0, 200) : [undefined]
  const { text, code } = source
  const [first, second] = split(source, / or /)
  if (first && second) return inner(first).length > 0 ? inner(first) : inner(second)
  if (code.startsWith('*')) return inner(slice(source, 1))
  if (/^(\w+\.)?posargs$/.test(code)) return [...posargs]
  const literal = /^(['"])((?:(?!\1)[^\\])*)\1$|^f(['"])([^\\{'"]*)\3$/.exec(text)
  if (literal) return [literal[2] ?? literal[4]]
  if (/^[[(]/.test(code) && /[\])]$/.test(code) && split(source, /\+|\bif\b/).length === 1)
    return split(slice(source, 1), /,/).slice(0, 50).flatMap(inner)
  const value = /^\w+$/.test(code) && scopes.map((scope) => assigned(code, scope)).find(Boolean)
  return value ? inner(value) : [undefined]
}

const isKeyword = ({ code }: Source): boolean => /^(\w+ *=(?!=)|\*\*)/.test(code)

function keyword(args: readonly Source[], name: string): Source | undefined {
  const found = args.find(({ code }) => code.startsWith(`${name}=`))
  return found && trimmed(slice(found, name.length + 1))
}

/** The line that opens the block of the statement at this index. */
const blockAround = ({ code }: Source, index: number, indent: string): string | undefined =>
  code
    .slice(Math.max(0, index - 2000), index)
    .split('\n')
    .findLast((line) => /\S/.test(line.slice(0, indent.length)))
    ?.trimEnd()

function callsIn(body: Source, session: string, module: Source, posargs: readonly string[]): NoxCall[] {
  const indent = /\n([ \t]+)\S/.exec(body.code)?.[1]
  const valuesOf = (source: Source): (string | undefined)[] => evaluate(source, [body, module], posargs)
  return [...body.code.matchAll(new RegExp(String.raw`^(.*?)\b${session}\.(\w+)\(`, 'gm'))].map((match) => {
    const args = split(slice(body, match.index + match[0].length), /,/)
    const env = keyword(args, 'env')
    const pairs = env?.code.startsWith('{')
      ? split(slice(env, 1), /,/).map((pair) => split(pair, /:/).flatMap(valuesOf))
      : []
    return {
      method: match[2] ?? '',
      args: args.filter((arg) => !isKeyword(arg)).flatMap(valuesOf),
      env: Object.fromEntries(pairs.filter((pair) => pair.length === 2 && !pair.includes(undefined))),
      isFallback: !match[1]?.trim() && blockAround(body, match.index, match[1] ?? '') === `${indent}else:`,
      isConditional: match[1] !== indent || !!keyword(args, 'success_codes'),
    }
  })
}

export const noxSessions = perTree((tree: Tree, path: string): NoxSession[] => {
  const text = tree.text(path)?.replaceAll('\r\n', '\n') ?? ''
  if (text.length > MAX_NOXFILE_LENGTH) return []
  const lexed = lexFile('noxfile.py', text)
  const file = { text: withoutComments(lexed), code: lexed.code }
  const stringsOf = (source: Source | undefined): string[] =>
    (source ? evaluate(source, [file], []) : []).flatMap((one) => one ?? [])
  const listed = assigned(String.raw`(?:nox\.)?options\.sessions`, file)
  return [...file.code.matchAll(/^@(?:\w+\.)?session\b(\()?/gm)].flatMap((decorator): NoxSession[] => {
    const rest = slice(file, decorator.index + decorator[0].length)
    const settings = decorator[1] ? split(rest, /,/) : []
    const head = /^def (\w+)\(\s*(\w+)[^)]*\)[^\n]*/m.exec(rest.code)
    if (!head) return []
    const [whole, functionName = '', session = ''] = head
    const after = slice(rest, head.index + whole.length)
    const body = slice(after, 0, /\n[^\s)\]}'"]/.exec(after.code)?.index)
    const name = stringsOf(keyword(settings, 'name'))[0] ?? functionName
    const groups = [...body.code.matchAll(/\bdependency_groups\(/g)].flatMap(({ 0: start, index }) =>
      split(slice(body, index + start.length), /,/).slice(1),
    )
    return [
      {
        name,
        tags: stringsOf(keyword(settings, 'tags')),
        isDefault: listed ? stringsOf(listed).includes(name) : keyword(settings, 'default')?.code !== 'False',
        delegates: new RegExp(String.raw`\(\s*${session}\s*[,)]`).test(body.code),
        groups: groups.flatMap(stringsOf),
        calls: (posargs = []) => callsIn(body, session, file, posargs),
      },
    ]
  })
})

export const noxSessionsIn = (tree: Tree, folder: string): NoxSession[] =>
  noxSessions(tree, within(folder, 'noxfile.py'))
