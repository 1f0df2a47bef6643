import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/** One zero byte in a comment must not turn a source file into one that nobody reads. */
const isBinary = (text: string): boolean => text.includes('\0') && (text.includes('\0\0') || text.includes('\uFFFD'))

/** UTF-8, unless a byte-order mark says UTF-16. The mark is left out. Undefined for binary data. */
export function decodeText(bytes: Buffer): string | undefined {
  const text = legacyHookDecode(bytes)
  return isBinary(text) ? undefined : text
}
