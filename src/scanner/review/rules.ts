import type { RawFinding, Severity } from '../../types/finding.js'

export const REVIEW_RULES = {
  'conflict-marker': {
    severity: 'high',
    finds: "Git's conflict markers, in any text file.",
    advice: 'Resolve the conflict and remove the markers.',
  },
  'focused-test': {
    severity: 'high',
    finds: '`it.only`, `fit` and the like, which turn the other tests off.',
    advice: 'Remove the focus, so that every test runs.',
  },
  'skipped-test': {
    severity: 'medium',
    finds: 'A test that is skipped, ignored or expected to fail. Low when that depends on a condition.',
    advice: 'Make the test pass, or say in the pull request why it must stay off.',
  },
  'deleted-test': {
    severity: 'low',
    finds: 'A file that lost tests, which were not moved or renamed. Left out where proof has run.',
    advice: 'Restore it, unless the behaviour that it covered is gone.',
  },
  'removed-assertion': {
    severity: 'low',
    finds: 'A file whose tests assert less than they did. Left out where proof has run.',
    advice: 'Restore the assertion, or replace it with one for the new behaviour.',
  },
  'swallowed-error': {
    severity: 'medium',
    finds: 'A handler that does nothing with any error, and has no comment to say why.',
    advice: 'Handle the error, log it, or say in a comment why it is safe to ignore.',
  },
  'debugger-statement': {
    severity: 'medium',
    finds: '`debugger`, `breakpoint()`, `binding.pry`, `dbg!` and the like.',
    advice: 'Remove it before merging.',
  },
  'new-suppression': {
    severity: 'low',
    finds: 'A comment or annotation that turns off a linter, type checker or scanner. Medium for a whole file.',
    advice: 'Fix what the tool reports, or keep the suppression narrow and give its reason.',
  },
} as const satisfies Record<string, { severity: Severity; finds: string; advice: string }>

export type ReviewRule = keyof typeof REVIEW_RULES

export function reviewFinding(
  rule: ReviewRule,
  found: Pick<RawFinding, 'path' | 'message'> & Partial<RawFinding>,
): RawFinding {
  const { severity, advice } = REVIEW_RULES[rule]
  return { check: 'code_review', rule, severity, advice, blocking: false, origin: 'new', source: 'builtin', ...found }
}
