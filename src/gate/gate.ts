import { userInfo } from 'node:os'
import { elapsedSince } from '../checks/run.js'
import { wantsTools } from '../discover/planning.js'
import { isLocked, lockTree } from '../runner/guard/tree-lock.js'
import type { Waiver } from '../types/finding.js'
import { isCritical } from '../types/finding.js'
import { type Host, NO_PULL_REQUEST, type Questions } from '../types/host.js'
import type { RawSettings } from '../types/raw-settings.js'
import type { Report } from '../types/report.js'
import { hasClaude } from '../types/settings.js'
import { reportingBadInput } from './bad-input.js'
import { checkOnce, type Start } from './pipeline.js'
import { resolveRunConfig } from './settings.js'

/** One run with the work tree to itself, after undoing whatever a killed run left there. */
async function checkAlone(start: Start): Promise<Report> {
  const { config, host } = start
  const needsLock = wantsTools(config.settings) || isLocked(config)
  const lock = needsLock ? await lockTree(config, config.settings.timeout_seconds * 1000, host.signal) : undefined
  try {
    const killed = lock?.wasKilled
    const notes = killed ? await (await import('../runner/guard/recover.js')).recover(config.root, lock) : []
    config.notes.push(...notes)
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
export function runGate(given: RawSettings, host: Host): Promise<Report> {
  const began = performance.now()
  return reportingBadInput(async () => {
    const config = await resolveRunConfig(given, host.range)
    const { settings } = config
    let pullRequest = host.begin?.(settings) ?? Promise.resolve(NO_PULL_REQUEST)
    const claude = hasClaude(settings) ? (await import('../claude/client.js')).createClaude(settings) : undefined
    const fixed = new Map<string, Report['fixed'][number]>()

    for (;;) {
      const report = await checkAlone({ config, host, pullRequest, claude })
      for (const one of report.fixed) fixed.set(`${one.check} ${one.path}`, one)
      const skips = host.questions && !host.signal.aborted ? await answersTo(report, host.questions) : undefined
      const interrupted = host.signal.aborted && {
        status: 'fail' as const,
        notes: ['The run was interrupted.', ...report.notes],
      }
      if (!skips || interrupted)
        return { ...report, ...interrupted, fixed: [...fixed.values()], execution_time_ms: elapsedSince(began) }
      pullRequest = pullRequest.then((earlier) => ({ ...earlier, waivers: [...earlier.waivers, ...skips] }))
    }
  })
}
