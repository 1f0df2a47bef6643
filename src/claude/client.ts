import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Message, MessageCreateParamsBase } from '@anthropic-ai/sdk/resources/messages'
import { parseWith } from '../projects/documents.js'
import { once } from '../system/once.js'
import { messageOf } from '../types/input-error.js'
import type { Usage } from '../types/report.js'
import type { Settings } from '../types/settings.js'
import { type Budget, createBudget } from './budget.js'
import { abortedBy, type Failure, failure, failureOfStop } from './failure.js'
import { costOf, estimateTokens, inputTokensOf, type Price, priceOf, worstCost } from './prices.js'
import { createWarmUp } from './waiting.js'

interface JsonRequest {
  model: string
  system: string
  prompt: string
  /** A JSON schema with no bounds and no `oneOf`, and `additionalProperties: false` on every object. */
  schema: Record<string, unknown>
  maxTokens: number
  signal: AbortSignal
  onSend?: Call['onSend']
}

export type JsonReply = { ok: true; value: unknown } | { ok: false; reason: string; overBudget?: true }

export interface Call {
  request: MessageCreateParamsBase
  signal: AbortSignal
  /** Near the ceiling, `max_tokens` may be lowered this far. */
  leastTokens?: number
  /** Its priority for the budget, read at each attempt. Default: 0, the first. */
  priority?: () => number
  /** Hashes of the prompt prefixes that other calls share, for prompt caching. */
  prefixes?: readonly string[]
  /** Called at each attempt, once it no longer waits for the budget. */
  onSend?: () => void
  /** Called when a reply begins. */
  onStart?: () => void
}

/** A failure has a message when the model stopped early. */
type Reply = { ok: true; message: Message } | (Failure & { message?: Message })

export interface Claude {
  /** One question and its JSON reply. It never throws, and an unreadable reply is not asked for again. */
  ask(question: JsonRequest): Promise<JsonReply>
  /** One turn of a conversation. It never throws. */
  send(call: Call): Promise<Reply>
  budget: Pick<Budget, 'earmark' | 'left'>
  priceOf(model: string): Price
  /** What a call that does not fit fails with. */
  overBudget: Failure
  usage(): Usage
}

const RETRY_DELAYS_MS = [250, 1000]

export const textOf = (message: Message): string =>
  message.content.map((block) => (block.type === 'text' ? block.text : '')).join('')

export const parseJson = (text: string): unknown => parseWith(JSON.parse, text)

/** Undefined with no API key or token. All calls through one client share `max_cost_usd`. */
export function createClaude(settings: Settings): Claude | undefined {
  const key = settings.anthropic_api_key ?? settings.anthropic_auth_token
  if (!key) return undefined
  const transport = once(async () => (await import('./transport.js')).connect(settings))
  const budget = createBudget(settings.max_cost_usd)
  const overBudget = failure('budget', `the cost ceiling was reached (max_cost_usd: ${settings.max_cost_usd})`)
  const warmUp = createWarmUp()
  const unusable = new Map<string, Failure>()
  const used: Usage = { calls: 0, input_tokens: 0, output_tokens: 0, cost_usd: 0 }

  async function attempt({
    request,
    signal,
    leastTokens,
    priority,
    prefixes = [],
    onSend,
    onStart,
  }: Call): Promise<Reply> {
    const { model } = request
    const price = priceOf(model, settings.model_prices)
    const size = estimateTokens(JSON.stringify(request))
    const most = worstCost(price, size, request.max_tokens)
    const least = worstCost(price, size, leastTokens ?? request.max_tokens)
    const reservation = await budget.reserve({ least, most, priority: priority?.() ?? 0, signal })
    if (!reservation) return signal.aborted ? abortedBy(signal) : overBudget

    const shortBy = most - reservation.dollars
    const perToken = (most - worstCost(price, size, 0)) / request.max_tokens
    const max_tokens = request.max_tokens - (shortBy > 0 ? Math.ceil(shortBy / perToken) : 0)
    const begun = await warmUp(prefixes, signal)
    const started = (): void => {
      begun()
      onStart?.()
    }
    onSend?.()
    const sent =
      unusable.get(model) ??
      (await transport().then(
        (post) => post({ ...request, max_tokens }, signal, started),
        (error: unknown) => failure('unusable', `no connection could be set up (${messageOf(error)})`),
      ))
    begun()

    const tokens = 'tokens' in sent ? sent.tokens : undefined
    const cost = costOf(price, tokens ?? {})
    // A reply that broke off was billed for an unknown part of its output, and a proxy may count nothing.
    reservation.settle(tokens && (!sent.ok || cost === 0) ? Math.max(cost, reservation.dollars) : cost)
    if (tokens) {
      used.calls++
      used.input_tokens += inputTokensOf(tokens)
      used.output_tokens += tokens.output_tokens ?? 0
      used.cost_usd += cost
    }

    if (!sent.ok) {
      const failed = failure(sent.kind, sent.reason)
      if (sent.kind === 'unusable') unusable.set(model, failed)
      return failed
    }
    const { message } = sent
    const cutByBudget = message.stop_reason === 'max_tokens' && max_tokens < request.max_tokens
    return { ...((cutByBudget ? overBudget : failureOfStop(message)) ?? { ok: true }), message }
  }

  async function send(call: Call): Promise<Reply> {
    setMaxListeners(0, call.signal)
    let reply = await attempt(call)
    for (const delay of RETRY_DELAYS_MS) {
      if (reply.ok || reply.kind !== 'transient') break
      // An abort ends the wait, and the next attempt reports it.
      await sleep(delay, undefined, { signal: call.signal }).catch(() => {})
      reply = await attempt(call)
    }
    return reply.ok ? reply : { ...reply, reason: withoutKey(reply.reason) }
  }

  const withoutKey = (text: string): string => text.replaceAll(key, '[redacted]')

  async function ask({ model, system, prompt, schema, maxTokens, signal, onSend }: JsonRequest): Promise<JsonReply> {
    const request: MessageCreateParamsBase = {
      model,
      max_tokens: maxTokens,
      system,
      messages: [{ role: 'user', content: withoutKey(prompt) }],
      output_config: { format: { type: 'json_schema', schema } },
    }
    const reply = await send({ request, signal, onSend })
    if (!reply.ok) return { ok: false, reason: reply.reason, ...(reply.kind === 'budget' && { overBudget: true }) }
    const value = parseJson(textOf(reply.message))
    return value === undefined ? { ok: false, reason: "Claude's reply was not JSON" } : { ok: true, value }
  }

  return {
    ask,
    send,
    budget,
    overBudget,
    priceOf: (model) => priceOf(model, settings.model_prices),
    usage: () => ({ ...used, cost_usd: Number(used.cost_usd.toFixed(6)) }),
  }
}
