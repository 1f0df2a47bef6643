import { scanGate } from '../../gate/scan.js'
import type { Invocation, Outcome } from '../invocation.js'
import { reportOutcome } from '../report-outcome.js'

export async function run(invocation: Invocation): Promise<Outcome> {
  const { given, operands } = invocation
  return reportOutcome(await scanGate(given, operands.length > 0 ? operands : ['.']), invocation)
}
