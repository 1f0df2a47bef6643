import { resolveSettings } from '../../gate/settings.js'
import { unblockStory } from '../../research/unblock.js'
import type { Invocation, Outcome } from '../invocation.js'
import { absoluteOperands } from '../places.js'
import { messageOutcome } from '../report-outcome.js'

export async function run(invocation: Invocation): Promise<Outcome> {
  await resolveSettings(invocation.given)
  const [story = ''] = absoluteOperands(invocation.given, invocation.operands)
  return messageOutcome(await unblockStory(story), invocation)
}
