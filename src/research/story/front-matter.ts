// Reads a story's front matter, and changes some of its keys while every other byte stays.
import { isDeepStrictEqual } from 'node:util'
import { type Document, isMap, isNode, isScalar, type Pair, parseDocument, stringify, type ToStringOptions } from 'yaml'
import { messageOf } from '../../types/input-error.js'
import { type FrontMatterOffsets, frontMatterOf } from './layout.js'

type Values = Record<string, unknown>

export interface StoryProblem {
  line: number
  problem: string
}

export interface FrontMatter {
  values: Values
  lineOf(key: string): number
}

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split(/\r{0,2}\n|\r/).length

/** Of the same length, so that offsets hold. */
const parse = (yaml: string): Document =>
  parseDocument(yaml.replace(/\r(?=\r\n)/g, ' ').replace(/\r(?!\n)/g, '\n'), {
    prettyErrors: false,
    logLevel: 'silent',
  })

const pairOf = ({ contents }: Document, key: string): Pair | undefined =>
  isMap(contents) ? contents.items.find((pair) => isScalar(pair.key) && pair.key.value === key) : undefined

const rangeOf = (node: unknown): readonly number[] => (isNode(node) ? node.range : undefined) ?? []

export function readFrontMatter(text: string, { start, end, body }: FrontMatterOffsets): FrontMatter | StoryProblem {
  if (body === undefined) return { line: lineAt(text, start) - 1, problem: 'the front matter has no closing ---' }
  const document = parse(text.slice(start, end))
  const lineOf = (offset = 0): number => lineAt(text, Math.min(start + offset, end - 1))
  const broken = (why: string, offset?: number): StoryProblem => ({
    line: lineOf(offset),
    problem: `the front matter is not valid YAML (${why})`,
  })
  const [error] = document.errors
  if (error) return broken(error.message, error.pos[0])
  try {
    const values = isMap(document.contents) ? document.toJS() : {}
    return { values, lineOf: (key) => lineOf(rangeOf(pairOf(document, key)?.key)[0]) }
  } catch (cause) {
    return broken(messageOf(cause))
  }
}

/** Pipelines read stories as YAML 1.1, in which a bare `no` or date is not text. */
const READABLE: ToStringOptions & { version: '1.1' } = { version: '1.1', lineWidth: 0 }
const QUOTED: typeof READABLE = {
  ...READABLE,
  defaultStringType: 'QUOTE_DOUBLE',
  defaultKeyType: 'PLAIN',
  doubleQuotedAsJSON: true,
}

const escaped = (yaml: string): string =>
  yaml.replace(/[^\n -~]/gu, (character) => `\\U${character.codePointAt(0)?.toString(16).padStart(8, '0')}`)

const readable = (values: Values): string => stringify(values, { ...READABLE, aliasDuplicateObjects: false })
const quoted = (values: Values): string => escaped(stringify(values, { ...QUOTED, aliasDuplicateObjects: false }))

/** In a block, trailing blank lines and control characters blur where the value ends. */
const suitsBlocks = (value: unknown): boolean =>
  typeof value === 'string'
    ? !/\s$|(?!\n)[\p{Cc}\p{Zl}\p{Zp}]/u.test(value)
    : Object.values(value ?? {}).every(suitsBlocks)

function spliced(yaml: string, key: string, value: unknown, write: typeof readable, eol: string): string {
  const pair = pairOf(parse(yaml), key)
  const margin = /^ *(?=[^\s#])/m.exec(yaml)?.[0] ?? ''
  const entry =
    value === undefined
      ? ''
      : write({ [key]: value })
          .replace(/^(?=[^\n])(?<![^\n])/gm, margin)
          .replaceAll('\n', eol)
  if (!pair) return yaml + entry

  const [keyStart = 0, keyEnd = 0] = rangeOf(pair.key)
  const [start = keyEnd, end = keyEnd] = rangeOf(pair.value)
  const old = yaml.slice(start, end)
  // A word or number is replaced alone, so that its quotes and the comment after it stay.
  if (isScalar(pair.value) && /^[^|>\r\n][^\r\n]*$/.test(old) && value !== undefined) {
    const word = readable({ value }).slice('value: '.length, -1)
    const mark = typeof value === 'string' ? (/^["']/.exec(old)?.[0] ?? '') : ''
    if (/^\w[\w-]*$/.test(word)) return yaml.slice(0, start) + mark + word + mark + yaml.slice(end)
  }
  const last = yaml.slice(0, Math.max(end, keyEnd)).trimEnd().length
  const lineEnd = last + (/^[^\r\n]*(\r{0,2}\n|\r)?/.exec(yaml.slice(last))?.[0].length ?? 0)
  return yaml.slice(0, keyStart - margin.length) + entry + yaml.slice(lineEnd)
}

/** For front matter written as one `{…}`, which has no line to splice. */
function reprinted(yaml: string, changes: Values, eol: string): string {
  const document = parse(yaml)
  for (const [key, value] of Object.entries(changes))
    if (value === undefined) document.delete(key)
    else document.set(key, value)
  return document.toString({ lineWidth: 0 }).replaceAll('\n', eol)
}

/**
 * The story with these keys set; undefined removes one. `ascii` is for an encoding that cannot hold every character.
 * The result is read back before it is returned: undefined when no way of writing leaves the other keys as they were.
 */
export function withFrontMatter(text: string, changes: Values, ascii = false): string | undefined {
  const parts = frontMatterOf(text)
  const before = parts && readFrontMatter(text, parts)
  if (!parts || !before || 'problem' in before) return undefined
  const yaml = text.slice(parts.start, parts.end)
  const eol = /\r{0,2}\n|\r/.exec(text)?.[0] ?? '\n'
  const plain: Values = JSON.parse(JSON.stringify(changes))
  const wanted = Object.fromEntries(
    Object.entries({ ...before.values, ...plain }).filter(([key]) => key in plain || !(key in changes)),
  )
  const edits = Object.keys(changes).filter((key) => !isDeepStrictEqual(before.values[key], plain[key]))
  const writers = ascii || !suitsBlocks(plain) ? [quoted] : [readable, quoted]
  const { contents } = parse(yaml)
  const ways =
    isMap(contents) && contents.flow
      ? [() => reprinted(yaml, changes, eol)]
      : writers.map((write) => () => edits.reduce((so, key) => spliced(so, key, plain[key], write, eol), yaml))
  for (const way of ways) {
    const updated = text.slice(0, parts.start) + way() + text.slice(parts.end)
    const after = readFrontMatter(updated, frontMatterOf(updated) ?? parts)
    if ('values' in after && isDeepStrictEqual(after.values, wanted)) return updated
  }
  return undefined
}
