import { resolveRunConfig } from '../../gate/settings.js'
import { unblockStory } from '../../research/unblock.js'
import type { CommandResult, Invocation } from '../invocation.js'
import { absoluteOperands } from '../places.js'
import { messageOutcome } from '../report-outcome.js'

export async function run(invocation: Invocation): Promise<CommandResult> {
  await resolveRunConfig(invocation.given)
  const [story = ''] = absoluteOperands(invocation.given, invocation.operands)
  return messageOutcome(await unblockStory(story), invocation)
}
