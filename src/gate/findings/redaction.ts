import { secretValues } from '../../system/environment.js'
import { memoize } from '../../system/once.js'
import type { Report } from '../../types/report.js'

export type Mask = (text: string) => Promise<string>

/** Masks the job's secrets, the credentials that the scanner found, and anything else shaped like one. */
export function maskFor(found: Promise<readonly string[]>): Mask {
  return memoize(async (text: string) =>
    text.trim() === ''
      ? text
      : (await import('../../scanner/mask.js')).maskSecrets(text, undefined, [...secretValues(), ...(await found)]),
  )
}

/** Fields whose text comes from tools, files, the model or people. Ids, hashes and paths are left as they are. */
const PROSE = new Set([
  'message',
  'detail',
  'advice',
  'note',
  'notes',
  'test',
  'name',
  'reason',
  'command',
  'flaky',
  'claim',
  'feedback',
  'reports',
  'errors',
])

/** One value at a time: thousands of findings masked at once would hold far more memory than the report. */
async function masked(value: unknown, mask: Mask, isProse: boolean): Promise<unknown> {
  if (typeof value === 'string') return isProse ? mask(value) : value
  if (typeof value !== 'object' || value === null) return value
  const entries: [string, unknown][] = []
  for (const [key, inner] of Object.entries(value))
    if (inner !== undefined) entries.push([key, await masked(inner, mask, isProse || PROSE.has(key))])
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries)
}

/** The report with no secret's value in it. A suggestion that holds one is dropped: masked, it would damage the code. */
export async function redacted(report: Report, mask: Mask): Promise<Report> {
  const findings = await Promise.all(
    report.findings.map(async (finding) => {
      const text = finding.suggestion?.lines.join('\n')
      return text === undefined || (await mask(text)) === text ? finding : { ...finding, suggestion: undefined }
    }),
  )
  return (await masked({ ...report, findings }, mask, false)) as Report
}
