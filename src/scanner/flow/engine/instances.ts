// An instance of a class as any of its methods may find it. The constructor is run once for all of them.
import { constructorName } from './classes.js'
import { unsettled } from './declared.js'
import { enter } from './functions.js'
import { change, newObject } from './objects.js'
import { FUEL, type Instance, type Run, topFrame, withRun } from './run.js'
import { capture, isolated, markOf, write } from './state.js'
import { ANYTHING, type Class, type Value } from './value.js'

function constructWithAnything(run: Run, type: Class): Value {
  const made = type.members.cells.get(constructorName(type))?.held?.closures?.[0]
  const self: Value = { ...newObject(), instanceOf: type, type: type.node.bases[0] }
  const args = made?.node.parameters.map(() => ANYTHING) ?? []
  if (made) enter(run, made, args, self)
  change(run.state, self, (contents) => ({
    ...contents,
    fields: new Map([...contents.fields].map(([name, value]) => [name, unsettled(value)])),
  }))
  return self
}

/** To be called outside the method's own `isolated`, which then undoes what the method does to the instance. */
export function instanceOf(run: Run, type: Class): Instance {
  const kept = run.instances.get(type)
  if (kept) return kept
  const { misses } = run.program
  // What the first method to ask has set up must not be kept for the others.
  const settings = new Set(run.entry.settings)
  const apart = { hits: [], roots: [], settings, matters: false, frame: topFrame(), fuel: FUEL }
  const made = isolated(run.state, () =>
    withRun(run, apart, (): Instance => {
      const mark = markOf(run.state)
      const outcome = capture(run.state, mark, constructWithAnything(run, type))
      return {
        outcome,
        roots: run.roots,
        settings,
        matters: run.matters,
        misses: run.program.misses - misses,
      }
    }),
  )
  run.instances.set(type, made)
  return made
}

/** Does again to the run what the constructor did, and gives the instance. */
export function revive(run: Run, { outcome, roots, settings, matters, misses }: Instance): Value {
  for (const [cell, held] of outcome.changes) write(run.state, cell, held)
  for (const setting of settings) run.settings.add(setting)
  run.roots.push(...roots)
  run.matters ||= matters
  run.program.misses += misses
  return outcome.value
}
