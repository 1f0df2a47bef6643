import { joined } from '../combine-results.js'
import { countsOf } from '../counts.js'
import { largest, sum } from '../lists.js'
import type { ProofCheck } from '../proof.js'
import { type Check, worstOf } from './check.js'

const RESULTS = {
  proves: { mark: 'pass', words: 'fails without the change' },
  'passes-without': { mark: 'skipped', words: 'passes without the change too' },
  unknown: { mark: 'warn', words: "could not be run on the base's code" },
} as const

function tally({ tests }: ProofCheck): string {
  const count = (result: keyof typeof RESULTS): number => tests.filter((test) => test.result === result).length
  return countsOf({
    proving: count('proves'),
    'passing without the change': count('passes-without'),
    unknown: count('unknown'),
  })
}

function merge(results: readonly ProofCheck[]): ProofCheck {
  const measured = results.flatMap(({ coverage }) => coverage ?? [])
  const ran = results.filter(({ status }) => status !== 'skipped')
  return {
    status: ran.length > 0 ? worstOf(ran).status : 'skipped',
    reason:
      joined(
        results.map(({ reason }) => reason),
        ' ',
      ) || undefined,
    ...(results.some(({ incomplete }) => incomplete) && { incomplete: true }),
    ...(results.some(({ stopped }) => stopped) && { stopped: true }),
    tests: results.flatMap(({ tests }) => tests),
    ...(measured.length > 0 && {
      coverage: { covered: sum(measured.map((one) => one.covered)), total: sum(measured.map((one) => one.total)) },
    }),
    execution_time_ms: largest(results.map(({ execution_time_ms = 0 }) => execution_time_ms)),
  }
}

export const proof: Check<ProofCheck> = {
  title: 'Proof',
  usualFix: 'Restore the test, and correct the code so that it passes.',
  merge,
  facts: (result) => [
    tally(result),
    result.coverage && `${result.coverage.covered} of ${result.coverage.total} changed lines covered`,
  ],
  listings: (result) => [
    {
      title: 'New and edited tests',
      summary: tally(result),
      items: result.tests.map(({ name, result }) => ({
        mark: RESULTS[result].mark,
        subject: { name },
        lines: [RESULTS[result].words],
      })),
    },
  ],
}
