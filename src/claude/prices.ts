/** Dollars for each token. */
export interface Price {
  input: number
  output: number
}

const perMillion = (input: number, output: number): Price => ({ input: input / 1e6, output: output / 1e6 })

const PRICES = new Map([
  ['claude-opus-5-6', perMillion(4, 20)],
  ['claude-sonnet-5-6', perMillion(2, 10)],
  ['claude-haiku-5-5', perMillion(0.1, 0.5)],
])
const HIGHEST_PRICE = [...PRICES.values()].reduce((a, b) => (b.output > a.output ? b : a))

const CACHE_WRITE = 1.25
const CACHE_READ = 0.1

/** A dated name costs what its model does, and an unknown model what the most expensive does. */
export const priceOf = (model: string): Price => PRICES.get(model.replace(/-\d{8}$/, '')) ?? HIGHEST_PRICE

/** Tokens as the API counts them. Proxies leave some out. */
export interface Tokens {
  input_tokens?: number | null
  output_tokens?: number | null
  cache_creation_input_tokens?: number | null
  cache_read_input_tokens?: number | null
}

export const inputTokensOf = (tokens: Tokens): number =>
  (tokens.input_tokens ?? 0) + (tokens.cache_creation_input_tokens ?? 0) + (tokens.cache_read_input_tokens ?? 0)

export function costOf(model: string, tokens: Tokens): number {
  const { input, output } = priceOf(model)
  const cached =
    (tokens.cache_creation_input_tokens ?? 0) * CACHE_WRITE + (tokens.cache_read_input_tokens ?? 0) * CACHE_READ
  return ((tokens.input_tokens ?? 0) + cached) * input + (tokens.output_tokens ?? 0) * output
}

/** The most that a call of this size can cost: nothing is read from the cache, and all is written to it. */
export const worstCost = (model: string, inputTokens: number, outputTokens: number): number =>
  costOf(model, { cache_creation_input_tokens: inputTokens, output_tokens: outputTokens })

/** On the high side for source code, so that a limit holds without a call to count tokens. */
const BYTES_PER_TOKEN = 3

export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN)
