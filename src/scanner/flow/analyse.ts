import type { Snapshot } from '../../types/change.js'
import type { Unscanned } from '../result.js'
import { type FlowFinding, mergeBySink, numbered } from './findings.js'
import { hasFlowRules } from './languages.js'
import type { FlowOptions } from './threads.js'

export interface FlowResult {
  findings: FlowFinding[]
  notScanned: Unscanned[]
}

/** Analyses the files as entry points, reading what they import as needed. A finding may lie in an imported file. */
export async function analyseFlow(
  snapshot: Snapshot,
  paths: readonly string[],
  options: FlowOptions = {},
): Promise<FlowResult> {
  const entries = paths.filter(hasFlowRules)
  if (entries.length === 0) return { findings: [], notScanned: [] }
  const { analyseInBatches } = await import('./threads.js')
  const batches = await analyseInBatches(snapshot, entries, options)
  // A parameter is no longer suspect once a caller was analysed with its real arguments.
  const called = new Set(batches.flatMap((batch) => batch.called))
  const standing = batches.flatMap(({ placed }) => placed).filter(({ unlessCalled = '' }) => !called.has(unlessCalled))
  return {
    findings: numbered(mergeBySink(standing)),
    notScanned: batches.flatMap(({ notScanned }) => notScanned),
  }
}
