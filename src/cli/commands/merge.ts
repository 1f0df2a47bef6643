import { mergeGate } from '../../gate/merge.js'
import { hosted } from '../host.js'
import type { CommandResult, Invocation } from '../invocation.js'
import { absoluteOperands } from '../places.js'

export function run(invocation: Invocation): Promise<CommandResult> {
  const { given, operands } = invocation
  return hosted(invocation, (host) => mergeGate(given, absoluteOperands(given, operands), host))
}
