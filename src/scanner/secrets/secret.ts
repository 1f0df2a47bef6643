export interface Secret {
  rule: 'provider-credential' | 'private-key' | 'url-password' | 'generic-secret'
  /** What it is, as the start of a sentence. Never holds the value. */
  what: string
  /** The value's offsets in the text. */
  start: number
  end: number
  /** Where to report it, when that is before the value. */
  at?: number
  /** It may be a local default, a hash or public by design: worth a look, not a block. */
  doubtful?: boolean
}

/** The offsets of a value that ends its match. */
export function tailOf(match: RegExpExecArray, value: string): { start: number; end: number } {
  const end = match.index + match[0].length
  return { start: end - value.length, end }
}
