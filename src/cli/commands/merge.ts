import { mergeGate } from '../../gate/merge.js'
import { hosted } from '../host.js'
import type { Invocation, Outcome } from '../invocation.js'
import { absoluteOperands } from '../places.js'

export function run(invocation: Invocation): Promise<Outcome> {
  const { given, operands } = invocation
  return hosted(invocation, (host) => mergeGate(given, absoluteOperands(given, operands), host))
}
