// The two checks on work by coding agents. A repository with no stories and no reports loads nothing of them.
import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pathFromRoot } from '../change/listed-files.js'
import type { ClaimsInput } from '../completion/verify.js'
import { touchedStories } from '../research/stories-in-change.js'
import { decodeText } from '../system/text.js'
import { InputError } from '../types/input-error.js'
import type { Checks, Report, StoredState } from '../types/report.js'
import { wants } from '../types/settings.js'
import { elapsedSince, isFirstShard, type Part, type Run } from './run.js'

export type Research = Part<Pick<Checks, 'research'>> & { story?: string; memory?: StoredState['research'] }

const MAX_REPORT_BYTES = 16 * 1024 * 1024

export async function runResearch(run: Run): Promise<Research> {
  const { change, settings, claude, cache, host } = run
  const stories = await touchedStories(change, settings)
  const pull = host.pull && `PR-${host.pull.number}`
  const story = settings.story ?? (stories.length === 1 ? stories[0]?.id : undefined) ?? pull ?? change.branch
  const none = { checks: {}, drafts: [], story }
  if (!wants(settings, 'research') || !isFirstShard(settings) || !stories.some((one) => one.researchChanged))
    return none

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
  host.progress?.({
    type: 'finished',
    check: 'research',
    status: judged?.check.status ?? 'skipped',
    ms: elapsedSince(started),
  })
  return judged ? { checks: { research: judged.check }, drafts: judged.findings, story, memory: judged.memory } : none
}

/** The texts that may hold completion reports, read before any tool starts. */
export async function claimTexts({ settings, change, host }: Run): Promise<ClaimsInput['texts']> {
  if (!wants(settings, 'claims') || !isFirstShard(settings)) return []
  if (!settings.agent_reports) {
    const text = host.pull?.body ?? ''
    return /agent\s+complete/i.test(text) ? [{ source: "the pull request's body", text, required: false }] : []
  }
  const { namedFiles } = await import('./report-files.js')
  return (await namedFiles('agent_reports', settings.agent_reports, join(change.root, change.folder))).map((file) => {
    const text = statSync(file).size > MAX_REPORT_BYTES ? undefined : decodeText(readFileSync(file))
    if (text === undefined) throw new InputError(`agent_reports: ${file} is not a text file of at most 16 MB.`)
    return { source: pathFromRoot(change.root, file) ?? file, text, required: true }
  })
}

export async function runClaims(
  { change }: Run,
  texts: ClaimsInput['texts'],
  report: Report,
): Promise<Part<Pick<Checks, 'claims'>> | undefined> {
  if (texts.length === 0) return undefined
  const { verifyClaims } = await import('../completion/verify.js')
  const verified = await verifyClaims({ texts, change, report })
  return verified && { checks: { claims: verified.check }, drafts: verified.findings }
}
