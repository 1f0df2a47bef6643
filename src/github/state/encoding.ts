// The state, as the last line of the comment.
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { MARKER_START } from '../comments.js'
import { HiddenState } from './format.js'
import { withinBudget } from './trim.js'

const START = `${MARKER_START}state v1 `
const STORED = new RegExp(`\\n${START}([A-Za-z0-9+/=]+) -->\\s*$`)

const MAX_INFLATED_BYTES = 16 * 1024 * 1024

const encode = (state: HiddenState): string =>
  `${START}${deflateRawSync(JSON.stringify(state), { level: 9 }).toString('base64')} -->`

/** Undefined when the comment has none, or a damaged one, or one of another version. */
export function readState(body: string): HiddenState | undefined {
  try {
    const packed = Buffer.from(STORED.exec(body)?.[1] ?? '', 'base64')
    return HiddenState.parse(JSON.parse(inflateRawSync(packed, { maxOutputLength: MAX_INFLATED_BYTES }).toString()))
  } catch {
    return undefined
  }
}

export const writeState = (state: HiddenState): string => encode(withinBudget(state, (one) => encode(one).length))
