// The shape of a language's table.
import { memoize } from '../../../system/once.js'
import type { Effect, Receiver, Rule, Rules } from '../engine/run.js'
import type { Conventions } from '../unit.js'

/** All that the scanner knows of one language. */
export interface LanguageTable extends Omit<Conventions, 'notablePlaces'>, Pick<Rules, 'afterwards' | 'returned'> {
  rules: Rule[]
}

export const ANY = /(?:)/
export const GLOBAL = /^$/
export const METHOD = /./

const named = (names: string, ending: string): Receiver =>
  Object.assign(new RegExp(`^(?!\\?)(?:.*[./])?(?:${names.replace(/[.()]/g, '\\$&').replaceAll(' ', '|')})${ending}`), {
    words: names.split(' ').map((name) => name.replace(/\..*/, '')),
  })

/** Matches a module, class or type by the last parts of its name, and what calling it gives. */
export const of = (names: string): Receiver => named(names, '(?:\\(\\))?$')

/** Matches anything got from one of the modules, however indirectly. */
export const from = (names: string): Receiver => named(names, '(?:$|[.(/])')

export const anyOf = (...patterns: Receiver[]): Receiver =>
  Object.assign(new RegExp(patterns.map(({ source }) => source).join('|')), {
    words: patterns.every(({ words }) => words) ? patterns.flatMap(({ words = [] }) => words) : undefined,
  })

/** Rules for one kind of receiver. Each key lists names. */
export const on = (receiver: Receiver, effects: Record<string, Effect | Effect[]>): Rule[] =>
  Object.entries(effects).flatMap(([names, some]) =>
    names.split(' ').flatMap((name) => [some].flat().map((apply) => ({ on: receiver, name, apply }))),
  )

/** Prose has these words too, but neither in capitals nor at the start of a string. */
const SQL_TEXT =
  /\b(?:SELECT|INSERT|UPDATE|DELETE|WHERE)\s|['"`]\s{0,40}(?:select|insert|update|delete)\s|\b(?:where|and|or) [\w.]+ ?(?:=|like) ?'/g

export function compile({ rules, ...table }: LanguageTable): Rules & Conventions {
  const indexed = (chosen: Rule[]): Map<string, Rule[]> => {
    const index = new Map<string, Rule[]>()
    for (const rule of chosen) {
      const name = rule.name.replace(/^=(?!~)/, '')
      index.set(name, [...(index.get(name) ?? []), rule])
    }
    return index
  }
  const isWrite = ({ name }: Rule): boolean => /^=(?!~)/.test(name)
  const notable = indexed(rules.filter(({ apply }) => apply.notable))
  const names = [...notable.keys()].filter((name) => /^[\w$]/.test(name)).map((name) => name.replace(/\W/g, '\\$&'))
  const mentions = new RegExp(`(?<![\\w$])(?:${names.join('|')})(?=${table.afterName?.source ?? '(?!\\w)'})`, 'g')
  return {
    ...table,
    calls: indexed(rules.filter((rule) => !isWrite(rule))),
    reads: indexed(rules.filter((rule) => rule.apply.reads)),
    writes: indexed(rules.filter(isWrite)),
    notablePlaces(text) {
      const isLive = memoize((name: string) =>
        notable.get(name)?.some(({ on }) => on.words?.some((word) => text.includes(word)) ?? true),
      )
      const uses = [...text.matchAll(mentions)].filter(([name]) => isLive(name))
      return [...uses, ...text.matchAll(SQL_TEXT)].map(({ index }) => index)
    },
  }
}
