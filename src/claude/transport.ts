// The only module that loads the SDK.
import Anthropic from '@anthropic-ai/sdk'
import type { Message, MessageCreateParamsBase } from '@anthropic-ai/sdk/resources/messages'
import type { Settings } from '../types/settings.js'
import { abortedBy, type Failure, failureOfError } from './failure.js'
import type { Tokens } from './prices.js'

/** `tokens` is absent when no reply began, so that nothing was billed. */
export type Sent = ({ ok: true; message: Message } | Failure) & { tokens?: Tokens }

export type Transport = (request: MessageCreateParamsBase, signal: AbortSignal, onStart: () => void) => Promise<Sent>

const HEADERS_TIMEOUT_MS = 120_000

export function connect(settings: Settings): Transport {
  // All given here, since the SDK would otherwise take them from the environment and from profiles on disk.
  const sdk = new Anthropic({
    apiKey: settings.anthropic_api_key,
    authToken: null,
    baseURL: settings.anthropic_base_url ?? null,
    logLevel: 'off',
    openTelemetry: false,
    timeout: HEADERS_TIMEOUT_MS,
    // A silent stream is given up early enough to try again within the review's time.
    streamIdleTimeout: Math.round(Math.min(90, Math.max(5, settings.timeout_seconds / 3)) * 1000),
  })

  return async (request, signal, onStart) => {
    let tokens: Tokens | undefined
    try {
      const stream = sdk.messages.stream(request, { signal }).on('streamEvent', (_event, snapshot) => {
        if (!tokens) onStart()
        tokens = snapshot.usage ?? {}
      })
      const message = await stream.finalMessage()
      return { ok: true, message, tokens }
    } catch (error) {
      const failed = signal.aborted ? abortedBy(signal) : failureOfError(error, request.model, tokens !== undefined)
      return { ...failed, tokens }
    }
  }
}
