import type { Message } from '@anthropic-ai/sdk/resources/messages'
import { firstCharacters } from '../types/excerpt.js'
import { messageOf } from '../types/input-error.js'

/** Why a call gave no usable answer. The kind says what may help. */
export interface Failure {
  ok: false
  kind:
    | 'budget' // max_cost_usd
    | 'aborted'
    | 'too_long' // the request or the reply: send less
    | 'refusal'
    | 'bad_reply' // ask again
    | 'transient' // send it again
    | 'unusable' // the key or the model: no call to it will work
    | 'error'
  reason: string
}

export const failure = (kind: Failure['kind'], reason: string): Failure => ({ ok: false, kind, reason })

export const asSentence = (reason: string): string =>
  `${reason.charAt(0).toUpperCase()}${reason.slice(1).replace(/\.$/, '')}.`

export function abortedBy(signal: AbortSignal): Failure {
  const reason: unknown = signal.reason
  if (typeof reason === 'string') return failure('aborted', reason)
  const timedOut = reason instanceof Error && reason.name === 'TimeoutError'
  return failure('aborted', timedOut ? 'Claude did not answer in time' : 'the run was stopped before Claude answered')
}

interface ApiError {
  status?: number
  headers?: Headers
  error?: { error?: { message?: string; details?: { error_code?: string } } }
}

/** What an error from the SDK means. It has already retried 408, 409, 429, 5xx and failed connections twice. */
export function failureOfError(error: unknown, model: string, started: boolean): Failure {
  const { status, headers, error: body } = (error ?? {}) as ApiError
  const said = firstCharacters(String(body?.error?.message ?? messageOf(error)).replace(/\s+/g, ' '), 300)
  const detail = status === undefined ? said : `${status}: ${said}`
  if (started) return failure('transient', `Claude's reply broke off (${detail})`)
  if (status === undefined) return failure(body ? 'transient' : 'error', `Claude could not be reached (${detail})`)
  const isSpendLimit =
    /spend_limit/.test(String(body?.error?.details?.error_code)) ||
    (status === 429 && headers?.get('x-should-retry') === 'false')
  if (isSpendLimit)
    return failure('unusable', `the account's spend limit was reached (${detail}); waiting does not help`)
  if (status === 401 || status === 403)
    return failure('unusable', `the API refused the key (${detail}); check anthropic_api_key or anthropic_auth_token`)
  if (status === 402) return failure('unusable', `the API asks for payment (${detail})`)
  if (status === 404 || status === 410)
    return failure('unusable', `the model ${model} is unknown or retired (${detail}); check the model settings`)
  if (status === 413 || (status === 400 && /too long|too large|context (window|limit|length)/i.test(said)))
    return failure('too_long', `the request was too long for ${model} (${detail})`)
  if (status === 429) return failure('transient', `the API's rate limit was reached (${detail})`)
  return failure('error', status >= 500 ? `Claude is unavailable (${detail})` : `the API refused the call (${detail})`)
}

/** Undefined when the model ended its turn of its own accord. */
export function failureOfStop({ stop_reason: stop, stop_details: details }: Message): Failure | undefined {
  switch (stop) {
    case 'end_turn':
    case 'tool_use':
    case 'pause_turn':
      return undefined
    case 'max_tokens':
      return failure('too_long', "Claude's reply was cut off (max_tokens)")
    case 'model_context_window_exceeded':
      return failure('too_long', "the model's context window was exceeded")
    case 'refusal':
      return failure('refusal', `Claude refused to answer${details?.category ? ` (${details.category})` : ''}`)
    default:
      return failure('bad_reply', `Claude's reply ended with ${stop ?? 'no stop reason'}`)
  }
}
