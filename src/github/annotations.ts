import { clip, clippedLine } from '../render/clip.js'
import { howToFix, waiveLine } from '../render/markdown/findings.js'
import { checkOf } from '../types/checks/table.js'
import { type Finding, worstFirst } from '../types/finding.js'

/** Ten requests' worth. GitHub allows 80 writes a minute. */
const MAX_ANNOTATIONS = 500

export interface Annotation {
  path: string
  start_line: number
  end_line: number
  start_column?: number
  end_column?: number
  annotation_level: 'failure' | 'warning' | 'notice'
  title: string
  message: string
  raw_details?: string
}

function annotationOf(finding: Finding, path: string): Annotation {
  const { line = 1, column, blocking, waiver, detail } = finding
  const end = Math.max(line, finding.end_line ?? line)
  const after = waiver
    ? [`Waived by ${waiver.by}: ${waiver.reason}`]
    : blocking
      ? [`Fix: ${howToFix(finding)}`, `Or waive: ${waiveLine(finding)}`]
      : [finding.advice]
  return {
    path,
    start_line: line,
    end_line: end,
    // GitHub takes columns only within one line.
    ...(column && end === line && { start_column: column, end_column: column }),
    annotation_level: blocking ? 'failure' : waiver || finding.severity === 'low' ? 'notice' : 'warning',
    title: clippedLine(`${checkOf(finding.check).title}: ${finding.rule}`, 255),
    message:
      [finding.message || finding.rule, ...after].flatMap((part) => (part ? [clip(part, 2000)] : [])).join('\n') ||
      finding.id,
    ...(detail && { raw_details: clip(detail, 4000) }),
  }
}

/** Worst first. What the base has too is left off the diff, unless it blocks. */
export const annotationsOf = (findings: readonly Finding[]): Annotation[] =>
  findings
    .filter((finding) => finding.path && (finding.blocking || finding.origin === 'new'))
    .sort(worstFirst)
    .slice(0, MAX_ANNOTATIONS)
    .map((finding) => annotationOf(finding, finding.path ?? ''))
