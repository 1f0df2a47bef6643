// Analyses an entry file: its top level, and then each of its functions as if called from outside.

import { type FunctionNode, lastName } from '../ir.js'
import type { Program, Unit } from '../unit.js'
import { contentsOf, newObject } from '../values/objects.js'
import { functionScope, newModule } from '../values/scope.js'
import { isolated, newState } from '../values/state.js'
import { bothFacts, EVERY_FLAW, functionId, NO_FACTS, type Taint } from '../values/taint.js'
import { isStringType, isValidated } from '../values/types.js'
import {
  ANYTHING,
  type Class,
  type Closure,
  library,
  type Module,
  type Scope,
  tainted,
  type Value,
} from '../values/value.js'
import { classNamed, isChoice } from './classes.js'
import { running } from './deferred.js'
import { evaluate } from './evaluate.js'
import { enter, invoke } from './functions.js'
import { instanceOf, replayConstructor } from './instances.js'
import { exportsOf, runTopLevel } from './modules.js'
import { lookUp } from './names.js'
import { relevantAmong } from './relevance.js'
import { inputAt, REQUEST_CHECKED } from './report.js'
import { MAX_STEPS, type Root, type Rules, type Run, type SinkHit, topFrame, withRun } from './run.js'

function isExported(run: Run, node: FunctionNode): boolean {
  const holds = (value: Value | undefined, depth: number): boolean =>
    value?.closures?.some((closure) => closure.node === node) ||
    (depth > 0 && contentsOf(value).some(({ fields }) => [...fields.values()].some((inner) => holds(inner, depth - 1))))
  return holds(exportsOf(run.entry), 2)
}

/** Whether callers that this analysis cannot see may pass it anything. */
function hasUnseenCallers(run: Run, { node, scope }: Closure): boolean {
  if (!node.name) return isExported(run, node)
  const { unit } = scope.module
  const isHidden =
    node.isPrivate ||
    functionScope(scope).kind === 'function' ||
    (unit.language === 'javascript' && !scope.owner && !isExported(run, node))
  return !isHidden || !unit.isMentionedTwice(node.name)
}

const MAX_PROVIDERS = 2

/** The result of a function that the framework calls for a parameter, and fills from the request as it does a handler. */
function provided(run: Run, scope: Scope, name: string, depth: number): Value {
  const closure = lookUp(run, scope, name, 0).closures?.[0]
  const value = closure ? enter(run, closure, argumentsFor(run, { closure, route: name }, depth)) : ANYTHING
  run.state.ended = false
  return value
}

function argumentsFor(run: Run, { closure, route, middleware }: Root, depth = 0): Value[] {
  const { node, scope } = closure
  const { unit } = scope.module
  const nearby = (name: string): string | undefined => run.program.resource(unit, [name])?.text
  const handler = { node, owner: scope.owner?.node, route, unit, nearby }
  return node.parameters.map((parameter, position) => {
    const { target, type, notes } = parameter
    const name = lastName(target) || `argument ${position + 1}`
    const role = unit.conventions.parameter({ ...parameter, name, position }, handler)
    const at = 'at' in target ? target.at : node.at
    run.needsImports ||= role !== undefined || /Request|Ctx\b|Context\b(?<!^context\.Context)/.test(type ?? '')
    const left = role === 'request' || role === 'response' ? middleware?.[role] : undefined
    if (role && !/^(?:input|segment|guess)$/.test(role)) return { ...library(role), objects: left?.objects }
    const provider = route !== undefined || node.notes?.length ? unit.conventions.providerOf?.(parameter) : undefined
    if (provider) return depth < MAX_PROVIDERS ? provided(run, scope, provider, depth + 1) : ANYTHING
    if (isValidated(type, notes)) return ANYTHING
    if (role)
      return type && isChoice(run, scope, type)
        ? ANYTHING
        : inputAt(run, unit, at, name, { isSegment: role === 'segment', isGuessed: role === 'guess' })
    if ((type && !isStringType(type)) || parameter.rest || depth > 0 || !hasUnseenCallers(run, closure)) return ANYTHING
    const step = { unit, at, note: `parameter ${name} of ${node.name || 'the function'}` }
    const taint: Taint = {
      kind: 'parameter',
      key: `(${node.at})${name}`,
      source: `${run.rootName}(${position})`,
      of: functionId(unit, node.at),
      safe: 0,
      step,
      isString: isStringType(type),
    }
    return tainted([taint])
  })
}

/** The methods that Rails runs before this action. */
function filtersBefore(node: FunctionNode, type: Class): string[] {
  return (type.node.notes ?? []).flatMap(({ name, text }) => {
    const [filters = '', only] = name === 'before' && !node.isPrivate ? text.split(/\b(?=only:|except:)/) : []
    const isSkipped =
      only && new RegExp(`\\b${node.name.replace(/\W/g, '')}\\b`).test(only) === only.startsWith('except')
    return isSkipped ? [] : (filters.match(/(?<=:)\w+/g) ?? [])
  })
}

function analyseRoot(run: Run, root: Root): void {
  const { node, scope } = root.closure
  const { unit } = scope.module
  const fresh = {
    roots: [],
    frame: topFrame(),
    stepsLeft: MAX_STEPS,
    rootName: node.name || root.route || run.rootName,
    settings: new Set(run.settings),
  }
  if (root.middleware?.mayHaveChecked) fresh.settings.add(REQUEST_CHECKED)
  withRun(run, fresh, () => {
    const type = scope.owner ?? (node.owner ? classNamed(run, scope, node.owner) : undefined)
    const instance = type && instanceOf(run, type, filtersBefore(node, type))
    isolated(run.state, () => {
      if (functionScope(scope).kind !== 'function') run.state.facts = NO_FACTS
      const handler = { node, owner: scope.owner?.node, route: root.route, unit }
      const checked = unit.conventions.checked?.(handler).map((key) => [key, EVERY_FLAW] as const)
      run.state.facts = bothFacts(root.middleware?.facts ?? run.state.facts, new Map(checked))
      const args = argumentsFor(run, root)
      const self = instance ? replayConstructor(run, instance) : node.owner ? newObject() : undefined
      const earlier = run.hits.length
      enter(run, root.closure, args, self, unit.conventions.returnsHtml?.(handler))
      if (node.name && root.route === undefined && !hasUnseenCallers(run, root.closure))
        for (const hit of run.hits.slice(earlier)) hit.helper = functionId(unit, node.at)
      if (self) run.rules.afterwards?.(run, handler, self)
      for (const inner of unvisited(run)) analyseRoot(run, inner)
    })
  })
}

/** Route handlers come first, because the route says which of their parameters are input. */
function* unvisited(run: Run): Generator<Root> {
  for (const root of [...run.roots.filter(({ route }) => route !== undefined), ...run.roots]) {
    if (run.visited.has(root.closure.node)) continue
    run.visited.add(root.closure.node)
    yield root
  }
}

const newRun = (program: Program, entry: Module, rules: Rules, isLate: () => boolean): Run => ({
  program,
  entry,
  rules,
  state: newState(),
  frame: topFrame(),
  hits: [],
  roots: [],
  visited: new Set(),
  instances: new Map(),
  resolving: new Set(),
  rootName: '',
  settings: entry.settings,
  summarising: 0,
  lazy: false,
  staysInFile: false,
  stepsLeft: MAX_STEPS,
  needsImports: false,
  isLate,
  evaluate,
  invoke,
})

function skimTopLevel(run: Run): void {
  run.program.entryOnly = true
  withRun(run, { defersImports: true }, () => runTopLevel(run, run.entry))
  run.program.entryOnly = false
}

/** What was found from each part of a file whose analysis is final: a function, or its top level. */
export type FinalHits = Map<FunctionNode | 'top level' | 'busy top level', SinkHit[]>

function isHandler({ closure: { node, scope }, route }: Root): boolean {
  const { unit } = scope.module
  const handler = { node, owner: scope.owner?.node, route, unit }
  return (
    node.notes?.some(({ text }) => unit.conventions.hint.test(text)) === true ||
    node.parameters.some((one, position) =>
      unit.conventions.parameter({ ...one, name: lastName(one.target), position }, handler),
    )
  )
}

function settleIrrelevant({ entry: { unit }, roots }: Run, settled: FinalHits, names?: RegExp): void {
  for (const {
    closure: { node },
  } of roots)
    if (names && !names.test(node.name) && !names.test(unit.text.slice(node.at, node.end))) settled.set(node, [])
  const relevant = relevantAmong(
    unit,
    roots.map(({ closure }) => closure.node),
  )
  for (const root of roots) if (root.route !== undefined) relevant.add(root.closure.node)
  for (const root of roots) if (!relevant.has(root.closure.node) && !isHandler(root)) settled.set(root.closure.node, [])
}

/**
 * Analyses each part of the file whose result is not final yet, and returns true when all are. A result is final when
 * no unread file was needed for it. The first round reads no imports: there a part that met neither input nor a sink
 * is final too, so most functions cost no other file.
 */
export function analyseUnit(
  program: Program,
  unit: Unit,
  rules: Rules,
  settled: FinalHits,
  isLate: () => boolean,
  { names, stopsAtMiss }: { names?: RegExp; stopsAtMiss: boolean },
): boolean {
  const run = newRun(program, newModule(unit), rules, isLate)
  const settles = (part: FunctionNode | 'top level', work: () => void): boolean => {
    const { misses } = program
    Object.assign(run, { hits: [], needsImports: false })
    work()
    const isFinal = program.entryOnly ? !run.needsImports || program.misses === 0 : program.misses === misses
    // A top level that needs other files is run in full each round, for what it registers with them.
    if (isFinal) settled.set(part === 'top level' && run.needsImports ? 'busy top level' : part, run.hits)
    return isFinal
  }
  running.set(program, run)
  program.misses = 0
  try {
    let isDone = true
    if (settled.has('top level')) skimTopLevel(run)
    else isDone = settles('top level', () => runTopLevel(run, run.entry))
    if (!isDone && !program.entryOnly) return false
    if (program.entryOnly) settleIrrelevant(run, settled, names)
    for (const root of unvisited(run)) {
      if (!settled.has(root.closure.node)) isDone = settles(root.closure.node, () => analyseRoot(run, root)) && isDone
      if (!isDone && stopsAtMiss) break
    }
    return isDone
  } finally {
    running.delete(program)
  }
}
