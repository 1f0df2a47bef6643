import type { Draft } from '../model/finding.js'

/** A finding with, for a data flow, a stable key for each source that reaches its sink. */
export type Flaw = Draft & { path: string; sources?: readonly string[] }

export interface Scanned {
  findings: Flaw[]
  notScanned: { path: string; reason: string }[]
}

export interface ScanResult {
  findings: Draft[]
  notScanned: Scanned['notScanned']
  /** Source files in a language that has no data-flow rules. */
  credentialsOnly: string[]
  /** The credentials' values, for redaction. */
  secrets: string[]
}
