import type { Finding } from '../finding.js'
import type { Status } from '../report.js'
import type { Settings } from '../settings.js'

/** What the result of every check has. */
export interface CheckResult {
  status: Status
  reason?: string
  incomplete?: true
  stopped?: true
  cached?: true
  execution_time_ms?: number
  command?: string
  retry_count?: number
}

export interface ListItem {
  mark?: Status | 'warn'
  /** A file or a test that the item is about. It is shown as code. */
  subject?: { path: string } | { name: string }
  /** The first continues the subject's line. They may quote users' text. */
  lines: string[]
}

/** Evidence that stands behind a check's result, such as its claims or its flaky tests. */
export interface Listing {
  title: string
  /** Counts that follow the title where the items are folded away. */
  summary?: string
  /** Whether a reader must see the items without unfolding them. */
  open?: boolean
  items: ListItem[]
}

/** The rules of one check. The verdict, the merge and the renderings know a check only through this row. */
export interface Check<Result extends CheckResult = CheckResult> {
  title: string
  /** It runs the change's code, which is not allowed everywhere. */
  runsCode?: true
  /** It never fails the verdict, whatever it finds. */
  informsOnly?: true
  /** A person or a model judged how grave each finding is, so its severity is worth showing. */
  graded?: true
  /** How to fix a finding that gives no advice of its own. */
  usualFix: string
  /** Its result when it did not run. A check without this is left out of such a report. */
  skipped?(reason: string): Result
  /** Default: as the check itself said. */
  blocks?(finding: Finding, settings: Settings): boolean
  /** The result once its findings are final, waivers included. Default: `settledStatus`. */
  settle?(result: Result, findings: readonly Finding[], all?: readonly Finding[]): Result
  /** Whether the result fails the verdict even with no finding that blocks. Default: if it was stopped. */
  failsAlone?(result: Result): boolean
  /** One result from those of several shards or jobs. There is at least one. */
  merge(results: readonly Result[]): Result
  /** A few words each, all vetgate's own, for the check's row. */
  facts?(result: Result): (string | false | undefined)[]
  /** What every rendering says beside the verdict, so that a pass is not taken for more than it is. */
  caveats?(result: Result): string[]
  listings?(result: Result): Listing[]
}

/** A check with nothing left that blocks has passed only if it was complete. */
export function settledStatus({ status, incomplete }: CheckResult, findings: readonly Finding[]): Status {
  if (findings.some((finding) => finding.blocking)) return 'fail'
  return incomplete ? 'skipped' : status === 'fail' ? 'pass' : status
}

/** For a check that one job runs whole. */
export const worstOf = <Result extends CheckResult>(results: readonly Result[]): Result =>
  results.reduce((worst, result) => (worst.status !== 'fail' && result.status === 'fail' ? result : worst))
