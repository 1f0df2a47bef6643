// A file that does not parse hides its other problems. When the change repairs it, they show, and are not new.
import { hunkAt } from '../../change/lines.js'
import type { Problem } from '../../tools/parsed-output.js'
import type { Hunk } from '../../types/change.js'

const SYNTAX_RULE = /^(?!no-).*(syntax|pars(e|ing))|^(E999|E902|E0001)$/i
const SYNTAX_MESSAGE = /syntax ?error|invalid[- ]syntax|pars(e|ing) error|(cannot|failed to|unable to) parse/i

export const isSyntaxError = ({ rule, message, warning }: Problem): boolean =>
  !warning && (SYNTAX_RULE.test(rule) || SYNTAX_MESSAGE.test(message))

/** The problems of a repaired file that stand on lines which the change left alone. */
export function hiddenBySyntaxError(
  head: readonly Problem[],
  base: readonly Problem[],
  hunks: readonly Hunk[],
): Problem[] {
  const isRepaired = base.some(isSyntaxError) && !head.some(isSyntaxError)
  return isRepaired ? head.filter(({ line }) => line !== undefined && !hunkAt(hunks, line)) : []
}
