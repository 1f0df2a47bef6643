// Following a call into one of the repository's own functions.

import { type FunctionNode, lastName } from '../ir.js'
import { declared } from '../values/declared.js'
import {
  contentsOf,
  copyOf,
  deepTaints,
  newList,
  newObject,
  ownField,
  taintsOfAll,
  updateContents,
  withField,
} from '../values/objects.js'
import { functionScope, innerScope } from '../values/scope.js'
import { branches, checkpointOf, forgetVariables, isolated, newCell } from '../values/state.js'
import { withoutFlaws } from '../values/strings.js'
import { bothFacts, EVERY_FLAW, factsAbout, flawBits, functionId, NO_FACTS, withStep } from '../values/taint.js'
import {
  ANYTHING,
  type Class,
  type Closure,
  constant,
  type Scope,
  tainted,
  truthOf,
  type Value,
} from '../values/value.js'
import { bind } from './assign.js'
import { ancestryOf, constructorName, memberOfClass } from './classes.js'
import { withJumpTarget } from './control.js'
import { noteCheck, READS_INPUT, SCREENS_ADDRESSES } from './report.js'
import { type Frame, MAX_STEPS, type Run, topFrame, withRun } from './run.js'

const MAX_DEPTH = 12
/** How deep calls are followed when they carry no request input, only constants and parameters. */
const MAX_QUIET_DEPTH = 2
const MAX_QUIET_SIZE = 2500
/** A longer function seldom returns a constant or a library's object, so it is read only for the taints that it handles. */
const MAX_HELPER_SIZE = 900
const MAX_SUMMARY_DEPTH = 2
const ABSTRACT = /NotImplemented|not implemented|UnsupportedOperation|unimplemented!|todo!/i
const ESCAPER = /escap|saniti[sz]|quote|encode/i

/** A check with such a name, and longer than this, is believed even where its reasoning cannot be followed. */
const CHECKER = /^_?is_?(?:safe|valid|allowed|trusted|local|relative)/i
const INTRICATE = 400

export const KEYWORDS = 'keywords'

/** A function inside another sees its variables, which may hold input. */
const isNested = (scope: Scope): boolean => functionScope(scope).kind === 'function'

const sourceOf = ({ node, scope }: Closure): string => scope.module.unit.text.slice(node.at, node.end)

function bindParameters(run: Run, scope: Scope, { parameters }: FunctionNode, args: readonly Value[]): void {
  const keywordsAt = args.findIndex((arg) => arg.name === KEYWORDS)
  const keywords = args[keywordsAt]
  const byName = parameters.some(({ target, rest }) => rest === 'keywords' || ownField(keywords, lastName(target)))
  const positional = byName ? args.filter((_, at) => at !== keywordsAt) : args
  for (const [at, { target, type, initial, rest }] of parameters.entries()) {
    const given =
      rest === 'list'
        ? newList(positional.slice(at))
        : rest === 'keywords'
          ? keywords
          : ((byName ? ownField(keywords, lastName(target)) : undefined) ?? positional[at])
    const spread = keywords?.taints.length ? tainted(keywords.taints) : undefined
    bind(run, scope, target, given ?? spread ?? (initial ? run.evaluate(run, scope, initial) : ANYTHING), 'block', type)
  }
}

const asReceiver = (self: Value, { scope }: Closure): Value => ({
  ...self,
  name: self.name === 'super' ? undefined : self.name,
  instanceOf: self.instanceOf ?? (self.isClass ? undefined : scope.owner),
})

/** Runs the function's body here and now. */
export function enter(run: Run, closure: Closure, args: readonly Value[], self?: Value, returnsHtml = false): Value {
  const { node } = closure
  const { body } = node
  if (!body) return ANYTHING
  const { closures } = run.state
  const start = checkpointOf(run.state)
  const scope = innerScope(closure.scope, 'function')
  if (self && (node.name || closure.scope.kind === 'class'))
    for (const name of ['this', node.self]) if (name) scope.cells.set(name, newCell(asReceiver(self, closure)))
  const block = args.at(-1)
  if (block?.closures && node.name && scope.module.unit.language === 'ruby') scope.cells.set('&block', newCell(block))
  const caller = run.frame
  run.frame = { node, caller, depth: caller.depth + 1, exits: {}, loops: 0, returnsHtml, born: start.born, closures }
  bindParameters(run, scope, node, args)
  const value = withJumpTarget(run, 'return', () => {
    run.evaluate(run, scope, body)
    return constant(null)
  })
  run.frame = caller
  if (run.state.closures === closures) forgetVariables(run.state, start)
  if (run.state.ended && ABSTRACT.test(sourceOf(closure))) run.state.ended = false
  // A function that returns nothing is usually one to be overridden, or a generator.
  const isEmpty = value.constants?.length === 1 && value.constants[0] === null && !node.returns
  return declared(closure.scope, isEmpty ? ANYTHING : value, node.returns)
}

const quiet = new WeakMap<FunctionNode, boolean>()

function isLongAndQuiet(closure: Closure): boolean {
  const { node, scope } = closure
  if (node.end - node.at <= MAX_HELPER_SIZE) return false
  if (!quiet.has(node)) quiet.set(node, !scope.module.unit.conventions.hint.test(sourceOf(closure)))
  return quiet.get(node) === true
}

/** What the function returns when nothing is known about its arguments. */
function summary(run: Run, closure: Closure): Value {
  const { node, scope } = closure
  const level = run.summarising + 1
  const kept = scope.module.summaries.get(node)?.[level]
  if (!kept && (isNested(scope) || level > MAX_SUMMARY_DEPTH || run.lazy || isLongAndQuiet(closure)))
    return declared(scope, ANYTHING, node.returns)
  const misses = run.program.misses
  const settings = new Set<string>()
  const apart = {
    summarising: level,
    staysInFile: scope.module !== run.entry,
    hits: [],
    frame: topFrame(),
    settings,
    stepsLeft: MAX_STEPS / 10,
    rootName: node.name,
  }
  const made =
    kept ??
    isolated(run.state, () => {
      run.state.facts = NO_FACTS
      const self = scope.owner && { ...newObject(), instanceOf: scope.owner }
      const value = withRun(run, apart, () =>
        enter(
          run,
          closure,
          node.parameters.map(() => ANYTHING),
          self,
        ),
      )
      return { value, settings, ends: run.state.ended }
    })
  if (!kept && run.program.misses === misses)
    scope.module.summaries.set(node, Object.assign(scope.module.summaries.get(node) ?? [], { [level]: made }))
  for (const setting of made.settings) run.settings.add(setting)
  run.state.ended ||= made.ends
  return copyOf(made.value)
}

function isRunning(run: Run, node: FunctionNode): boolean {
  for (let frame: Frame | undefined = run.frame; frame; frame = frame.caller) if (frame.node === node) return true
  return false
}

function isWorthEntering(run: Run, { node, scope }: Closure, values: readonly Value[]): boolean {
  if (run.frame.depth >= MAX_DEPTH || run.stepsLeft <= 0) return false
  if (isNested(scope) && run.summarising === 0 && (run.settings.has(READS_INPUT) || run.frame.depth <= MAX_QUIET_DEPTH))
    return true
  const { isRequest } = scope.module.unit.conventions
  const hasInput = (value: Value): boolean =>
    (value.name !== undefined && isRequest.test(value.name)) ||
    (value.type !== undefined && isRequest.test(value.type)) ||
    deepTaints(value).some(({ kind }) => kind === 'input')
  if (values.some(hasInput)) {
    run.needsImports = true
    return true
  }
  const isTelling = (value: Value): boolean =>
    Boolean(value.constants ?? value.closures ?? value.text ?? value.objects ?? value.taints[0])
  return (
    run.summarising === 0 &&
    run.frame.depth <= MAX_QUIET_DEPTH &&
    node.end - node.at < (values.some(({ taints }) => taints[0]) ? MAX_QUIET_SIZE : MAX_HELPER_SIZE) &&
    values.some(isTelling)
  )
}

function follow(run: Run, closure: Closure, args: readonly Value[], self?: Value): Value {
  const { node } = closure
  if (isRunning(run, node)) return ANYTHING
  const { unit } = closure.scope.module
  if (unit !== run.entry.unit) run.program.called.add(functionId(unit, node.at))
  if (!isWorthEntering(run, closure, self ? [self, ...args] : args)) return summary(run, closure)
  if (unit === run.entry.unit && run.summarising === 0 && !run.passes)
    run.program.entered.add(functionId(unit, node.at))
  const value = enter(run, closure, args, self)
  const isLong = node.end - node.at > INTRICATE
  if (isLong || /exists/i.test(node.name) || args.some(({ taints }) => taints[0]?.isCollection))
    noteCheck(run, node.name, args, { receiver: self, isTested: isLong && run.frame.isTesting })
  if (args.some(({ taints }) => taints[0]?.kind === 'input') && SCREENS_ADDRESSES.test(sourceOf(closure)))
    run.state.facts = bothFacts(run.state.facts, factsAbout(taintsOfAll(args), flawBits('request-forgery')))
  const isIntricate = isLong && truthOf(value) === undefined
  if (CHECKER.test(node.name) && isIntricate)
    return { ...value, ifTrue: bothFacts(value.ifTrue, factsAbout(taintsOfAll(args), EVERY_FLAW)) }
  // An escaper that goes through the text piece by piece is beyond this analysis, and gets the benefit of the doubt.
  return ESCAPER.test(node.name) && /\b(for|while|each\w*|map|chars)\b/.test(sourceOf(closure))
    ? withoutFlaws(value, EVERY_FLAW)
    : value
}

export function invoke(
  run: Run,
  scope: Scope,
  { closures = [], self }: Value,
  given: readonly Value[],
  at: number,
): Value {
  const fitting = closures.filter(({ node }) => node.parameters.length === given.length)
  const chosen = fitting.length > 0 ? fitting : closures.slice(0, 1)
  const note = `is passed to ${chosen[0]?.node.name || 'a function'}`
  const args = given.map((arg) =>
    arg.taints.length === 0 ? arg : { ...arg, taints: withStep(arg.taints, scope.module.unit, at, note) },
  )
  const paths = chosen.map((closure) => (): Value => follow(run, closure, args, self))
  return paths.length === 1 && paths[0] ? paths[0]() : branches(run.state, paths)
}

export function construct(run: Run, scope: Scope, type: Class, args: readonly Value[], at: number): Value {
  const { node } = type
  const { language } = type.members.module.unit
  if (node.isEnum) return ANYTHING
  if (language === 'go' || language === 'rust') return { ...(args[0] ?? ANYTHING), instanceOf: type }
  // What a class inherits from a library is known by the name of the library's class.
  const base = [...ancestryOf(run, type)].at(-1)?.node.bases[0]
  const self: Value = {
    ...newObject(),
    instanceOf: type,
    name: base && `${base}()`,
    truthy: language === 'python' ? undefined : true,
  }
  const made = memberOfClass(run, type, constructorName(type))
  if (made?.closures) {
    invoke(run, scope, { ...made, self }, args, at)
    run.state.ended = false
    return self
  }
  // A data class takes its fields in order or by name.
  const keywords = args.find((arg) => arg.name === KEYWORDS)
  const inOrder = args.filter((arg) => arg !== keywords).map((arg, index) => [node.fields[index]?.name, arg] as const)
  for (const [name, value] of [...inOrder, ...(contentsOf(keywords)[0]?.fields ?? [])])
    if (name) updateContents(run.state, self, (contents) => withField(contents, name, value))
  return keywords && language === 'python' ? { ...self, taints: keywords.taints } : self
}
