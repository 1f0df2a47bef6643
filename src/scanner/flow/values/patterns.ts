// What a check or a replacement of characters rules out. The code's own patterns are read, never run.
import { EVERY_FLAW, flawBits, URL_FLAWS } from './taint.js'

/** For each flaw, the characters of which an attack needs some, and sets whose removal is the usual repair. */
const NEEDS: { mask: number; any: string; repairs: string[] }[] = [
  { mask: flawBits('sql-injection'), any: '\'"(;', repairs: ["'"] },
  { mask: flawBits('xpath-injection'), any: '\'"[', repairs: ["'", '"'] },
  { mask: flawBits('command-injection'), any: ';&|`$\n', repairs: [';&|`$'] },
  { mask: flawBits('code-injection', 'unsafe-deserialisation'), any: '\'"`[{;=', repairs: ['()'] },
  { mask: flawBits('path-traversal'), any: '/\\', repairs: ['/', '.'] },
  { mask: flawBits('cross-site-scripting', 'xml-external-entity'), any: '<"', repairs: ['<'] },
  { mask: flawBits('ldap-injection'), any: '*()', repairs: ['*()'] },
  { mask: URL_FLAWS, any: ':/\\@', repairs: ['/'] },
  { mask: flawBits('trust-boundary'), any: '<\'"', repairs: [] },
]

const ATOM =
  /\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]|\\[pP]\{\w+\}|\\.|\(\?(?:#once\)|[:=!]|<[=!]|P?<\w+>|[a-z]+\))|\{[\d,]*\}|[\s\S]/g

const atomsOf = (pattern: string): string[] =>
  (pattern.slice(0, 2000).match(ATOM) ?? []).filter((atom) => !/^\(\?.*\)$/.test(atom))

/** Whether one character class, escape or literal matches the character. */
function accepts(atom: string, character: string): boolean {
  if (atom === '.') return true
  if (atom.length === 1) return atom === character && !'^$()|*+?'.includes(atom)
  if (!/^[[\\]/.test(atom)) return false
  try {
    return new RegExp(`^${atom.replace(/\[:\w+:\]|\\p\{\w+\}|\\h/g, '\\w')}$`).test(character)
  } catch {
    return false
  }
}

const isOpen = (atom: string): boolean => /^(\.|\[.+|\\[SWDP].*)$/s.test(atom)

const masksWhere = (holds: (need: (typeof NEEDS)[number]) => boolean): number =>
  NEEDS.filter(holds).reduce((mask, need) => mask | need.mask, 0)

/** What text that matches the pattern cannot cause. `whole` when the call itself anchors the pattern. */
export function safeIfMatched(pattern: string, anchors: { start?: boolean; end?: boolean }): number {
  const atoms = atomsOf(pattern).filter((atom) => !/^[()]/.test(atom))
  const starts = anchors.start || /^(\^|\\A)$/.test(atoms[0] ?? '')
  const ends = anchors.end || /^(\$|\\[zZ])$/.test(atoms.at(-1) ?? '')
  if (!starts) return 0
  const plain = atoms.join('').replace(/^(\^|\\A)|\\/g, '')
  const site =
    /^(https?\??:\/\/(?!\.[*+])[^/]+\/|\/(\[\^\/|[\w!]|\[[\w-]+\]))/.test(plain) || /^\^?\\?\/\(\?!/.test(pattern)
      ? URL_FLAWS
      : 0
  if (!ends) return site
  const open = atoms.filter(isOpen)
  const allows = (character: string): boolean => open.some((atom) => accepts(atom, character))
  const mask = masksWhere(({ any }) => ![...any].some(allows))
  const first = atoms.find((atom) => !/^(\^|\\A)$/.test(atom)) ?? '.'
  // What a pattern matched is a string, and no object.
  const shaped =
    flawBits('nosql-injection') |
    (accepts(first, '-') ? 0 : flawBits('option-injection')) |
    (allows('_') ? 0 : flawBits('prototype-pollution'))
  return site | mask | shaped | (allows('.') || atoms.includes('\\.') ? 0 : flawBits('path-traversal'))
}

/** What text cannot cause once nothing in it matches the pattern. */
export function safeIfAbsent(pattern: string): number {
  const atoms = atomsOf(pattern).filter((atom) => !/^[()+*]/.test(atom))
  const choices = atoms.join('\0').split('\0|\0')
  const singles = choices.filter((choice) => !choice.includes('\0'))
  const bars = (character: string): boolean => singles.some((atom) => accepts(atom, character))
  const dots = choices.some((choice) => /^\\\.\0(\\\.|\{2)/.test(choice)) ? flawBits('path-traversal') : 0
  return dots | safeWithout(bars)
}

function safeWithout(bars: (character: string) => boolean): number {
  const mask = masksWhere(({ any, repairs }) => [any, ...repairs].some((set) => [...set].every(bars)))
  return NEEDS.every((need) => mask & need.mask) ? EVERY_FLAW : mask
}

/** What text cannot cause when it does not contain this one. */
export function safeIfMissing(text: string): number {
  if (text.includes('..')) return flawBits('path-traversal')
  if (text === '://' || text === '//') return flawBits('open-redirect')
  // A check of one such character is one of a series, or of a loop over them.
  const series = text === ';' ? flawBits('command-injection') : text === '*' ? flawBits('ldap-injection') : 0
  return text.length === 1 && text !== '.' ? series | safeWithout((character) => character === text) : 0
}
