// An instance of a class as any of its methods may find it. The constructor and filters are run once for all.

import { withoutConstants } from '../values/declared.js'
import { newObject, updateContents } from '../values/objects.js'
import { capture, checkpointOf, isolated, write } from '../values/state.js'
import { bothFacts } from '../values/taint.js'
import { ANYTHING, type Class, type Value } from '../values/value.js'
import { constructorName, memberOfClass } from './classes.js'
import { enter } from './functions.js'
import { IN_FILTER } from './report.js'
import { type ConstructedInstance, MAX_STEPS, type Run, topFrame, withRun } from './run.js'

function constructWithAnything(run: Run, type: Class, filters: readonly string[]): Value {
  const made = type.members.cells.get(constructorName(type))?.held?.closures?.[0]
  const self: Value = { ...newObject(), instanceOf: type, type: type.node.bases[0] }
  const args = made?.node.parameters.map(() => ANYTHING) ?? []
  if (made) enter(run, made, args, self)
  updateContents(run.state, self, (contents) => ({
    ...contents,
    fields: new Map([...contents.fields].map(([name, value]) => [name, withoutConstants(value)])),
  }))
  // The constructor is analysed by itself too. A filter's flaws are found only here, whichever action follows.
  run.hits = []
  for (const filter of filters) {
    const closure = memberOfClass(run, type, filter)?.closures?.[0]
    run.settings.add(IN_FILTER)
    if (closure) withRun(run, { rootName: filter }, () => enter(run, closure, [], self))
    run.settings.delete(IN_FILTER)
    run.state.ended = false
  }
  return self
}

/** To be called outside the method's own `isolated`, which then undoes what the method does to the instance. */
export function instanceOf(run: Run, type: Class, filters: readonly string[]): ConstructedInstance {
  const byFilters = run.instances.get(type) ?? new Map<string, ConstructedInstance>()
  run.instances.set(type, byFilters)
  const kept = byFilters.get(filters.join())
  if (kept) return kept
  const { misses } = run.program
  // What the first method to ask has set up must not be kept for the others.
  const settings = new Set(run.entry.settings)
  const apart = { hits: [], roots: [], settings, needsImports: false, frame: topFrame(), stepsLeft: MAX_STEPS }
  const made = isolated(run.state, () =>
    withRun(run, apart, (): ConstructedInstance => {
      const mark = checkpointOf(run.state)
      const outcome = capture(run.state, mark, constructWithAnything(run, type, filters))
      return {
        outcome,
        hits: run.hits,
        roots: run.roots,
        settings,
        needsImports: run.needsImports,
        misses: run.program.misses - misses,
      }
    }),
  )
  byFilters.set(filters.join(), made)
  return made
}

/** Applies the constructor's recorded effects to the run, and returns the instance. */
export function replayConstructor(
  run: Run,
  { outcome, hits, roots, settings, needsImports, misses }: ConstructedInstance,
): Value {
  for (const [cell, held] of outcome.changes) write(run.state, cell, held)
  for (const setting of settings) run.settings.add(setting)
  run.state.facts = bothFacts(run.state.facts, outcome.facts)
  run.hits.push(...hits)
  run.roots.push(...roots)
  run.needsImports ||= needsImports
  run.program.misses += misses
  return outcome.value
}
