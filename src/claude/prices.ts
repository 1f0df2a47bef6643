import type { Settings } from '../types/settings.js'

/** Dollars for a million tokens. */
export interface Price {
  input: number
  output: number
  /** How many times as much a call costs when its prompt is longer than LONG_PROMPT_TOKENS. */
  longPromptFactor?: number
}

const LONG_PROMPT_TOKENS = 100_000

const HIGHEST_PRICE: Price = { input: 10, output: 50 }

const PRICES = new Map<string, Price>([
  ['claude-fable-5-2', { input: 8, output: 40 }],
  ['claude-fable-5-1', HIGHEST_PRICE],
  ['claude-opus-5-6', { input: 4, output: 20 }],
  ['claude-opus-5', { input: 5, output: 25 }],
  ['claude-sonnet-5-6', { input: 2, output: 10 }],
  ['claude-sonnet-5-5', { input: 2, output: 10 }],
  ['claude-sonnet-5', { input: 2, output: 10 }],
  ['claude-haiku-5-5', { input: 0.1, output: 0.5, longPromptFactor: 5 }],
  ['claude-haiku-4-5', { input: 1, output: 5 }],
])

const CACHE_WRITE = 1.25
/** Some models charge less, so this errs on the side of the ceiling. */
const CACHE_READ = 0.1

/** Without what clouds and gateways add, as in `us.anthropic.claude-haiku-4-5-20251001-v1:0`. */
const plainName = (model: string): string => model.replace(/^.*?(?=claude-)|([-@]\d{8})?(-v\d+(:\d+)?)?$/g, '')

/** An unknown model costs what the most expensive known one does. */
export function priceOf(model: string, configured: Settings['model_prices']): Price {
  const prices = new Map<string, Price>([...PRICES, ...Object.entries(configured)])
  return prices.get(model) ?? prices.get(plainName(model)) ?? HIGHEST_PRICE
}

/** Tokens as the API counts them. Proxies leave some out. */
export interface Tokens {
  input_tokens?: number | null
  output_tokens?: number | null
  cache_creation_input_tokens?: number | null
  cache_read_input_tokens?: number | null
}

export const inputTokensOf = (tokens: Tokens): number =>
  (tokens.input_tokens ?? 0) + (tokens.cache_creation_input_tokens ?? 0) + (tokens.cache_read_input_tokens ?? 0)

export function costOf({ input, output, longPromptFactor = 1 }: Price, tokens: Tokens): number {
  const factor = inputTokensOf(tokens) > LONG_PROMPT_TOKENS ? longPromptFactor : 1
  const cached =
    (tokens.cache_creation_input_tokens ?? 0) * CACHE_WRITE + (tokens.cache_read_input_tokens ?? 0) * CACHE_READ
  return (factor * (((tokens.input_tokens ?? 0) + cached) * input + (tokens.output_tokens ?? 0) * output)) / 1e6
}

/** The most that a call of this size can cost: nothing is read from the cache, and all is written to it. */
export const worstCost = (price: Price, inputTokens: number, outputTokens: number): number =>
  costOf(price, { cache_creation_input_tokens: inputTokens, output_tokens: outputTokens })

/** On the high side for source code, so that a limit holds without a call to count tokens. */
const BYTES_PER_TOKEN = 3

export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN)
