import type { RawFinding } from '../types/finding.js'

/** A finding with, for a data flow, a stable key for each source that reaches its sink. */
export type ScanFinding = RawFinding & { path: string; sources?: readonly string[] }

export interface Unscanned {
  path: string
  reason: string
  /** The fault is the scanner's, and no stated limit. */
  crashed?: true
}

export interface Scanned {
  findings: ScanFinding[]
  notScanned: Unscanned[]
}

export interface ScanResult {
  findings: RawFinding[]
  notScanned: Unscanned[]
  /** Source files in a language that has no data-flow rules. */
  credentialsOnly: string[]
  /** The credentials' values, for redaction. */
  secrets: string[]
}
