// Expands make's variables and functions. Whatever only a run of make could tell throws.

export interface MakeVariable {
  /** Undefined: it cannot be known. */
  value: string | undefined
  /** Set with `:=`, so it is expanded already. */
  isExpanded: boolean
}
export type MakeVariables = ReadonlyMap<string, MakeVariable>

const MAX_DEPTH = 40
const MAX_STEPS = 20_000
const MAX_LENGTH = 100_000

export const literal = (value: string | undefined): MakeVariable => ({ value, isExpanded: true })
export const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean)

/** Whether expanded text still holds something that the shell will fill in. */
export const isDynamic = (text: string): boolean => text.includes('$')

/** The index of the first of these characters that stands outside all brackets, or -1. */
export function indexOutside(text: string, characters: string, from = 0): number {
  for (let at = from, depth = 0; at < text.length; at++) {
    const character = text.charAt(at)
    if (depth === 0 && characters.includes(character)) return at
    if ('({'.includes(character)) depth++
    else if (')}'.includes(character)) depth--
  }
  return -1
}

function splitAtCommas(text: string): string[] {
  const comma = indexOutside(text, ',')
  return comma < 0 ? [text] : [text.slice(0, comma), ...splitAtCommas(text.slice(comma + 1))]
}

/** What `%` stands for, if the word matches the pattern. */
export function stemOf(pattern: string, word: string): string | undefined {
  const [start = '', end] = pattern.split('%')
  if (end === undefined) return word === start ? '' : undefined
  const fits = word.length >= start.length + end.length && word.startsWith(start) && word.endsWith(end)
  return fits ? word.slice(start.length, word.length - end.length) : undefined
}

const eachWord = (text: string, change: (word: string) => string | string[]): string =>
  wordsOf(text).flatMap(change).join(' ')
const matchesAny = (patterns: string, word: string): boolean =>
  wordsOf(patterns).some((pattern) => stemOf(pattern, word) !== undefined)

const patsubst = (pattern = '', replacement = '', text = ''): string =>
  eachWord(text, (word) => {
    const stem = stemOf(pattern.trim(), word)
    return stem === undefined ? word : replacement.trim().replace('%', () => stem)
  })

const absolute = (text = ''): string => eachWord(text, (word) => (word.startsWith('/') ? word : `$PWD/${word}`))

const TEXT_FUNCTIONS: Record<string, (...values: string[]) => string> = {
  patsubst,
  subst: (from = '', to = '', text = '') => text.split(from).join(to),
  strip: (text = '') => wordsOf(text).join(' '),
  findstring: (part = '', text = '') => (text.includes(part) ? part : ''),
  filter: (patterns = '', text = '') => eachWord(text, (word) => (matchesAny(patterns, word) ? word : [])),
  'filter-out': (patterns = '', text = '') => eachWord(text, (word) => (matchesAny(patterns, word) ? [] : word)),
  addprefix: (prefix = '', text = '') => eachWord(text, (word) => prefix + word),
  addsuffix: (suffix = '', text = '') => eachWord(text, (word) => word + suffix),
  firstword: (text = '') => wordsOf(text)[0] ?? '',
  lastword: (text = '') => wordsOf(text).at(-1) ?? '',
  dir: (text = '') => eachWord(text, (word) => word.replace(/[^/]*$/, '') || './'),
  notdir: (text = '') => eachWord(text, (word) => word.replace(/.*\//, '')),
  // The shell knows these, when the recipe runs.
  wildcard: (text = '') => `$(ls -d ${text})`,
  abspath: absolute,
  realpath: absolute,
  sort: (text = '') => [...new Set(wordsOf(text))].sort().join(' '),
  or: (...values) => values.find((value) => value.trim()) ?? '',
}

/** The shell runs the command when the recipe does. A few commands have the same answer on any Linux runner. */
function shellOutput(command: string): string {
  if (/^uname( -s)?$/.test(command)) return 'Linux'
  return /^(?:which|command -v) ([\w.-]+)( 2> ?\/dev\/null)?$/.exec(command)?.[1] ?? `$(${command})`
}

export function expand(source: string, known: MakeVariables): string {
  let steps = 0

  function text(raw: string, variables: MakeVariables, depth: number): string {
    let result = ''
    let at = 0
    for (let dollar = raw.indexOf('$'); dollar >= 0; dollar = raw.indexOf('$', at)) {
      const next = raw.charAt(dollar + 1)
      const closing = { '(': ')', '{': '}' }[next]
      const end = closing ? indexOutside(raw, closing, dollar + 2) : dollar + 1
      if (end < 0 || depth > MAX_DEPTH || ++steps > MAX_STEPS || result.length > MAX_LENGTH) throw new Error('too deep')
      const inner = closing ? raw.slice(dollar + 2, end) : next
      result += raw.slice(at, dollar) + (next === '$' ? '$' : reference(inner, variables, depth + 1))
      at = end + 1
    }
    return result + raw.slice(at)
  }

  function lookUp(name: string, variables: MakeVariables, depth: number): string {
    const { value, isExpanded } = variables.get(name) ?? literal('')
    if (value === undefined) throw new Error(`${name} is not known`)
    return isExpanded ? value : text(value, variables, depth)
  }

  function reference(inner: string, variables: MakeVariables, depth: number): string {
    const expanded = (raw = '', more: [string, string][] = []): string =>
      text(
        raw,
        more.length ? new Map([...variables, ...more.map(([key, one]) => [key, literal(one)] as const)]) : variables,
        depth,
      )
    const fixed = (value: string): string => {
      if (isDynamic(value)) throw new Error('it depends on a command')
      return value
    }
    const [, name, rest = ''] = /^([a-z-]+)\s+([\s\S]*)$/.exec(inner) ?? []
    if (name === undefined) {
      const [, variable = '', from, to] = /^([^:]*)(?::(.*?)=(.*))?$/s.exec(expanded(inner)) ?? []
      const value = lookUp(variable, variables, depth)
      const mark = from?.includes('%') ? '' : '%'
      return from === undefined ? value : patsubst(mark + from, mark + to, fixed(value))
    }
    if (name === 'shell') return shellOutput(expanded(rest).trim())
    if (name === 'info' || name === 'warning') return ''
    const [first = '', ...others] = splitAtCommas(rest)
    if (name === 'if') return expanded(fixed(expanded(first)).trim() ? others[0] : others.slice(1).join(','))
    if (name === 'call')
      return expanded(
        `$(${first.trim()})`,
        others.map((one, index) => [`${index + 1}`, expanded(one)]),
      )
    if (name === 'foreach')
      return eachWord(fixed(expanded(others[0])), (word) => expanded(others.slice(1).join(','), [[first.trim(), word]]))
    const apply = Object.hasOwn(TEXT_FUNCTIONS, name) ? TEXT_FUNCTIONS[name] : undefined
    if (!apply) throw new Error(`${name} is not supported`)
    return apply(...[first, ...others].map((one) => fixed(expanded(one))))
  }

  return text(source, known, 0)
}
