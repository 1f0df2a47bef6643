import type { Run } from './run.js'
import { isolated } from './state.js'
import { NO_TAINTS } from './taint.js'
import { ANYTHING, type Value } from './value.js'

/** A value that is worked out at its first use, and kept once no file was missing for it. */
export function defer(run: Run, work: (run: Run) => Value): Value {
  const { program } = run
  let kept: Value | undefined
  let isBusy = false
  const deferred = (): Value => {
    const current = program.running
    if (kept || isBusy || !current) return kept ?? ANYTHING
    const misses = program.misses
    isBusy = true
    try {
      const value = isolated(current.state, () => force(current, work(current)))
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
