// Trims the comment's hidden state to fit, dropping the least useful data first.
import type { StoredState } from '../../types/report.js'
import { type StoredFileReview, type StoredReviews, trimStoredReviews } from '../../types/stored-reviews.js'
import type { HiddenState, Push } from './format.js'

/** Of the comment's 65,000 bytes. Only blockers may take the state past the first figure. */
const BUDGET_BYTES = 20_000
const CEILING_BYTES = 52_000

type TrimStep = (state: HiddenState, fits: (state: HiddenState) => boolean) => HiddenState

const eachPush =
  (trim: (push: Push) => Push): TrimStep =>
  (state) => ({ ...state, latest: trim(state.latest), earlier: state.earlier && trim(state.earlier) })

const withMemory = (state: HiddenState, memory: StoredState): HiddenState => ({
  ...state,
  memory: { ...state.memory, ...memory },
})

const withResults = (state: HiddenState, change: (results: StoredFileReview[]) => StoredFileReview[]): HiddenState =>
  withMemory(state, { reviews: state.memory.reviews?.map((entry) => ({ ...entry, results: change(entry.results) })) })

const withoutLabels = eachPush((push) => ({ ...push, findings: push.findings.map(({ label: _, ...seen }) => seen) }))

const blockingOnly = eachPush((push) => ({
  ...push,
  findings: push.findings.filter((seen) => seen.blocking),
  only: push.only ?? 'blockers',
}))

const fewerReviews: TrimStep = (state, fits) => {
  const holding = (reviews: StoredReviews): HiddenState => withMemory(state, { reviews })
  return holding(trimStoredReviews(state.memory.reviews ?? [], (reviews) => fits(holding(reviews))))
}

/** This list only tells new findings from old. Tools find theirs again, and Claude's are in the stored reviews. */
const withoutPushes = eachPush(({ head }) => ({ head, findings: [], only: 'nothing' }))

/** Each blocker keeps its place and its id. */
const withoutBlockerMessages: TrimStep = (state) =>
  withResults(state, (results) =>
    results.map((result) => ({
      ...result,
      findings: result.findings.map(({ rests: _, ...finding }) => ({
        ...finding,
        message: 'Claude reported this in an earlier run, among too many to keep their words.',
      })),
    })),
  )

function firstFindings(results: readonly StoredFileReview[], most: number): StoredFileReview[] {
  let room = most
  return results.flatMap((result) => {
    const findings = result.findings.slice(0, room)
    room -= findings.length
    if (findings.length === 0) return []
    return findings.length < result.findings.length ? { ...result, findings, partial: true } : result
  })
}

/** The last resort. The blockers that fit keep the verdict failing, and the other files are reviewed again. */
const asManyAsFit: TrimStep = (state, fits) => {
  const { research } = state.memory
  for (let most = 2000; ; most = Math.floor(most * 0.8)) {
    const fewer = withMemory(
      withResults(state, (results) => firstFindings(results, most)),
      { research: research && { ...research, stories: research.stories.slice(0, most) } },
    )
    if (most === 0 || fits(fewer)) return fewer
  }
}

const TRIM_STEPS: [number, TrimStep][] = [
  [BUDGET_BYTES, withoutLabels],
  [BUDGET_BYTES, blockingOnly],
  [BUDGET_BYTES, (state) => ({ ...state, earlier: undefined })],
  [BUDGET_BYTES, fewerReviews],
  [CEILING_BYTES, withoutPushes],
  [CEILING_BYTES, withoutBlockerMessages],
  [CEILING_BYTES, asManyAsFit],
]

export const withinBudget = (state: HiddenState, sizeOf: (state: HiddenState) => number): HiddenState =>
  TRIM_STEPS.reduce((kept, [bytes, trim]) => {
    const fits = (one: HiddenState): boolean => sizeOf(one) <= bytes
    return fits(kept) ? kept : trim(kept, fits)
  }, state)
