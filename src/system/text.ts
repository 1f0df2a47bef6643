import { isUtf8 } from 'node:buffer'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/** One zero byte in a comment must not turn a source file into one that nobody reads. */
const isBinary = (text: string): boolean => text.includes('\0') && (text.includes('\0\0') || text.includes('\uFFFD'))

/** UTF-8, unless a byte-order mark says UTF-16. The mark is left out. Undefined for binary data. */
export function decodeText(bytes: Buffer): string | undefined {
  const text = legacyHookDecode(bytes)
  return isBinary(text) ? undefined : text
}

export type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'latin1'

export interface Decoded {
  text: string
  encoding: Encoding
  /** Whether the bytes began with a byte-order mark. */
  marked: boolean
}

const SNIFFED_BYTES = 8000

const fromUtf16 = (bytes: Buffer, encoding: 'utf16le' | 'utf16be'): string => {
  const even = Buffer.from(bytes.subarray(0, bytes.length & ~1))
  return (encoding === 'utf16be' ? even.swap16() : even).toString('utf16le')
}

/** UTF-16 with no mark shows as ASCII with a zero in every other byte. */
function unmarkedUtf16(sample: Buffer): 'utf16le' | 'utf16be' | undefined {
  return (['utf16le', 'utf16be'] as const).find((encoding) => {
    const text = fromUtf16(sample, encoding)
    return text.length >= 2 && !text.includes('\0') && text.replace(/[\t\n\r -~]/g, '').length < text.length / 10
  })
}

/** Text as people save it: UTF-8 or UTF-16, with or without a mark, else Latin-1. Undefined for binary data. */
export function decode(bytes: Buffer): Decoded | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe)
    return { text: fromUtf16(bytes.subarray(2), 'utf16le'), encoding: 'utf16le', marked: true }
  if (bytes[0] === 0xfe && bytes[1] === 0xff)
    return { text: fromUtf16(bytes.subarray(2), 'utf16be'), encoding: 'utf16be', marked: true }

  const sample = bytes.subarray(0, SNIFFED_BYTES)
  if (sample.includes(0)) {
    const wide = unmarkedUtf16(sample)
    if (wide) return { text: fromUtf16(bytes, wide), encoding: wide, marked: false }
    // One zero byte in a comment must not turn a source file into one that nobody reads.
    const controls = sample.filter((byte) => byte < 9 || (byte > 13 && byte < 27)).length
    if (!isUtf8(bytes) || controls > Math.max(1, sample.length / 20)) return undefined
  }
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf
  const body = marked ? bytes.subarray(3) : bytes
  const encoding = isUtf8(body) ? 'utf8' : 'latin1'
  return { text: body.toString(encoding), encoding, marked }
}

/** The reverse of `decode`. */
export function encode({ text, encoding, marked }: Decoded): Buffer {
  if (encoding === 'latin1') return Buffer.from(text, 'latin1')
  const bytes = Buffer.from(marked ? `\ufeff${text}` : text, encoding === 'utf8' ? 'utf8' : 'utf16le')
  return encoding === 'utf16be' ? bytes.swap16() : bytes
}
