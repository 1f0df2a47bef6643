// A Messages API on the loopback interface that answers from a script.
import { onTestFinished } from 'vitest'
import { type Call, type Scripted, serveMessages } from '../../bench/reviews/messages-server.js'

export type { Call, Scripted }

export const API_KEY = 'dummy-key-for-tests'

/**
 * Serves until the test ends. `script` gives each call's reply: `{ json }` is the usual one, and with nothing a review
 * finds nothing and a verification confirms.
 */
export async function fakeClaude(
  script: (call: Call) => Scripted | undefined | Promise<Scripted | undefined> = () => ({}),
) {
  const calls: Call[] = []
  const { url, close } = await serveMessages(async (call) => {
    calls.push(call)
    const json = call.kind === 'verification' ? { reason: 'It holds.', verdict: 'confirmed' } : { findings: [] }
    return { json, ...(await script(call)) }
  })
  onTestFinished(close)
  return {
    calls,
    /** Everything that was sent, as one text. */
    sent: () => calls.map((call) => call.text).join('\n'),
    settings: { anthropic_api_key: API_KEY, anthropic_base_url: url },
    env: { ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: url },
  }
}
