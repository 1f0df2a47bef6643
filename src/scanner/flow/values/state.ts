// The one mutable state of a run. Writes are journalled, so that a branch can be tried, undone and merged.
import { bothFacts, type Facts, NO_FACTS, sharedFacts } from './taint.js'
import { ANYTHING, type Cell, type Contents, join, joinAll, joinContents, type Value, withPathFacts } from './value.js'

type Held = Value | Contents

interface JournalEntry {
  cell: Cell<Held>
  before: Held | undefined
}

export interface FlowState {
  journal: JournalEntry[]
  facts: Facts
  /** The path being followed has returned, thrown or jumped. */
  ended: boolean
  /** How many functions and classes were made. Each keeps the variables around it alive. */
  closures: number
}

export interface Checkpoint {
  length: number
  born: number
  facts: Facts
}

/** How one path ended. */
export interface PathEnd {
  changes: ReadonlyMap<Cell<Held>, Held>
  facts: Facts
  value: Value
}

const NO_CHANGES: PathEnd['changes'] = new Map()

let births = 0

export const newState = (): FlowState => ({ journal: [], facts: NO_FACTS, ended: false, closures: 0 })
export const newCell = <T extends Held>(held?: T): Cell<T> => ({ held, born: births++ })
export const checkpointOf = (state: FlowState): Checkpoint => ({
  length: state.journal.length,
  born: births,
  facts: state.facts,
})

export function write<T extends Held>(state: FlowState, cell: Cell<T>, held: T): void {
  state.journal.push({ cell, before: cell.held })
  cell.held = held
}

const isContents = (held: Held): held is Contents => (held as Contents).fields !== undefined

const isVariableSince = (born: number, cell: Cell<Held>): boolean =>
  cell.born >= born && !(cell.held && isContents(cell.held))

/** Leaves out the variables that were made at `deadFrom` or later. */
export function capture(
  state: FlowState,
  mark: Checkpoint,
  value: Value,
  deadFrom = Number.POSITIVE_INFINITY,
): PathEnd {
  const { journal, facts } = state
  let changes: Map<Cell<Held>, Held> | undefined
  for (let at = mark.length; at < journal.length; at++) {
    const { cell } = journal[at] as JournalEntry
    if (!cell.held || isVariableSince(deadFrom, cell)) continue
    changes ??= new Map()
    changes.set(cell, cell.held)
  }
  return { changes: changes ?? NO_CHANGES, facts, value }
}

/** Drops a finished call's variables, which every branch around the call would otherwise merge. */
export function forgetVariables({ journal }: FlowState, mark: Checkpoint): void {
  for (const entry of journal.splice(mark.length)) if (!isVariableSince(mark.born, entry.cell)) journal.push(entry)
}

export function rewind(state: FlowState, mark: Checkpoint, bornBefore = Number.POSITIVE_INFINITY): void {
  while (state.journal.length > mark.length) {
    const { cell, before } = state.journal.pop() as JournalEntry
    if (cell.born < bornBefore) cell.held = before
  }
  state.facts = mark.facts
  state.ended = false
}

/** Goes on from all the outcomes at once, and gives their value. */
export function merge(state: FlowState, mark: Checkpoint, outcomes: readonly PathEnd[]): Value {
  rewind(state, mark)
  state.ended = outcomes.length === 0
  if (state.ended) return ANYTHING
  const facts = outcomes.map((outcome) => outcome.facts).reduce(sharedFacts)
  const left = (outcome: PathEnd, value: Value): Value =>
    outcome.facts === facts ? value : withPathFacts(outcome.facts, value)
  const kept = (outcome: PathEnd, held: Contents): Contents =>
    held.ifEmpty || (held.fields.size === 0 && !held.rest && !held.built)
      ? { ...held, ifEmpty: bothFacts(held.ifEmpty, outcome.facts) }
      : held
  const merged = new Set<Cell<Held>>()
  for (const { changes } of outcomes)
    for (const cell of changes.keys()) {
      if (merged.has(cell)) continue
      merged.add(cell)
      let all: Held | undefined
      for (const outcome of outcomes) {
        const held = outcome.changes.get(cell) ?? (cell.born < mark.born ? cell.held : undefined)
        if (!held) continue
        if (isContents(held)) all = all ? joinContents(all as Contents, kept(outcome, held)) : kept(outcome, held)
        else all = all ? join(all as Value, left(outcome, held)) : left(outcome, held)
      }
      if (all && all !== cell.held) write(state, cell, all)
    }
  state.facts = facts
  return joinAll(outcomes.map((outcome) => left(outcome, outcome.value)))
}

/** Follows each path from the present state, and merges those that go on. */
export function branches(state: FlowState, paths: readonly (() => Value)[]): Value {
  const mark = checkpointOf(state)
  const outcomes: PathEnd[] = []
  for (const path of paths) {
    const value = path()
    if (!state.ended) outcomes.push(capture(state, mark, value))
    rewind(state, mark)
  }
  return merge(state, mark, outcomes)
}

/** Runs something and keeps what it made, but none of its effects on what was there before. */
export function isolated<T>(state: FlowState, work: () => T): T {
  const mark = checkpointOf(state)
  const { ended } = state
  state.ended = false
  try {
    return work()
  } finally {
    rewind(state, mark, mark.born)
    state.ended = ended
  }
}
