import { planGate } from '../../gate/plan-summary.js'
import { renderPlan } from '../../render/text/plan.js'
import { wholeNumber } from '../../types/setting-types.js'
import type { CommandResult, Invocation } from '../invocation.js'
import { jsonOf } from '../report-outcome.js'
import { inert, screenOf } from '../terminal.js'

/** GitHub's limit for a matrix. */
const Shards = wholeNumber(1, 256).optional()

export async function run({ given, format, shards }: Invocation): Promise<CommandResult> {
  const { data, error } = Shards.safeParse(shards)
  const problems = [...(given.problems ?? []), ...(error ? [`--shards ${error.issues[0]?.message}.`] : [])]
  const plan = await planGate({ ...given, problems }, data)
  return { code: 0, stdout: format === 'json' ? jsonOf(plan) : inert(renderPlan(plan, screenOf(process.stdout))) }
}
