// How a rule picks the receiver and the arguments of a call.

import { KEYWORDS } from '../engine/functions.js'
import type { Use } from '../engine/run.js'
import { ownField } from '../values/objects.js'
import { ANYTHING, type Value } from '../values/value.js'

/** An argument by its position or keyword, or the receiver. */
export type Operand = number | string
export const RECEIVER = '(receiver)'

export const positional = ({ args }: Use): Value[] => args.filter((arg) => arg.name !== KEYWORDS && !arg.closures)

/** The entry of that name in a keyword argument or an options object. */
export const option = (use: Use, name: string): Value | undefined =>
  use.args.map((arg) => ownField(arg, name)).find(Boolean)

export function picked(use: Use, pick: Operand): Value | undefined {
  if (pick === RECEIVER) return use.receiver
  return typeof pick === 'number' ? positional(use).at(pick) : option(use, pick)
}

export const operands = (use: Use): Value[] => (use.receiver ? [use.receiver, ...use.args] : use.args)

/** What a string method works on: its receiver, or the first argument where it is a module's function. */
export function subjectOf(use: Use): { subject: Value; rest: Value[] } {
  const { receiver, args } = use
  const isMethod =
    receiver &&
    (receiver.taints.length > 0 || receiver.objects || receiver.constants || receiver.text || receiver.regex)
  const isStatic =
    !receiver ||
    receiver.module !== undefined ||
    /^(?:[a-z.]+\.)?[A-Z]\w*[a-z]$|^(?:_|str|char)$/.test(receiver.name ?? '')
  return isMethod || !isStatic
    ? { subject: receiver ?? ANYTHING, rest: args }
    : { subject: args[0] ?? ANYTHING, rest: args.slice(1) }
}
