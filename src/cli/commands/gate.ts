import { runGate } from '../../gate/gate.js'
import { hosted } from '../host.js'
import type { CommandResult, Invocation } from '../invocation.js'

export async function run(invocation: Invocation): Promise<CommandResult> {
  const { request, given: flags } = invocation
  const given = request === undefined ? flags : await (await import('../request.js')).readRequest(request, flags)
  return hosted({ ...invocation, given }, (host) => runGate(given, host))
}
