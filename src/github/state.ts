// What one run leaves in its comment for the next.
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import * as z from 'zod'
import { CHECKS } from '../model/check-names.js'
import { Memory } from '../model/report.js'
import { trimReviewMemory } from '../model/review-memory.js'
import { MARKER_START } from './comments.js'

const START = `${MARKER_START}state v1 `
const STORED = new RegExp(`\\n${START}([A-Za-z0-9+/=]+) -->\\s*$`)

/** Of the comment's 65,000 bytes. Only blockers may take the state past the first figure. */
const BUDGET_BYTES = 20_000
const CEILING_BYTES = 52_000
const MAX_INFLATED_BYTES = 16 * 1024 * 1024

const Seen = z.object({ id: z.string(), check: z.enum(CHECKS), blocking: z.boolean(), label: z.string().optional() })
export type Seen = z.infer<typeof Seen>

const Push = z.object({
  head: z.string(),
  findings: z.array(Seen),
  only: z.enum(['blockers', 'nothing']).optional().describe('What was kept, when not all findings fitted.'),
})
export type Push = z.infer<typeof Push>

const State = z.object({
  run: z.number(),
  started: z.number(),
  latest: Push,
  earlier: Push.optional().describe('The push before, so that a re-run shows the same new and fixed findings.'),
  // Another version's memory is forgotten, without losing the rest.
  memory: z.object({
    reviews: Memory.shape.reviews.catch(undefined),
    research: Memory.shape.research.catch(undefined),
  }),
})
export type State = z.infer<typeof State>

const encode = (state: State): string =>
  `${START}${deflateRawSync(JSON.stringify(state), { level: 9 }).toString('base64')} -->`

/** Undefined when the comment has none, or a damaged one, or one of another version. */
export function readState(body: string): State | undefined {
  try {
    const packed = Buffer.from(STORED.exec(body)?.[1] ?? '', 'base64')
    return State.parse(JSON.parse(inflateRawSync(packed, { maxOutputLength: MAX_INFLATED_BYTES }).toString()))
  } catch {
    return undefined
  }
}

const eachPush = (state: State, trim: (push: Push) => Push): State => ({
  ...state,
  latest: trim(state.latest),
  earlier: state.earlier && trim(state.earlier),
})

const withReviews = (state: State, reviews: Memory['reviews']): State => ({
  ...state,
  memory: { ...state.memory, reviews },
})

const within = (state: State, bytes: number): boolean => encode(state).length <= bytes

/** What is given up, cheapest loss first, while the state is over each size. */
const SACRIFICES: [number, (state: State) => State][] = [
  [
    BUDGET_BYTES,
    (state) => eachPush(state, (push) => ({ ...push, findings: push.findings.map(({ label: _, ...seen }) => seen) })),
  ],
  [
    BUDGET_BYTES,
    (state) =>
      eachPush(state, (push) => ({
        ...push,
        findings: push.findings.filter((seen) => seen.blocking),
        only: push.only ?? 'blockers',
      })),
  ],
  [BUDGET_BYTES, (state) => ({ ...state, earlier: undefined })],
  [
    BUDGET_BYTES,
    (state) =>
      withReviews(
        state,
        trimReviewMemory(state.memory.reviews ?? [], (reviews) => within(withReviews(state, reviews), BUDGET_BYTES)),
      ),
  ],
  // Thousands of blockers fit in no comment. The next run then finds them afresh, and says nothing of new and fixed.
  [CEILING_BYTES, (state) => eachPush(state, ({ head }) => ({ head, findings: [], only: 'nothing' }))],
  [CEILING_BYTES, (state) => withReviews(state, undefined)],
  [CEILING_BYTES, (state) => ({ ...state, memory: {} })],
]

/** The last line of the comment. */
export const writeState = (state: State): string =>
  encode(SACRIFICES.reduce((kept, [bytes, trim]) => (within(kept, bytes) ? kept : trim(kept)), state))
