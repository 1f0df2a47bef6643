import { readFileSync, statSync } from 'node:fs'
import { decodeText } from '../system/text.js'
import { InputError, messageOf } from '../types/input-error.js'
import { Report } from '../types/report.js'
import { REPORT_VERSION } from '../types/version.js'

export interface SavedReport {
  file: string
  report: Report
}

const MAX_REPORTS = 1024
const MAX_REPORT_BYTES = 64 * 1024 * 1024
const MAX_TOTAL_BYTES = 256 * 1024 * 1024
/** Each value costs far more memory than its bytes. A report of 50,000 findings has under a million. */
const MAX_VALUES = 2_000_000

/** At least as many as the JSON holds: each value but the first follows one of these characters. */
function valuesIn(json: Buffer): number {
  let count = 0
  for (const byte of Buffer.from(',[{'))
    for (let at = json.indexOf(byte); at >= 0 && count <= MAX_VALUES; at = json.indexOf(byte, at + 1)) count++
  return count
}

function parsed(file: string, room: { bytes: number; values: number }): Report {
  const stat = statSync(file, { throwIfNoEntry: false })
  if (!stat?.isFile()) throw new Error('there is no such file')
  room.bytes -= stat.size
  if (stat.size > MAX_REPORT_BYTES || room.bytes < 0)
    throw new Error('a report may hold 64 MB, and all together 256 MB')
  const bytes = readFileSync(file)
  room.values -= valuesIn(bytes)
  if (room.values < 0) throw new Error('the reports together may hold 2 million values')
  const json: unknown = JSON.parse(decodeText(bytes) ?? '')
  const version = (json as { schema_version?: unknown } | null)?.schema_version
  if (typeof version === 'number' && version > REPORT_VERSION)
    throw new Error(`schema_version ${version} needs a newer vetgate`)
  const { data, error } = Report.safeParse(json)
  if (data) return data
  throw new Error(
    `not a vetgate report (${error.issues[0]?.path.join('.') || 'the whole'}: ${error.issues[0]?.message})`,
  )
}

/** Reports come from jobs that ran the change's code, so each is bounded and validated. Throws every problem at once. */
export function readReports(files: readonly string[]): SavedReport[] {
  if (files.length > MAX_REPORTS)
    throw new InputError(`merge_reports: at most ${MAX_REPORTS} reports can be merged, not ${files.length}.`)
  const room = { bytes: MAX_TOTAL_BYTES, values: MAX_VALUES }
  const problems: string[] = []
  const reports = [...new Set(files)].flatMap((file) => {
    try {
      return [{ file, report: parsed(file, room) }]
    } catch (error) {
      problems.push(`${file}: ${error instanceof SyntaxError ? 'not valid JSON' : messageOf(error)}.`)
      return []
    }
  })
  if (problems.length > 0) throw new InputError(problems)
  return reports
}
