import type { RawFinding, Severity } from '../types/finding.js'

/** A finding, with what the scanner needs to compare it with the base's. */
export interface ScanFinding extends RawFinding {
  path: string
  /** For a data flow, a stable key for each source that reaches its sink, and the files from which they were found. */
  sources?: readonly string[]
  entries?: readonly string[]
  /** Its severity was lowered from this, because its file looks like a test or like another project's code. */
  severityIfDeployed?: Severity
}

export interface Unscanned {
  path: string
  reason: string
  /** The fault is the scanner's, and no stated limit. */
  crashed?: true
  /** Nobody wrote it by hand, or it is no code, so that the review is complete without it. */
  isExcusable?: boolean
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
  /** Files that may bring input to the changed code, and that the limit on callers left out. */
  callersLeftOut?: string[]
}

/** How the first step of a trace starts when its source is input. */
export const INPUT_NOTE = 'request input'

export const isFromInput = ({ trace }: ScanFinding): boolean => trace?.[0]?.note.startsWith(INPUT_NOTE) === true
