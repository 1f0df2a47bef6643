import { userInfo } from 'node:os'
import { isLocked, lockTree } from '../checks/guard/tree-lock.js'
import type { Waiver } from '../model/finding.js'
import type { Given } from '../model/given.js'
import type { Report } from '../model/report.js'
import { reportingBadInput } from './bad-input.js'
import { type Host, NO_CONVERSATION, type Questions } from './host.js'
import { checkOnce, type Start } from './pipeline.js'
import { wantsTools } from './planning.js'
import { elapsedSince } from './run.js'
import { resolveSettings } from './settings.js'
import { isCritical } from './verdict.js'

/** One run with the work tree to itself, after undoing whatever a killed run left there. */
async function checkAlone(start: Start): Promise<Report> {
  const { resolved, host } = start
  const needsLock = wantsTools(resolved.settings) || isLocked(resolved)
  const lock = needsLock ? await lockTree(resolved, resolved.settings.timeout_seconds * 1000, host.signal) : undefined
  try {
    const killed = lock?.killedAt !== undefined
    const notes = killed ? await (await import('../checks/guard/recover.js')).recover(resolved.root, lock) : []
    resolved.notes.push(...notes)
    return await checkOnce(start, lock)
  } finally {
    lock?.release()
  }
}

function userName(): string {
  try {
    return userInfo().username
  } catch {
    return 'the user'
  }
}

/** Asks about each critical finding. Returns the skips to run again with; undefined to leave the report as it is. */
async function answersTo(report: Report, questions: Questions): Promise<Waiver[] | undefined> {
  const critical = report.findings.filter(isCritical)
  const skips: Waiver[] = []
  for (const finding of critical) {
    const answer = await questions.critical(finding)
    if (answer === 'abort') return undefined
    if (answer === 'fix') break
    skips.push({ id: finding.id, by: userName(), reason: 'Skipped at the terminal.' })
  }
  return critical.length > 0 ? skips : undefined
}

/** The gate. Bad input gives a report with `errors`. */
export function runGate(given: Given, host: Host): Promise<Report> {
  const began = performance.now()
  return reportingBadInput(async () => {
    const resolved = await resolveSettings(given, host.range)
    const { settings } = resolved
    let conversation = host.begin?.(settings) ?? Promise.resolve(NO_CONVERSATION)
    const claude = settings.anthropic_api_key ? (await import('../claude/client.js')).createClaude(settings) : undefined
    const fixed = new Map<string, Report['fixed'][number]>()

    for (;;) {
      const report = await checkAlone({ resolved, host, conversation, claude })
      for (const one of report.fixed) fixed.set(`${one.check} ${one.path}`, one)
      const skips = host.questions && !host.signal.aborted ? await answersTo(report, host.questions) : undefined
      const interrupted = host.signal.aborted && {
        status: 'fail' as const,
        notes: ['The run was interrupted.', ...report.notes],
      }
      if (!skips || interrupted)
        return { ...report, ...interrupted, fixed: [...fixed.values()], execution_time_ms: elapsedSince(began) }
      conversation = conversation.then((earlier) => ({ ...earlier, waivers: [...earlier.waivers, ...skips] }))
    }
  })
}
