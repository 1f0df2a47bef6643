import { runGate } from '../../gate/gate.js'
import { listed } from '../flags.js'
import { hosted } from '../host.js'
import type { Invocation, Outcome } from '../invocation.js'
import { absoluteOperands } from '../places.js'

export function run(invocation: Invocation): Promise<Outcome> {
  const { given, operands } = invocation
  const { agent_reports, checks } = given.values as Record<string, string | string[] | undefined>
  const values = {
    fail_on_claims: true,
    ...given.values,
    agent_reports: [...listed('agent_reports', agent_reports), ...absoluteOperands(given, operands)],
    // `--checks tests` narrows the evidence; it must not turn the verification off.
    ...(checks && { checks: [...new Set([...listed('checks', checks), 'claims'])] }),
  }
  return hosted(invocation, (host) => runGate({ ...given, values }, host))
}
