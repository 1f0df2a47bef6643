// One judgement of research. The model gives the scores; the rule that passes them is here.
import type { ResearchResult } from '../types/research.js'

export const DIMENSIONS = ['factual', 'actionable', 'relevant'] as const
export type Dimension = (typeof DIMENSIONS)[number]
export type Scores = Record<Dimension, number>

export const PASS_MARK = 4

export interface Attempt extends ResearchResult {
  /** Of the research and the requirements that were scored. Absent after a crash, which is therefore never reused. */
  key?: string
}

export const weakDimensions = (scores: Scores): Dimension[] => DIMENSIONS.filter((name) => scores[name] < PASS_MARK)

export const scoresText = (scores: Scores): string => DIMENSIONS.map((name) => `${name} ${scores[name]}`).join(', ')

/** The first line of any feedback on scores. */
export const summaryOf = (scores: Scores): string => `Research scored ${scoresText(scores)}; each needs ${PASS_MARK}.`

export const scored = ({ factual, actionable, relevant }: Scores, feedback: string, key?: string): Attempt => ({
  factual,
  actionable,
  relevant,
  passed: Math.min(factual, actionable, relevant) >= PASS_MARK,
  feedback,
  key,
})

export const scoredZero = (feedback: string, key?: string): Attempt =>
  scored({ factual: 0, actionable: 0, relevant: 0 }, feedback, key)

export const resultOf = ({ factual, actionable, relevant, passed, feedback, truncated }: Attempt): ResearchResult => ({
  factual,
  actionable,
  relevant,
  passed,
  feedback,
  ...(truncated && { truncated }),
})
