import type { ClaimsCheck } from '../claims.js'
import { counted, countsOf } from '../counts.js'
import { type Check, type Listing, worstOf } from './check.js'

/** The false claims come first. */
const MARKS = { contradicted: 'fail', unverified: 'warn', confirmed: 'pass' } as const

function listing({ claims }: ClaimsCheck): Listing {
  const groups = Object.keys(MARKS).map(
    (verdict) => [verdict, claims.filter((one) => one.verdict === verdict)] as const,
  )
  return {
    title: 'Claims',
    summary: countsOf(Object.fromEntries(groups.map(([verdict, group]) => [verdict, group.length]))),
    items: groups
      .flatMap(([, group]) => group)
      .map(({ agent, claim, verdict, detail }) => ({
        mark: MARKS[verdict],
        lines: [`${agent}: ${claim}`, `${verdict}: ${detail}`],
      })),
  }
}

export const claims: Check<ClaimsCheck> = {
  title: 'Claims',
  usualFix: 'Correct the claim, or do what it says.',
  blocks: (_, { fail_on_claims }) => fail_on_claims,
  // A false claim fails this check even where it does not block.
  settle: (result) => result,
  merge: worstOf,
  facts: (result) => [result.claims.length > 0 && counted(result.claims.length, 'claim')],
  listings: (result) => [listing(result)],
}
