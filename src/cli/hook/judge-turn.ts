import { runGate } from '../../gate/gate.js'
import { changeOf } from '../../gate/load-change.js'
import { resolveRunConfig } from '../../gate/settings.js'
import { errorReport } from '../../types/checks/table.js'
import type { RawFinding } from '../../types/finding.js'
import { InputError } from '../../types/input-error.js'
import type { RawSettings } from '../../types/raw-settings.js'
import type { Report } from '../../types/report.js'
import { readArguments } from '../arguments.js'
import { interruptible } from '../interrupt.js'
import { mayHoldReport, type Turn } from './agents.js'
import { sendBackText, summaryOf } from './send-back.js'

export interface Judged {
  /** Absent when there is no change. */
  report?: Report
  /** Both are absent when the turn passes. */
  sendBack?: string
  summary?: string
}

const failed = (blockers: readonly RawFinding[]): Judged => ({
  sendBack: sendBackText(blockers),
  summary: summaryOf(blockers),
})

/** For work that needs no new run: only the last message's completion reports are new. */
async function judgeClaims(given: RawSettings, text: string, report: Report | undefined): Promise<Judged> {
  if (!mayHoldReport(text)) return { report }
  const [{ verifyClaims }, change] = await Promise.all([
    import('../../completion/verify.js'),
    resolveRunConfig(given).then(changeOf),
  ])
  const texts = [{ source: 'the last message', text, required: false }]
  const verified = await verifyClaims({ texts, change, report: report ?? { ...errorReport([]), status: 'pass' } })
  return verified?.check.status === 'fail' ? failed(verified.findings) : { report }
}

/** Gates the turn's folder by the base's rules. `passed` is set when this very work has passed before. */
export async function judgeTurn(
  { folder, lastMessage = '' }: Turn & { folder: string },
  args: readonly string[],
  passed: { report?: Report } | undefined,
): Promise<Judged> {
  const { given: flags } = await readArguments(args)
  const given: RawSettings = {
    ...flags,
    values: { ...flags.values, fail_on_claims: true },
    cwd: folder,
    rulesFromBase: true,
  }
  if (passed) return judgeClaims(given, lastMessage, passed.report)
  const { files, outside } = await changeOf(await resolveRunConfig(given))
  if (files.length + outside.length === 0) return judgeClaims(given, lastMessage, undefined)

  const report = await interruptible(async (signal) => {
    const result = await runGate(given, { signal, lastMessage })
    if (signal.aborted) throw new InputError('it was interrupted.')
    return result
  })
  if (report.errors) throw new InputError(report.errors)
  return report.status === 'pass' ? { report } : failed(report.findings.filter(({ blocking }) => blocking))
}
