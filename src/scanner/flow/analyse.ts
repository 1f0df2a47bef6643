import type { Snapshot } from '../../model/change.js'
import type { Draft } from '../../model/finding.js'
import { hasFlowRules } from './languages.js'

/** `anchor` identifies the sink alone; `sources` has a stable key for each source that reaches it. */
export type FlowFinding = Draft & { anchor: string; sources: string[] }

export interface FlowResult {
  findings: FlowFinding[]
  notScanned: { path: string; reason: string }[]
}

export async function analyseFlow(_snapshot: Snapshot, paths: readonly string[]): Promise<FlowResult> {
  return {
    findings: [],
    notScanned: paths.filter(hasFlowRules).map((path) => ({ path, reason: 'no rules are loaded' })),
  }
}

/** The files that import, or otherwise can call into, the given ones. */
export async function importersOf(_snapshot: Snapshot, _paths: readonly string[]): Promise<string[]> {
  return []
}
