import type { Program } from '../unit.js'
import { isolated } from '../values/state.js'
import { NO_TAINTS } from '../values/taint.js'
import { ANYTHING, type Value } from '../values/value.js'
import { type Run, withRun } from './run.js'

/** The run in progress. A deferred value may be made in one entry file's run and used in another's. */
export const running = new WeakMap<Program, Run>()

/** A value that is worked out at its first use, and kept once no file was missing for it. */
export function defer(run: Run, work: (run: Run) => Value): Value {
  const { program } = run
  let kept: Value | undefined
  let isBusy = false
  const deferred = (): Value => {
    const current = running.get(program)
    if (kept || isBusy || !current) return kept ?? ANYTHING
    const misses = program.misses
    isBusy = true
    try {
      const value = isolated(current.state, () =>
        withRun(current, { staysInFile: false }, () => force(current, work(current))),
      )
      if (program.misses === misses) kept = value
      return value
    } finally {
      isBusy = false
    }
  }
  return { taints: NO_TAINTS, deferred }
}

export function force(run: Run, value: Value): Value {
  if (!value.deferred || run.lazy) return value
  const forced = value.deferred()
  return value.type && !forced.type
    ? { ...forced, type: value.type, home: forced.module ? forced.home : value.home }
    : forced
}
