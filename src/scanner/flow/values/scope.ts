import type { Unit } from '../unit.js'
import { newCell } from './state.js'
import type { Cell, Class, Module, Scope, Value } from './value.js'

export const innerScope = (parent: Scope, kind: Scope['kind']): Scope => ({
  kind,
  cells: new Map(),
  parent,
  module: parent.module,
})

export function newModule(unit: Unit): Module {
  const parts: Omit<Module, 'top'> = { unit, methods: new Map(), opened: [], settings: new Set(), summaries: new Map() }
  const module = parts as Module
  module.top = { kind: 'module', cells: new Map(), module }
  return module
}

/** The nearest scope that has the name. A class's members are in sight only where the language makes them so. */
export function scopeWith(from: Scope, name: string): Scope | undefined {
  const seesMembers = from.module.unit.conventions.implicitThis
  for (let scope: Scope | undefined = from; scope; scope = scope.parent)
    if (scope.cells.has(name) && (scope.kind !== 'class' || seesMembers || scope === from)) return scope
  return undefined
}

export function functionScope(from: Scope): Scope {
  let scope = from
  while (scope.kind === 'block' && scope.parent) scope = scope.parent
  return scope
}

export function enclosingClass(from: Scope): Class | undefined {
  for (let scope: Scope | undefined = from; scope; scope = scope.parent) if (scope.owner) return scope.owner
  return undefined
}

export function cellIn(scope: Scope, name: string): Cell<Value> {
  const cell = scope.cells.get(name) ?? newCell<Value>()
  scope.cells.set(name, cell)
  return cell
}

export const heldIn = (scope: Scope | undefined, name: string): Value | undefined => scope?.cells.get(name)?.held

export const thisOf = (scope: Scope): Value | undefined => heldIn(scopeWith(scope, 'this'), 'this')
