import type { LoadedChange } from '../change/load.js'
import type { Claude } from '../claude/client.js'
import type { Cache } from '../system/cache.js'
import type { RawFinding } from '../types/finding.js'
import type { Settings } from '../types/settings.js'
import type { Host, PullRequestState } from './host.js'
import type { RunConfig } from './settings.js'

/** What the parts of one run share. */
export interface Run {
  config: RunConfig
  settings: Settings
  change: LoadedChange
  host: Host
  pullRequest: Promise<PullRequestState>
  /** No file is left to review, but a commit on the way may have leaked a credential. */
  onlyHistory?: boolean
  cache: Cache
  claude?: Claude
  /** Aborts on an interrupt, a critical finding, or a person's word. Its reason is the text for unfinished checks. */
  stop: AbortController
}

/** What one part of a run adds to the report. */
export interface Part<T> {
  checks: T
  drafts: RawFinding[]
  notes?: string[]
}

/** Reviews, research, claims and the gate's own findings belong to no project, so the first shard has them. */
export const isFirstShard = ({ shard }: Pick<Settings, 'shard'>): boolean => Number.parseInt(shard ?? '1', 10) === 1

export const elapsedSince = (start: number): number => Math.round(performance.now() - start)
