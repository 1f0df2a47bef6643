// The one mutable state of a run. Writes are journalled, so that a branch can be tried, undone and merged.
import { type Facts, NO_FACTS, sharedFacts } from './taint.js'
import { ANYTHING, type Cell, type Contents, join, joinAll, joinContents, remembering, type Value } from './value.js'

type Held = Value | Contents

export interface State {
  journal: { cell: Cell<Held>; before: Held | undefined }[]
  facts: Facts
  /** The path being followed has returned, thrown or jumped. */
  ended: boolean
}

export interface Mark {
  length: number
  born: number
  facts: Facts
}

/** How one path ended. */
export interface Outcome {
  changes: Map<Cell<Held>, Held>
  facts: Facts
  value: Value
}

let births = 0

export const newState = (): State => ({ journal: [], facts: NO_FACTS, ended: false })
export const newCell = <T extends Held>(held?: T): Cell<T> => ({ held, born: births++ })
export const markOf = (state: State): Mark => ({ length: state.journal.length, born: births, facts: state.facts })

export function write<T extends Held>(state: State, cell: Cell<T>, held: T): void {
  state.journal.push({ cell, before: cell.held })
  cell.held = held
}

export function capture(state: State, mark: Mark, value: Value): Outcome {
  const changes = new Map<Cell<Held>, Held>()
  for (const { cell } of state.journal.slice(mark.length)) if (cell.held) changes.set(cell, cell.held)
  return { changes, facts: state.facts, value }
}

export function rewind(state: State, mark: Mark, bornBefore = Number.POSITIVE_INFINITY): void {
  for (const { cell, before } of state.journal.splice(mark.length).reverse())
    if (cell.born < bornBefore) cell.held = before
  state.facts = mark.facts
  state.ended = false
}

const isContents = (held: Held): held is Contents => 'fields' in held

/** Goes on from all the outcomes at once, and gives their value. */
export function merge(state: State, mark: Mark, outcomes: readonly Outcome[]): Value {
  rewind(state, mark)
  state.ended = outcomes.length === 0
  if (state.ended) return ANYTHING
  const facts = outcomes.map((outcome) => outcome.facts).reduce(sharedFacts)
  const left = (outcome: Outcome, value: Value): Value =>
    outcome.facts === facts ? value : remembering(outcome.facts, value)
  const merged = new Set<Cell<Held>>()
  for (const { changes } of outcomes)
    for (const cell of changes.keys()) {
      if (merged.has(cell)) continue
      merged.add(cell)
      let all: Held | undefined
      for (const outcome of outcomes) {
        const held = outcome.changes.get(cell) ?? (cell.born < mark.born ? cell.held : undefined)
        if (!held) continue
        if (isContents(held)) all = all ? joinContents(all as Contents, held) : held
        else all = all ? join(all as Value, left(outcome, held)) : left(outcome, held)
      }
      if (all) write(state, cell, all)
    }
  state.facts = facts
  return joinAll(outcomes.map((outcome) => left(outcome, outcome.value)))
}

/** Follows each path from the present state, and merges those that go on. */
export function branches(state: State, paths: readonly (() => Value)[]): Value {
  const mark = markOf(state)
  const outcomes: Outcome[] = []
  for (const path of paths) {
    const value = path()
    if (!state.ended) outcomes.push(capture(state, mark, value))
    rewind(state, mark)
  }
  return merge(state, mark, outcomes)
}

/** Runs something and keeps what it made, but none of its effects on what was there before. */
export function isolated<T>(state: State, work: () => T): T {
  const mark = markOf(state)
  const { ended } = state
  state.ended = false
  try {
    return work()
  } finally {
    rewind(state, mark, mark.born)
    state.ended = ended
  }
}
