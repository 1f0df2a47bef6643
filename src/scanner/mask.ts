import { findSecrets, piecesOf } from './secrets/find.js'

const MASK = '[REDACTED]'
/** Each value costs a pass over the text. Past this many, a value is masked only where it was recognised. */
const MAX_REPEATED_VALUES = 500
/** Masking anything shorter would shred ordinary words. */
const SHORTEST_VALUE = 4

/** The text with its credentials, and the `known` values, replaced. Every line stays where it was. */
export async function maskSecrets(text: string, path?: string, known: readonly string[] = []): Promise<string> {
  const found = await findSecrets(text, path)
  let [masked, next] = ['', 0]
  for (const { start, end } of found) {
    if (end <= next) continue
    masked += text.slice(next, start) + text.slice(Math.max(start, next), end).replace(/[^\r\n]+/g, MASK)
    next = end
  }
  masked += text.slice(next)

  const repeated = [...new Set(found.flatMap((secret) => piecesOf(text, secret)))].slice(0, MAX_REPEATED_VALUES)
  return [...repeated, ...known.flatMap((value) => value.split('\n').map((line) => line.trim()))]
    .filter((value) => value.length >= SHORTEST_VALUE)
    .sort((a, b) => b.length - a.length)
    .reduce((result, value) => result.replaceAll(value, MASK), masked)
}
