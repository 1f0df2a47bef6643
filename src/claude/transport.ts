// The only module that loads the SDK.
import Anthropic, { type ClientOptions } from '@anthropic-ai/sdk'
import type { Message, MessageCreateParamsBase } from '@anthropic-ai/sdk/resources/messages'
import { getProxyForUrl } from 'proxy-from-env'
import type { Settings } from '../types/settings.js'
import { abortedBy, type Failure, failureOfError } from './failure.js'
import type { Tokens } from './prices.js'

/** `tokens` is absent when no reply began, so that nothing was billed. */
type Sent = ({ ok: true; message: Message } | Failure) & { tokens?: Tokens }

export type Transport = (request: MessageCreateParamsBase, signal: AbortSignal, onStart: () => void) => Promise<Sent>

const HEADERS_TIMEOUT_MS = 120_000

const DEFAULT_URL = 'https://api.anthropic.com'

/** Node's own fetch ignores HTTPS_PROXY, through which many runners reach the internet. */
async function proxyOptions(url: string): Promise<Pick<ClientOptions, 'fetch' | 'fetchOptions'>> {
  const proxy = getProxyForUrl(url)
  if (!proxy) return {}
  // A dispatcher works only with the fetch of its own version.
  const { fetch, ProxyAgent } = await import('undici')
  return { fetch, fetchOptions: { dispatcher: new ProxyAgent(proxy) } } as unknown as ClientOptions
}

export async function connect(settings: Settings): Promise<Transport> {
  const { anthropic_api_key: key, anthropic_workspace_id: workspace } = settings
  const baseURL = settings.anthropic_base_url ?? DEFAULT_URL
  // All given here, since the SDK would otherwise take them from the environment and from profiles on disk.
  const sdk = new Anthropic({
    apiKey: key ?? null,
    authToken: key ? null : (settings.anthropic_auth_token ?? null),
    baseURL,
    defaultHeaders: workspace ? { 'anthropic-workspace-id': workspace } : {},
    ...(await proxyOptions(baseURL)),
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
