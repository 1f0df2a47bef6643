// GitHub's limits count bytes.
import { printable } from './text/screen.js'

/** At most this many bytes of UTF-8, cut between characters. */
export function clip(text: string, maxBytes: number): string {
  if (text.length * 3 <= maxBytes || Buffer.byteLength(text) <= maxBytes) return text
  const kept = Buffer.from(text.slice(0, maxBytes)).toString('utf8', 0, Math.max(0, maxBytes - 3))
  return `${kept.replace(/\ufffd+$/, '')}…`
}

/** Printable, on one line, and within the bytes. */
export const clippedLine = (text: string, maxBytes: number): string =>
  clip(
    printable(clip(text, maxBytes * 4))
      .replace(/\s+/g, ' ')
      .trim(),
    maxBytes,
  )
