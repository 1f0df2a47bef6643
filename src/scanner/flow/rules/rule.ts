// The shape of a language's table.
import { memoize } from '../../../system/once.js'
import type { Use } from '../engine/library.js'
import type { Run } from '../engine/run.js'
import type { Value } from '../engine/value.js'
import type { ClassNode, FunctionNode, Parameter } from '../form.js'
import type { Unit } from '../program.js'

/** What a use of a library does. Giving a value settles the use; otherwise the next rule that fits is tried. */
export type Effect = ((use: Use) => Value | undefined) & {
  /** It applies to reading the name as well as to calling it. */
  reads?: boolean
  /** It can make a finding with no request in sight. A file with neither input nor such a name is not worth parsing. */
  notable?: boolean
}

/** `words`, where known, are those of which a file must have one for anything in it to match. */
export type Receiver = RegExp & { words?: string[] }

export interface Rule {
  /** Tested against how the receiver was got, its declared type, and `?` with its variable's name. Empty with no receiver. */
  on: Receiver
  /** A name that starts with `=` is a write: to a field, a keyword argument or a record's entry. `*` is any name. */
  name: string
  apply: Effect
}

/** A function that is analysed as if called from outside. */
export interface Handler {
  node: FunctionNode
  owner?: ClassNode
  /** Present when it was passed to a router. */
  route?: string
  unit: Unit
}

export interface LanguageTable {
  rules: Rule[]
  /** `input`, or the name by which the rules know a framework's object, or undefined for an ordinary parameter. */
  parameter(parameter: Parameter & { name: string; position: number }, handler: Handler): string | undefined
  returnsHtml?(handler: Handler): boolean
  /** The name of the function whose result the framework passes for a handler's parameter. */
  providerOf?(parameter: Parameter): string | undefined
  /** The keys of input that the framework checks before it calls the handler. */
  checked?(handler: Handler): string[]
  /** What the framework does with a method's receiver once the method has returned. */
  afterwards?(run: Run, handler: Handler, self: Value): void
  /** The names and types of the objects from which input is read. */
  isRequest: RegExp
  /** Text that every file which reads input has, even where no rule's name appears. */
  hint: RegExp
  /** Text that every function which reads input has. Without this pattern no function is passed over. */
  readsInput?: RegExp
  /** What follows a name that is used, as opposed to a word in a comment. */
  afterName?: RegExp
  /** A class's members can be named without `this`. */
  implicitThis?: boolean
  enforcesTypes?: boolean
}

export interface Rules extends Omit<LanguageTable, 'rules'> {
  calls: Map<string, Rule[]>
  reads: Map<string, Rule[]>
  writes: Map<string, Rule[]>
  /** Where the text may hold a flaw that needs no request. */
  notablePlaces(text: string): number[]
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

export function compile({ rules, ...table }: LanguageTable): Rules {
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
