import type { RawFinding } from '../types/finding.js'

type Rule = 'dependency-change' | 'migration' | 'workflow-access' | 'agent-settings'

/** `anchor` says what was changed, so that a waiver does not cover the next change to the same file. */
export const impactFinding = (
  rule: Rule,
  facts: Pick<RawFinding, 'path' | 'line' | 'message' | 'detail'> & { anchor: string },
): RawFinding => ({
  check: 'impact',
  rule,
  severity: 'medium',
  blocking: false,
  origin: 'new',
  source: 'builtin',
  ...facts,
})

export const lineAt = (text: string, index: number): number | undefined =>
  index < 0 ? undefined : text.slice(0, index).split('\n').length

/** `a, b and c`, for a list that is short by its nature. */
export const inWords = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('')
