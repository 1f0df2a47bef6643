import type { Snapshot } from '../../types/change.js'
import type { Unscanned } from '../result.js'
import { type FlowFinding, mergeBySink, numbered } from './findings.js'
import { flowLanguageOf, hasFlowRules } from './languages.js'

export type { FlowFinding } from './findings.js'
export { importersOf } from './importers.js'

export interface FlowResult {
  findings: FlowFinding[]
  notScanned: Unscanned[]
}

/** Whether any of the files looks as if it reads a request. Nothing is parsed. */
export async function anyReadsInput(snapshot: Snapshot, paths: readonly string[]): Promise<boolean> {
  const { frontEndFor } = await import('./front-ends.js')
  for (const path of paths) {
    const language = flowLanguageOf(path)
    if (language && (await frontEndFor(language)).rules.hint.test((await snapshot.text(path)) ?? '')) return true
  }
  return false
}

/** Analyses the files as entry points, reading what they import as needed. A finding may lie in an imported file. */
export async function analyseFlow(
  snapshot: Snapshot,
  paths: readonly string[],
  { workers = false } = {},
): Promise<FlowResult> {
  const entries = paths.filter(hasFlowRules)
  if (entries.length === 0) return { findings: [], notScanned: [] }
  const { analyseInBatches } = await import('./threads.js')
  const batches = await analyseInBatches(snapshot, entries, workers)
  // A parameter is no longer suspect once a caller was analysed with its real arguments.
  const called = new Set(batches.flatMap((batch) => batch.called))
  const standing = batches.flatMap(({ placed }) => placed).filter(({ unlessCalled = '' }) => !called.has(unlessCalled))
  return {
    findings: numbered(mergeBySink(standing)),
    notScanned: batches.flatMap(({ notScanned }) => notScanned),
  }
}
