import type { Claim } from '../types/claims.js'
import { type Finding, placeOf } from '../types/finding.js'
import type { Report } from '../types/report.js'

export type Verdict = Pick<Claim, 'verdict' | 'detail'>
/** A claim whose agent is known from its report. */
export type CheckedClaim = Omit<Claim, 'agent'>

export const confirmed = (detail: string): Verdict => ({ verdict: 'confirmed', detail })
export const contradicted = (detail: string): Verdict => ({ verdict: 'contradicted', detail })
export const unverified = (detail: string): Verdict => ({ verdict: 'unverified', detail })

/** A run of one shard among several saw only part of the change. */
export const isPartial = ({ shard }: Report): boolean => shard !== undefined && shard !== '1/1'

export const described = (finding: Finding): string =>
  [placeOf(finding), finding.message.split('\n')[0]].filter(Boolean).join(' - ')
