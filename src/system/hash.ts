import { createHash } from 'node:crypto'

/** SHA-256 of the parts, in hex. The parts cannot run into each other. */
export function digest(...parts: unknown[]): string {
  const hash = createHash('sha256')
  for (const part of parts) {
    const bytes = Buffer.isBuffer(part) ? part : Buffer.from(JSON.stringify(part) ?? '')
    hash.update(`${bytes.length}:`).update(bytes)
  }
  return hash.digest('hex')
}
