// Calls, reads and writes that leave the repository are judged by the language's table.

import { lastName, type Node, type NodeOf, type Span } from '../ir.js'
import { asString, taintsOfAll, taintsOfPart } from '../values/objects.js'
import { branches } from '../values/state.js'
import { flawBits, mergeTaints, NO_TAINTS, partOf, type Taint } from '../values/taint.js'
import { baseType } from '../values/types.js'
import { ANYTHING, applyFacts, type Scope, tainted, type Value } from '../values/value.js'
import { ancestryOf, classOf } from './classes.js'
import { checkSecretName, noteCheck, type SinkSite } from './report.js'
import { type Rule, type Run, type Use, withRun } from './run.js'

export interface Access {
  at: number
  /** The expression whose member is read. Its spelling is a hint when nothing else is known. */
  object?: Node
}

const MAX_PATH = 120

export function pathOf(object: Value | undefined, hint: string, name: string): string {
  if (!object) return name
  const known = object.name?.startsWith('?') ? (object.type ?? object.name) : (object.name ?? object.type)
  return `${known ?? `?${hint}`}.${name}`.slice(-MAX_PATH)
}

const hintOf = (use: Use): string => (use.object ? lastName(use.object) : '')

export const pathOfUse = (use: Use): string => pathOf(use.receiver, hintOf(use), use.name)

/** The call up to its first callback, so that editing the callback does not make it another call. */
export function siteOf({ node, span, at, name }: Use): SinkSite {
  const callback = node?.args.find((arg) => arg.kind === 'function')
  return { at: (node ?? span)?.at ?? at, end: callback?.at ?? (node ?? span)?.end ?? at, place: at, name }
}

/** A method called `query` or `order` may be anyone's. One called `whereRaw` or `find_by_sql` is not. */
const PLAIN_WORD = /^[A-Za-z][a-z]*$/

/** The libraries' classes that the receiver's own class extends or embeds, as an application's wrapper of a request does. */
function libraryBases({ run, receiver }: Use): string[] {
  const type =
    receiver?.type && receiver.home && !receiver.name?.includes('(') ? classOf(run, receiver) : receiver?.instanceOf
  return type ? [...ancestryOf(run, type)].flatMap(({ node }) => node.bases.map(baseType)) : []
}

function apply(rules: readonly Rule[] | undefined, use: Use): Value | undefined {
  if (!rules) return undefined
  const { receiver } = use
  const spellings = receiver ? [receiver.name, receiver.type, `?${hintOf(use)}`] : ['']
  let bases: string[] | undefined
  for (const rule of rules) {
    let matched = spellings.filter((spelling) => spelling !== undefined && rule.on.test(spelling))
    // Finding the class may need other files, which is worth it for a source.
    if (matched.length === 0 && rule.apply.reads && receiver && !receiver.taints[0]) {
      bases ??= libraryBases(use)
      matched = bases.filter((base) => rule.on.test(base))
    }
    if (matched.length === 0) continue
    // A variable that was never declared has its own name, which says no more than any variable's.
    const variable = matched.includes(spellings[2]) && receiver?.module === undefined ? hintOf(use) : undefined
    const fitsAnything = rule.on.test('#')
    const isKnown = !receiver || (!fitsAnything && matched.some((one = '') => !/^[?$]/.test(one) && one !== variable))
    use.isGuess = !isKnown && PLAIN_WORD.test(use.name)
    const value = rule.apply(use)
    if (value) return value
  }
  return undefined
}

export function applyReadRules(
  run: Run,
  scope: Scope,
  receiver: Value | undefined,
  name: string,
  { at, object }: Access,
): Value | undefined {
  const rules = run.rules.reads.get(name) ?? (receiver?.name === 'request' ? run.rules.reads.get('*') : undefined)
  return rules && apply(rules, { run, scope, name, at, receiver, object, args: [] })
}

export function applyWriteRules(
  run: Run,
  scope: Scope,
  receiver: Value,
  name: string,
  value: Value,
  span: Span,
  target?: NodeOf<'member' | 'index'>,
  key = ANYTHING,
): void {
  const { writes } = run.rules
  if (!target) checkSecretName(run, scope, name, value)
  const use = {
    run,
    scope,
    name: name || 'an entry',
    at: target?.at ?? span.at,
    span,
    receiver,
    object: target?.object,
    args: [value, key],
  }
  apply(writes.get(name), use)
  if (target) apply(writes.get('*'), use)
}

/** Calls a function that was handed to a library, which may or may not call it. */
export function callBack({ run, scope, at }: Use, callback: Value, args: Value[]): Value {
  if (!callback.closures) return ANYTHING
  let result = ANYTHING
  const call = (): Value => {
    result = withRun(run, { settings: new Set(run.settings) }, () => run.invoke(run, scope, callback, args, at))
    return result
  }
  branches(run.state, [call, () => ANYTHING])
  return result
}

/** Names of calls whose result is not made of their arguments: look-ups, measures, checks and cleaners. */
const GIVES_SOMETHING_ELSE =
  /^(?:get|find|fetch|query|load|lookup|search|select|list|count|len|create|insert|update|save|delete|open|stat|is|has|can|verify|check|sign|auth|url_for|reverse|render|json|route|redirect|t$|_+$|n?gettext|trans|time|date|strp?f?time|type|range|now|new$)|escape|saniti[sz]|clean|safe|secure|purif|slug|quote|hash|digest|sum|crypt|token|valid|uuid|path$|url$|error|exception/i

/** What an unknown function returns is as often a finished page or address as it is the text that went in. */
const RESPONSE_FLAWS = flawBits('cross-site-scripting', 'open-redirect')

/**
 * The input in a function's arguments is taken to be in its result. That is sure only of the standard library; for any
 * other function it is a guess, and a finding that rests on it informs. An object's method mostly looks something up.
 */
function passedOn(use: Use): readonly Taint[] {
  const { receiver, args, name, scope } = use
  const input = args.flatMap((arg) => asString(arg).taints.filter(({ kind }) => kind === 'input'))
  if (input.length === 0 || GIVES_SOMETHING_ELSE.test(name)) return NO_TAINTS
  const parts = partOf(input, `#${name}`).map((taint) => ({ ...taint, isNormalised: undefined }))
  if (scope.module.unit.conventions.standardLibrary?.test(pathOfUse(use))) return parts
  const isFunction = !receiver || receiver.module !== undefined || /^[\w@/-]+$/.test(receiver.name ?? '')
  return isFunction && !/^[A-Z]/.test(scope.module.unit.language === 'go' ? '' : name)
    ? parts.map((taint) => ({ ...taint, isGuessed: true, safe: taint.safe | RESPONSE_FLAWS }))
    : NO_TAINTS
}

/** A call that no table describes keeps its receiver's taint. */
function unknownCall(use: Use): Value {
  const { run, receiver, args, name, scope } = use
  const own = receiver?.taints ?? NO_TAINTS
  // Some calls that a table knows end here too, and they check nothing.
  const isTested = run.frame.isTesting && !run.rules.calls.has(name)
  noteCheck(run, name, args, { receiver, isTested })
  for (const arg of args)
    if (
      arg.closures?.some(({ node, scope: home }) => !node.name && home.kind !== 'module') ||
      (arg.closures && own.length > 0)
    )
      callBack(use, arg, [tainted(own)])
  const { isRequest } = scope.module.unit.conventions
  run.needsImports ||= args.some(
    (arg) =>
      isRequest.test(arg.name ?? '') || arg.taints.some(({ pasted }) => pasted === 'quoted' || pasted === 'compared'),
  )
  const isGetter =
    args.length === 0 && receiver !== undefined && /^(go|java|ruby|rust)$/.test(scope.module.unit.language)
  let kept =
    isGetter && receiver
      ? taintsOfPart(receiver, name)
      : partOf(
          own.filter(({ kind }) => kind !== 'parameter'),
          `#${name}`,
        )
  // Ruby's strings and hashes are in its table; an unknown method with arguments belongs to something else.
  if (scope.module.unit.language === 'ruby' && args.some((arg) => !arg.constants && !arg.closures)) kept = NO_TAINTS
  const random = taintsOfAll(args).filter(({ kind }) => kind === 'random')
  return applyFacts(run.state.facts, {
    taints: mergeTaints(mergeTaints(kept, random), passedOn(use)),
    name: `${pathOfUse(use)}()`,
  })
}

export function callLibrary(use: Use): Value {
  const { rules } = use.run
  if (use.args[0] && /^set[A-Z_]/i.test(use.name)) checkSecretName(use.run, use.scope, use.name, use.args[0])
  const value = apply(rules.calls.get(use.name), use) ?? apply(rules.calls.get('*'), use)
  return value ? applyFacts(use.run.state.facts, value) : unknownCall(use)
}
