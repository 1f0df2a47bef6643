import type { LoadedChange } from '../change/load.js'
import type { Claude } from '../claude/client.js'
import type { ComparedPlanning } from '../discover/planning.js'
import type { TreeLock } from '../runner/guard/tree-lock.js'
import type { ScanResult } from '../scanner/result.js'
import type { Cache } from '../system/cache.js'
import type { Range } from '../types/change.js'
import type { ReviewCheck } from '../types/check-names.js'
import type { Finding, RawFinding } from '../types/finding.js'
import type { Host, PullRequestState } from '../types/host.js'
import type { Checks, Report, StoredState } from '../types/report.js'
import type { Settings } from '../types/settings.js'

/** What a run knows before it plans. */
export interface RunInputs {
  settings: Settings
  change: LoadedChange
  range?: Range
  host: Host
  pullRequest: Promise<PullRequestState>
  /** No file is left to review, but a commit on the way may have leaked a credential. */
  onlyHistory?: boolean
  cache: Cache
  claude?: Claude
  /** Aborts on an interrupt, a critical finding, or a person's word. Its reason is the text for unfinished checks. */
  stop: AbortController
}

/** What the checks of one run share. */
export interface Run extends RunInputs {
  /** Or why none of the change's code may run here. */
  planning: ComparedPlanning | { forbidden: string }
  lock?: TreeLock
  /** The built-in reviewers start first, since masking needs the credentials that they find. */
  builtIn: Record<ReviewCheck, Promise<ScanResult & { cached?: true }>>
  mask(text: string): Promise<string>
  /** Gives findings their ids, and says which of them block once the waivers are applied. */
  finalize(findings: readonly RawFinding[], fixed?: ReadonlySet<string>): Promise<Finding[]>
}

/** What some checks add to the report. */
export interface Contribution
  extends Partial<Pick<Report, 'notes' | 'unchecked' | 'not_covered' | 'projects' | 'fixed' | 'patch' | 'story'>> {
  checks?: Partial<Checks>
  findings?: RawFinding[]
  stored?: StoredState
  /** Picks the findings of other checks that its own results make needless. */
  supersedes?(finding: RawFinding): boolean
}

export const elapsedSince = (start: number): number => Math.round(performance.now() - start)
