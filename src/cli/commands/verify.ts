import { runGate } from '../../gate/gate.js'
import { resolveRunConfig } from '../../gate/settings.js'
import { listed } from '../flags.js'
import { hosted } from '../host.js'
import type { CommandResult, Invocation } from '../invocation.js'
import { absoluteOperands } from '../places.js'

export async function run(invocation: Invocation): Promise<CommandResult> {
  const { given, operands } = invocation
  const { checks } = (await resolveRunConfig(given)).settings
  const more = await listed('agent_reports', given.values.agent_reports as string | string[] | undefined)
  const values = {
    fail_on_claims: true,
    ...given.values,
    agent_reports: [...more, ...absoluteOperands(given, operands)],
    // `checks`, as a flag or in the config file, narrows the evidence. It must not turn the verification off.
    ...(checks && { checks: [...new Set([...checks, 'claims'])] }),
  }
  return hosted(invocation, (host) => runGate({ ...given, values }, host))
}
