import type { Range } from './change.js'
import type { Finding, Waiver } from './finding.js'
import type { LanguageName } from './language-names.js'
import type { Progress } from './progress.js'
import type { StoredState } from './report.js'
import type { Unblock } from './research.js'
import type { Settings } from './settings.js'

/** What earlier runs and people have said on the pull request. */
export interface PullRequestState {
  /** Already checked against each writer's permission. */
  waivers: readonly Waiver[]
  unblocks: readonly Unblock[]
  memory: StoredState
  /** In a merge queue: the pull request's head, which stands for this commit in ids that are bound to one. */
  queued?: string
  /**
   * Who has approved the commit that changes this file; undefined when nobody who counts has. In a merge queue, every
   * entry that changes the file needs an approval. Absent outside a pull request. It never rejects.
   */
  approverOf?(path: string | undefined): Promise<string | undefined>
  notes?: readonly string[]
}

export const NO_PULL_REQUEST: PullRequestState = { waivers: [], unblocks: [], memory: {} }

/** Questions for a person at a terminal. */
export interface Questions {
  /** `fix`: the person has edited the code, and the gate starts again. */
  critical(finding: Finding): Promise<'fix' | 'skip' | 'abort'>
  language(): Promise<LanguageName | undefined>
  /** A check still fails after its last retry. False ends the run, with the unfinished checks skipped. */
  goOn(failure: string): Promise<boolean>
}

/** One look-up in GitHub's advisories. Undefined when the server has none. Throws why it failed. */
export type AdvisorySource = (query: {
  ecosystem: string
  affects: string
  type: 'reviewed' | 'malware'
}) => Promise<unknown[] | undefined>

/** What a front door gives the gate, beside the settings. */
export interface Host {
  /** Aborts on an interrupt. The gate then ends its commands, restores files, and returns a failed report. */
  signal: AbortSignal
  progress?(event: Progress): void
  /** In CI: fetches and names the commits of the event. Throws an InputError when they cannot be known. */
  range?(root: string, given: Partial<Settings>): Promise<Range>
  /** Called once, when the settings are final and before any check starts. It must not reject. */
  begin?(settings: Settings): Promise<PullRequestState>
  pull?: { number: number; title: string; body: string }
  /** A coding agent's last message, whose claims are verified. */
  lastMessage?: string
  advisories?: AdvisorySource
  /** Why no command of the change may run here. Each check that needs one is then incomplete, with this reason. */
  forbidden?: string
  questions?: Questions
}
