import { touchedStories } from '../research/stories-in-change.js'
import { isFirstShard, wants } from '../types/settings.js'
import { type Contribution, elapsedSince, type Run } from './run.js'

/** A change that touches no story's research loads nothing of the judge. */
export async function runResearch(run: Run): Promise<Contribution> {
  const { change, settings, claude, cache, host } = run
  const stories = await touchedStories(change, settings)
  const pull = host.pull && `PR-${host.pull.number}`
  const story = settings.story ?? (stories.length === 1 ? stories[0]?.id : undefined) ?? pull ?? change.branch
  if (!wants(settings, 'research') || !isFirstShard(settings) || !stories.some((one) => one.researchChanged))
    return { story }

  const started = performance.now()
  host.progress?.({ type: 'started', check: 'research' })
  const [{ gateResearch }, { memory, unblocks }] = await Promise.all([
    import('../research/gate-research.js'),
    run.pullRequest,
  ])
  // A critical finding does not end the judge: that would use up one of the story's attempts.
  const judged = await gateResearch({
    change,
    settings,
    claude,
    cache,
    memory: memory.research,
    unblocks,
    signal: host.signal,
  })
  const status = judged?.check.status ?? 'skipped'
  host.progress?.({ type: 'finished', check: 'research', status, ms: elapsedSince(started) })
  if (!judged) return { story }
  return { checks: { research: judged.check }, findings: judged.findings, story, stored: { research: judged.memory } }
}
