import { findSecrets, piecesOf } from './secrets/find.js'

const MASK = '[REDACTED]'
/** Each value costs a pass over the text. Past this many, a value is masked only where it was recognised. */
const MAX_REPEATED_VALUES = 500
/** Masking anything shorter would shred ordinary words. */
const SHORTEST_VALUE = 4
/** Test runners shorten a long value to its two ends, which are most of a key. */
const BESIDE_ELLIPSIS = /[\w+/-]{6,100}(?=\.{3}|…)|(?<=\.{3}|…)[\w+/-]{6,100}/g

const withoutEnds = (text: string, values: readonly string[]): string =>
  values.length > 0 && /\.{3}|…/.test(text)
    ? text.replace(BESIDE_ELLIPSIS, (end) => (values.some((value) => value.includes(end)) ? MASK : end))
    : text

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
  const values = [...repeated, ...known.flatMap((value) => value.split('\n').map((line) => line.trim()))]
    .filter((value) => value.length >= SHORTEST_VALUE)
    .sort((a, b) => b.length - a.length)
  for (const value of values) masked = masked.replaceAll(value, MASK)
  return withoutEnds(masked, values)
}
