import type { Problem } from '../parsed-output.js'

/** Without repeats: compilers report one problem for each target that holds it, and again in their summary. */
export const distinct = (problems: readonly Problem[]): Problem[] => [
  ...new Map(problems.map((one) => [[one.path, one.line, one.column, one.message, one.test].join('\0'), one])).values(),
]

const numberIn = (digits: string | undefined): number | undefined => Number(digits) || undefined

/**
 * A problem for each match of a global pattern with the groups `path` and `message`, and any of `line`, `column`,
 * `rule` and `warning`.
 */
export const problemsMatching = (text: string, pattern: RegExp, rule: string): Problem[] =>
  distinct(
    [...text.replaceAll('\r\n', '\n').matchAll(pattern)].map(({ groups = {} }) => ({
      path: groups.path,
      line: numberIn(groups.line),
      column: numberIn(groups.column),
      rule: groups.rule ?? rule,
      message: (groups.message ?? '').replace(/\s*\n\s*/g, ' ').trim(),
      ...(groups.warning && { warning: true }),
    })),
  )

/** The objects of a stream with one on each line. Other lines are the project's own output. */
export const jsonLines = <T>(text: string): T[] =>
  text.split('\n').flatMap((line) => {
    try {
      return line.startsWith('{') ? [JSON.parse(line) as T] : []
    } catch {
      return []
    }
  })

export const COMPILE_ERROR = 'compile-error'
