import type { ClaimsCheck } from '../../types/claims.js'
import type { ResearchCheck, StoryResult } from '../../types/research.js'
import { counted } from '../facts.js'
import { capped, hang, mark, quoted, type Screen } from './screen.js'

const SHOWN_CLAIMS = 40
const VERDICTS = ['contradicted', 'unverified', 'confirmed'] as const
const MARK_OF = { contradicted: 'fail', unverified: 'warn', confirmed: 'pass' } as const

/** Each claim with what vetgate saw, the false ones first. */
export function claimLines({ claims }: ClaimsCheck, screen: Screen): string[] {
  const sorted = VERDICTS.flatMap((wanted) => claims.filter(({ verdict }) => verdict === wanted))
  return capped(sorted, SHOWN_CLAIMS, screen, ({ agent, claim, verdict, detail }) => [
    ...hang(`  ${mark(MARK_OF[verdict], screen)} `, `${agent}: ${claim}`, screen),
    ...hang('    ', `${verdict}: ${detail}`, screen, verdict === 'contradicted' ? undefined : screen.colors.dim),
  ])
}

function storyLines({ path, status, reason, validationAttempts, result }: StoryResult, screen: Screen): string[] {
  const symbol = mark(status === 'blocked' ? 'fail' : status, screen)
  const scores =
    result && `Factual ${result.factual}/5 · Actionable ${result.actionable}/5 · Relevant ${result.relevant}/5`
  return [
    ...hang(`  ${symbol} `, `${screen.pathOf(path)} ${status}, ${counted(validationAttempts, 'attempt')}`, screen),
    ...[scores, reason].flatMap((text) => (text ? hang('    ', text, screen) : [])),
    ...(result?.feedback && !result.passed ? quoted('    ', result.feedback, screen) : []),
  ]
}

export const researchLines = ({ stories }: ResearchCheck, screen: Screen): string[] =>
  stories.flatMap((story) => storyLines(story, screen))
