import { switchedOff } from '../discover/choose.js'
import { planFor } from '../discover/planning.js'
import { runTools } from '../runner/run-tools.js'
import { TOOL_CHECKS } from '../types/check-names.js'
import { checkOf } from '../types/checks/table.js'
import { INCOMPLETE, type RawFinding } from '../types/finding.js'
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

/** Format, lint, build and tests are four views of one pass of the runner. */
export async function runToolChecks(run: Run): Promise<Contribution> {
  const { change, settings, planning, host, stop, cache, lock, mask } = run
  if ('forbidden' in planning) return forbidden(settings, planning.forbidden)
  const { questions } = host
  let proof: Contribution = {}
  const tools = await runTools({
    change,
    settings,
    cache,
    lock,
    mask,
    signal: stop.signal,
    inCi: run.range !== undefined,
    progress: host.progress,
    plan: planning.plan,
    repository: planning.repository,
    replan: () => planFor(change, settings),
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
  return {
    ...proof,
    ...tools,
    checks: { ...tools.checks, ...proof.checks },
    findings: [...tools.findings, ...(proof.findings ?? [])],
  }
}
