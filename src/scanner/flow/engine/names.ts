// What a name stands for: a variable, a member in sight, something in another file, or a library's.

import { FILLED, ownField } from '../values/objects.js'
import { enclosingClass, heldIn, scopeWith, thisOf } from '../values/scope.js'
import { bothFacts, mergeTaints } from '../values/taint.js'
import { ANYTHING, applyFacts, library, type Scope, type Value } from '../values/value.js'
import { BUILT_IN_NAMES } from './built-in-names.js'
import { memberOfClass } from './classes.js'
import { defer, force } from './deferred.js'
import { applyReadRules } from './library.js'
import { readMember } from './members.js'
import { exportOf, importValue, inOpened } from './modules.js'
import type { Run } from './run.js'

export const isInstanceField = (scope: Scope, name: string): boolean =>
  scope.owner?.node.fields.some((field) => field.name === name) ?? false

function outsideFile(run: Run, scope: Scope, name: string): Value | undefined {
  const { language } = scope.module.unit
  if (BUILT_IN_NAMES.has(name)) return undefined
  if (language === 'rust' && /^(crate|super|this)$/.test(name)) return importValue(scope, name)
  if (language === 'java' && /^(?:org|com|io|net|dev|edu)$/.test(name)) return importValue(scope, name)
  const isNeighbour = language === 'go' || (/^(?:java|ruby|php)$/.test(language) && /^[A-Z]/.test(name))
  return (isNeighbour ? exportOf(run, scope.module.unit, '', name) : undefined) ?? inOpened(run, scope.module, name)
}

/** Without reading it: a method is not called, and no source is reported. */
export function lookUp(run: Run, scope: Scope, name: string, at: number): Value {
  const home = scopeWith(scope, name)
  const self = home?.kind === 'function' || home?.kind === 'block' ? undefined : thisOf(scope)
  if (home?.kind === 'class' && self && isInstanceField(home, name)) return readMember(run, scope, self, name, { at })
  if (home) {
    const held = force(run, heldIn(home, name) ?? ANYTHING)
    return home.kind === 'class' && held.closures && self ? { ...held, self } : held
  }
  if (name === 'super') return { ...(self ?? ANYTHING), name: 'super' }
  if (name === 'new' && self?.isClass && scope.module.unit.language === 'ruby') return self
  if (name === 'Self' && run.frame.node?.owner) return lookUp(run, scope, run.frame.node.owner, at)
  if (name === 'Self' && scope.module.unit.language === 'php')
    return self ?? { ...ANYTHING, isClass: enclosingClass(scope) }
  if (name.startsWith('$') && scope.module.unit.language === 'php') return library(name)
  if (run.lazy) return defer(run, (later) => lookUp(later, scope, name, at))
  const owner = scope.module.unit.conventions.implicitThis ? enclosingClass(scope) : undefined
  const inherited = owner && (ownField(self, name) ?? memberOfClass(run, self?.instanceOf ?? owner, name))
  if (inherited) return inherited.closures ? { ...inherited, self } : inherited
  return outsideFile(run, scope, name) ?? library(name)
}

export function readName(run: Run, scope: Scope, { name, at }: { name: string; at: number }): Value {
  const value = lookUp(run, scope, name, at)
  const [closure] = value.closures ?? []
  if (scope.module.unit.language === 'ruby' && closure?.node.name === name) return run.invoke(run, scope, value, [], at)
  const ifEmpty = value.objects?.[0]?.held?.ifEmpty
  if (ifEmpty?.size && !value.taints[0]) return { ...value, ifFalse: bothFacts(value.ifFalse, ifEmpty) }
  const filled = ownField(value, FILLED)
  if (filled) return applyFacts(run.state.facts, { ...value, taints: mergeTaints(value.taints, filled.taints) })
  const isGlobal = value.name === name && !value.module && !value.type
  return applyFacts(run.state.facts, (isGlobal && applyReadRules(run, scope, undefined, name, { at })) || value)
}
