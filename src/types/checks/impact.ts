import { counted } from '../counts.js'
import type { ImpactCheck } from '../report.js'
import { type Check, worstOf } from './check.js'

export const impact: Check<ImpactCheck> = {
  title: 'Impact',
  usualFix: 'Have a maintainer look at it.',
  merge: worstOf,
  facts: ({ updates }) => [updates > 0 && counted(updates, 'other package update')],
}
