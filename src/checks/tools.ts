import { switchedOff } from '../discover/choose.js'
import { runTools } from '../runner/run-tools.js'
import { TOOL_CHECKS } from '../types/check-names.js'
import { checkOf } from '../types/checks/table.js'
import { INCOMPLETE, type RawFinding } from '../types/finding.js'
import { distinct } from '../types/lists.js'
import type { Report } from '../types/report.js'
import type { Settings } from '../types/settings.js'
import { whyNotInstall } from './dependencies.js'
import { runProof } from './proof.js'
import type { Contribution, Run } from './run.js'

/** Where the change's code may not run, every check that needs it is incomplete. */
function forbidden(settings: Settings, reason: string): Contribution {
  const findings = TOOL_CHECKS.filter((check) => !switchedOff(check, settings)).map(
    (check): RawFinding => ({
      check,
      rule: INCOMPLETE,
      severity: 'high',
      message: reason,
      blocking: true,
      origin: 'new',
      source: 'vetgate',
    }),
  )
  const results = TOOL_CHECKS.map((check) => {
    const off = switchedOff(check, settings)
    return [check, { ...checkOf(check).skipped?.(off ?? reason), ...(!off && { status: 'fail', incomplete: true }) }]
  })
  return { checks: Object.fromEntries(results), findings }
}

const uncheckedFinding = ({ path, reason }: Report['unchecked'][number]): RawFinding => ({
  check: 'linter',
  rule: 'unchecked-file',
  severity: 'medium',
  path,
  message: `Nothing checked this file. ${reason}`,
  advice: 'Declare a task that takes it, or add it to exclude.',
  blocking: true,
  origin: 'new',
  source: 'vetgate',
  anchor: path,
})

/** Format, lint, build and tests are four views of one pass of the runner. */
export async function runToolChecks(run: Run): Promise<Contribution> {
  const { change, settings, planning, host, stop, cache, lock, mask } = run
  if ('forbidden' in planning) return forbidden(settings, planning.forbidden)
  const { questions } = host
  let proof: Contribution = {}
  let { plan } = planning
  const tools = await runTools({
    change,
    settings,
    cache,
    lock,
    mask,
    signal: stop.signal,
    inCi: run.range !== undefined,
    progress: host.progress,
    plan,
    repository: planning.repository,
    async replan() {
      const again = await planning.replan()
      plan = again.plan
      return again
    },
    beforeInstall: () => whyNotInstall(run),
    async afterTasks(access) {
      proof = await runProof(run, planning, access)
    },
    onFailure:
      questions &&
      (async (failure) => {
        if (!(await questions.goOn(failure))) stop.abort('Stopped at the terminal after a failure.')
      }),
  })
  const unchecked = distinct([...plan.unchecked, ...tools.unchecked], ({ path }) => path)
  return {
    ...proof,
    ...tools,
    checks: { ...tools.checks, ...proof.checks },
    findings: [
      ...tools.findings,
      ...(proof.findings ?? []),
      ...(settings.fail_on_unchecked ? unchecked.map(uncheckedFinding) : []),
    ],
    unchecked,
    not_covered: [...plan.notCovered, ...tools.not_covered],
  }
}
