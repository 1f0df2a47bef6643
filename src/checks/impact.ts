import { mayHaveImpact } from '../impact/files.js'
import { isFirstShard, wants } from '../types/settings.js'
import type { Contribution, Run } from './run.js'

/** It runs when the code review does, and needs a base to compare with. */
export async function runImpact({ change, settings }: Run): Promise<Contribution> {
  if (!wants(settings, 'code_review') || !isFirstShard(settings) || !change.base || change.whole) return {}
  if (!change.files.some(({ path, oldPath = path }) => mayHaveImpact(path) || mayHaveImpact(oldPath))) return {}
  const { findings, updates } = await (await import('../impact/check.js')).checkImpact(change)
  return findings.length + updates > 0 ? { checks: { impact: { status: 'pass', updates } }, findings } : {}
}
