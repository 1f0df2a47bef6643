import type { Unit } from '../unit.js'
import { newObject, ownField } from '../values/objects.js'
import { heldIn, newModule } from '../values/scope.js'
import { isolated, newCell } from '../values/state.js'
import { NO_FACTS, NO_TAINTS } from '../values/taint.js'
import type { Module, Scope, Value } from '../values/value.js'
import { force } from './deferred.js'
import { IMPORTS_SCREEN, SCREENS_ADDRESSES } from './report.js'
import { type Run, topFrame, withRun } from './run.js'

const MAX_REEXPORTS = 4

/** An imported file's top level is run once, for all the entry files that use it. */
const modules = new WeakMap<Unit, Module>()

export const importValue = (scope: Scope, module: string): Value => ({
  taints: NO_TAINTS,
  name: module.replace(/^node:/, ''),
  module,
  home: scope.module.top,
})

export function runTopLevel(run: Run, module: Module): void {
  if (module.unit.language === 'javascript') {
    const exported = newObject()
    module.top.cells.set('exports', newCell(exported))
    module.top.cells.set('module', newCell(newObject({ fields: new Map([['exports', exported]]) })))
  }
  run.evaluate(run, module.top, { kind: 'block', body: module.unit.body })
  run.state.ended = false
}

export function moduleOf(run: Run, unit: Unit): Module {
  if (unit === run.entry.unit) return run.entry
  const kept = modules.get(unit)
  if (kept) return kept
  const module = newModule(unit)
  modules.set(unit, module)
  const apart = { lazy: true, hits: [], frame: topFrame(), settings: module.settings, summarising: 1, stepsLeft: 0 }
  isolated(run.state, () => {
    run.state.facts = NO_FACTS
    withRun(run, apart, () => runTopLevel(run, module))
  })
  return module
}

export const exportsOf = (module: Module): Value | undefined => ownField(heldIn(module.top, 'module'), 'exports')

/** Ruby nests a class in modules that its file's name does not show. */
function nested(scope: Module['top'], name: string, depth = 0): Value | undefined {
  const own = heldIn(scope, name)
  if (own || depth > 3) return own
  return [...scope.cells.values()]
    .map(({ held }) => held?.isClass && nested(held.isClass.members, name, depth + 1))
    .find(Boolean)
}

function declaredIn(run: Run, module: Module, name: string): Value | undefined {
  if (module.unit.language === 'ruby') return nested(module.top, name)
  if (module.unit.language === 'go' && heldIn(module.top, name)?.module) return undefined
  if (module.unit.language !== 'javascript') return heldIn(module.top, name)
  const whole = exportsOf(module)
  const exported = whole && force(run, whole)
  return ownField(exported, name) ?? (name === 'default' ? exported : undefined)
}

/** The depth at which each module was searched for a name. Files that include each other are reached many ways. */
type Searched = Map<Module, number>

/** The value that the module `spec`, as `from` spells it, exports under the name. */
export function exportOf(
  run: Run,
  from: Unit,
  spec: string,
  name: string,
  depth = 0,
  searched?: Searched,
): Value | undefined {
  if (run.staysInFile) return undefined
  for (const unit of run.program.unitsFor(from, spec, name)) {
    const module = moduleOf(run, unit)
    const found =
      declaredIn(run, module, name) ?? (spec === '' ? undefined : inOpened(run, module, name, depth + 1, searched))
    if (!found) continue
    for (const setting of module.settings) run.settings.add(setting)
    if (unit.has(SCREENS_ADDRESSES)) run.settings.add(IMPORTS_SCREEN)
    return force(run, found)
  }
  return undefined
}

export function inOpened(
  run: Run,
  module: Module,
  name: string,
  depth = 0,
  searched: Searched = new Map(),
): Value | undefined {
  if (depth >= (searched.get(module) ?? MAX_REEXPORTS + 1)) return undefined
  searched.set(module, depth)
  for (const spec of module.opened) {
    const found = exportOf(run, module.unit, spec, name, depth, searched)
    if (found) return found
  }
  return undefined
}

/** A member of a module: one of its exports, or else a module inside it or a library's member. */
export function moduleMember(run: Run, { module = '', home, name: path }: Value, name: string): Value | undefined {
  if (!home) return undefined
  const { unit } = home.module
  const found = exportOf(run, unit, module, name)
  if (found || unit.language === 'go') return found
  if (unit.language !== 'javascript')
    return importValue(home, module.endsWith('.') ? module + name : `${module}.${name}`)
  return name === 'default' ? { ...importValue(home, module), name: path, module: undefined } : undefined
}
