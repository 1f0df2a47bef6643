// Calls, reads and writes that leave the repository are judged by the language's table.

import { lastName, type Node, type NodeOf, type Span } from '../ir.js'
import { taintsOfAll, taintsOfPart } from '../values/objects.js'
import { branches } from '../values/state.js'
import { mergeTaints, NO_TAINTS, partOf } from '../values/taint.js'
import { ANYTHING, applyFacts, type Scope, tainted, type Value } from '../values/value.js'
import { checkSecretName, type SinkSite } from './report.js'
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

function apply(rules: readonly Rule[] | undefined, use: Use): Value | undefined {
  if (!rules) return undefined
  const { receiver } = use
  const spellings = receiver ? [receiver.name, receiver.type, `?${hintOf(use)}`] : ['']
  for (const rule of rules) {
    if (!spellings.some((spelling) => spelling !== undefined && rule.on.test(spelling))) continue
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
  const rules = run.rules.reads.get(name)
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

/** What nothing describes keeps its receiver's taint but not its arguments', since most such calls look something up. */
function unknownCall(use: Use): Value {
  const { run, receiver, args, name, scope } = use
  const own = receiver?.taints ?? NO_TAINTS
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
  return applyFacts(run.state.facts, { taints: mergeTaints(kept, random), name: `${pathOfUse(use)}()` })
}

export function callLibrary(use: Use): Value {
  const { rules } = use.run
  if (use.args[0] && /^set[A-Z_]/i.test(use.name)) checkSecretName(use.run, use.scope, use.name, use.args[0])
  const value = apply(rules.calls.get(use.name), use) ?? apply(rules.calls.get('*'), use)
  return value ? applyFacts(use.run.state.facts, value) : unknownCall(use)
}
