// The hidden line that starts each of the gate's review threads.
import * as z from 'zod'
import { CHECKS } from '../../types/check-names.js'
import { MARKER_START, marker } from '../comments.js'

const ThreadMarker = z.object({
  v: z.literal(1),
  /** The gate's name. */
  name: z.string(),
  id: z.string(),
  check: z.enum(CHECKS),
  claude: z.literal(true).optional(),
  /** A hash of the replacement that the thread suggests. */
  suggestion: z.string().optional(),
  /** A reviewer's finding has one thread for good. A tool's has one for each replacement. */
  kind: z.enum(['finding', 'suggestion']),
  closed: z.literal(true).optional(),
})
export type ThreadMarker = z.infer<typeof ThreadMarker>

export const writeThreadMarker = (thread: ThreadMarker): string => marker('thread', JSON.stringify(thread))

const WRITTEN = new RegExp(`^${MARKER_START}thread ([0-9a-f]+) -->`)

export function readThreadMarker(body: string): ThreadMarker | undefined {
  try {
    return ThreadMarker.parse(JSON.parse(Buffer.from(WRITTEN.exec(body)?.[1] ?? '', 'hex').toString()))
  } catch {
    return undefined
  }
}
