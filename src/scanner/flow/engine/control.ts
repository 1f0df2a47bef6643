// Branches, loops and jumps.

import type { JumpNode, LoopNode, Node, NodeOf, SwitchNode } from '../ir.js'
import { anyItem, anyKey, isList, listOf } from '../values/objects.js'
import { equality } from '../values/operators.js'
import { innerScope } from '../values/scope.js'
import { branches, capture, checkpointOf, merge, type PathEnd, rewind } from '../values/state.js'
import { bothFacts, type Facts } from '../values/taint.js'
import {
  ANYTHING,
  constant,
  constantOf,
  factsIfFalse,
  joinAll,
  type Scope,
  truthOf,
  type Value,
} from '../values/value.js'
import { bind } from './assign.js'
import { applyReadRules, applyWriteRules } from './library.js'
import { checkReturn } from './report.js'
import { type JumpTarget, type Run, willRunAgain } from './run.js'

const MAX_REPEATED_NESTING = 3
const FALSY: Value = { ...ANYTHING, truthy: false }

export function choose(run: Run, test: Value, yes: () => Value, no: () => Value): Value {
  if (run.state.ended) return ANYTHING
  const path = (truth: boolean) => (): Value => {
    run.state.facts = bothFacts(run.state.facts, truth ? test.ifTrue : factsIfFalse(test))
    return truth ? yes() : no()
  }
  const truth = truthOf(test)
  return truth === undefined ? branches(run.state, [path(true), path(false)]) : path(truth)()
}

export function logical(run: Run, scope: Scope, { operator, left, right }: NodeOf<'binary'>): Value {
  const first = run.evaluate(run, scope, left)
  const second = (): Value => run.evaluate(run, scope, right)
  if (operator === '&&') return choose(run, first, second, () => FALSY)
  return choose(run, first, () => ({ ...first, truthy: true }), second)
}

const isHoisted = (node: Node): boolean =>
  node.kind === 'assign' && node.declare === 'block' && node.value.kind === 'function'

export function sequence(run: Run, outer: Scope, { body, scoped }: NodeOf<'block'>): Value {
  const scope = scoped ? innerScope(outer, 'block') : outer
  for (const node of body) if (isHoisted(node)) run.evaluate(run, scope, node)
  let value = ANYTHING
  for (const node of body) {
    // Whatever ends the top level, the declarations after it are still there to be analysed.
    if (scope.module.unit.body === body) run.state.ended = false
    if (run.state.ended || willRunAgain(run)) break
    if (!isHoisted(node)) value = run.evaluate(run, scope, node)
  }
  return value
}

export function jump(run: Run, scope: Scope, node: JumpNode): Value {
  const given = node.value ? run.evaluate(run, scope, node.value) : constant(null)
  const value = run.rules.returned?.(run, scope, given) ?? given
  if (run.state.ended) return ANYTHING
  if (node.to === 'return') {
    checkReturn(run, scope, node, value)
    applyWriteRules(run, scope, ANYTHING, 'return', value, node)
  }
  // Outside a loop, `break` leaves a block that was passed to a method.
  const exit = node.to === 'throw' ? undefined : (run.frame.exits[node.to] ?? run.frame.exits.return)
  const { born, closures } = run.frame
  const deadFrom = node.to === 'return' && closures === run.state.closures ? born : undefined
  exit?.outcomes.push(capture(run.state, exit.mark, node.to === 'continue' ? ANYTHING : value, deadFrom))
  run.state.ended = true
  return ANYTHING
}

/** Runs a function's or a loop's body, then merges the path that reaches its end with those that jump out of it. */
export function withJumpTarget(run: Run, kind: 'return' | 'break' | 'continue', work: () => Value): Value {
  const { state, frame } = run
  const exit: JumpTarget = { mark: checkpointOf(state), outcomes: [] }
  const outer = frame.exits[kind]
  frame.exits[kind] = exit
  const value = work()
  frame.exits[kind] = outer
  if (exit.outcomes.length === 0) return value
  if (!state.ended) exit.outcomes.push(capture(state, exit.mark, value))
  return merge(state, exit.mark, exit.outcomes)
}

/** Python goes through a dictionary's keys, and a request that is a stream gives its body. */
function itemOf(run: Run, scope: Scope, over: Value, node: Node): Value {
  if (scope.module.unit.language === 'python' && over.objects && !isList(over)) return anyKey(over)
  return (over.name && 'at' in node && applyReadRules(run, scope, over, 'chunk', { at: node.at })) || anyItem(over)
}

export function loop(run: Run, scope: Scope, node: LoopNode): Value {
  const { state, frame } = run
  const over = node.each && run.evaluate(run, scope, node.each.over)
  const values: Value[] = []
  let skipped: Facts | undefined
  const body = (): Value => {
    if (node.each && over)
      bind(run, scope, node.each.target, itemOf(run, scope, over, node.each.over), 'block', node.each.type)
    const value = run.evaluate(run, scope, node.body)
    if (!state.ended) values.push(value)
    skipped = frame.exits.continue?.outcomes[0]?.facts
    return value
  }
  const pass = (): void => {
    let checked = state.facts
    const once = (): Value => {
      withJumpTarget(run, 'continue', body)
      if (!state.ended) checked = state.facts
      return ANYTHING
    }
    choose(run, node.test ? run.evaluate(run, scope, node.test) : ANYTHING, once, () => ANYTHING)
    // What every item was checked for holds of an empty collection too.
    if (over) state.facts = bothFacts(state.facts, checked)
  }
  frame.loops++
  withJumpTarget(run, 'break', () => {
    const mark = checkpointOf(state)
    pass()
    const carries = state.journal.slice(mark.length).some(({ cell, before }) => before && cell.born < mark.born)
    if (carries && !state.ended && frame.loops <= MAX_REPEATED_NESTING && run.stepsLeft > 0) pass()
    return ANYTHING
  })
  frame.loops--
  // If nothing was collected, every item was skipped.
  return node.collects ? { ...listOf(joinAll(values)), ifFalse: skipped } : ANYTHING
}

export function switchCases(run: Run, scope: Scope, node: SwitchNode): Value {
  const { state } = run
  const subject = run.evaluate(run, scope, node.subject)
  const tests = node.cases.map((one) =>
    one.tests.map((test) => {
      const value = run.evaluate(run, scope, test)
      return node.subject.kind === 'unknown' || constantOf(subject) === true ? value : equality(subject, value)
    }),
  )
  const certain = tests.findIndex((some) => some.some((test) => truthOf(test) === true))
  const cases = (): Value => {
    const mark = checkpointOf(state)
    const outcomes: PathEnd[] = []
    let falling: PathEnd[] = []
    const unmatched = (): PathEnd[] => {
      if (certain >= 0) return []
      const facts = tests.flat().reduce((all, test) => bothFacts(all, test.ifFalse), mark.facts)
      return [{ changes: new Map(), facts, value: ANYTHING }]
    }
    for (const [at, { body }] of node.cases.entries()) {
      const own = tests[at] ?? []
      const entries = own
        .filter((test) => truthOf(test) !== false && (certain < 0 || at <= certain))
        .map((test) => ({ changes: new Map(), facts: bothFacts(mark.facts, test.ifTrue), value: ANYTHING }))
      merge(state, mark, [...falling, ...(own.length === 0 ? unmatched() : entries)])
      const value = state.ended ? ANYTHING : run.evaluate(run, scope, body)
      const ends = state.ended ? [] : [capture(state, mark, value)]
      if (node.fallsThrough) falling = ends
      else outcomes.push(...ends)
    }
    return merge(state, mark, [...outcomes, ...falling, ...(tests.some((own) => own.length === 0) ? [] : unmatched())])
  }
  if (state.ended) return ANYTHING
  return node.breaks ? withJumpTarget(run, 'break', cases) : cases()
}

export function tryCatch(run: Run, scope: Scope, { body, handlers, last }: NodeOf<'try'>): Value {
  const { state } = run
  const mark = checkpointOf(state)
  const value = run.evaluate(run, scope, body)
  const reached = capture(state, mark, value)
  const outcomes = state.ended ? [] : [reached]
  for (const handler of handlers) {
    // The body may have failed at its start or at its end, and none of its checks can be relied on.
    merge(state, mark, [
      { ...reached, facts: mark.facts },
      { changes: new Map(), facts: mark.facts, value },
    ])
    const handled = run.evaluate(run, scope, handler)
    if (!state.ended) outcomes.push(capture(state, mark, handled))
  }
  if (last && outcomes.length === 0) {
    merge(state, mark, [reached])
    run.evaluate(run, scope, last)
    rewind(state, mark)
  }
  const result = merge(state, mark, outcomes)
  if (last && !state.ended) run.evaluate(run, scope, last)
  return result
}
