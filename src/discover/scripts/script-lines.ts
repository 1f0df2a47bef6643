// Edits a shell line of a script so that it serves as a check: it ends, and it reports what it would otherwise mend.
import { TOOLS } from '../../tools/javascript/table.js'
import type { ToolCheck } from '../../types/check-names.js'

const WORD_END = String.raw`(?=[\s;&|)]|$)`
/** A flag among the arguments of one of these programs. */
const flagOf = (programs: readonly string[], flag: string): RegExp =>
  new RegExp(String.raw`(?<=\b(${programs.join('|')})\b[^&|;]*) ${flag}${WORD_END}`, 'g')

const programsOf = (...kinds: string[]): string[] =>
  TOOLS.flatMap(({ kind, id, program: [name] }) => (name === id && kinds.includes(kind) ? name : []))
const RUNNERS = [...programsOf('test-runner'), 'tap', 'jasmine', 'uvu']

const WATCH = new RegExp(` --watch(All)?(=true)?${WORD_END}`, 'g')
const SHORT_WATCH = flagOf([...RUNNERS, ...programsOf('type-checker'), 'rollup', 'webpack'], '-w(?! \\d)')
const FIXES: readonly (readonly [RegExp, string])[] = [
  [new RegExp(` --fix${WORD_END}`, 'g'), ''],
  ...TOOLS.flatMap(({ program, fixFlags = {} }) =>
    Object.entries(fixFlags).map(([flag, instead]) => [flagOf(program, flag), instead && ` ${instead}`] as const),
  ),
]
const EXCUSE = /\s*(\|\||;)\s*(true|:|exit 0|echo\b[^&|;]*)\s*$/
const ENDS_IN_RUNNER = new RegExp(
  String.raw`(^|&& *)(\w+=\S* |(npx|nyc|c8|cross-env) )*(${RUNNERS.join('|')}|node --test|(npm|pnpm|yarn|bun)( run)? test)\b[^&|;]*$`,
)
const IDLE = /^(true|:|exit( 0)?|echo\b[^&|;>`$]*((&&|;)\s*exit 0)?)$/

export const withoutWatch = (line: string): string => line.replace(WATCH, '').replace(SHORT_WATCH, '')

export function asCheck(line: string, check: ToolCheck): string {
  // A project may run a linter only to be told, but failed tests are no pass.
  const bare = line.replace(EXCUSE, '')
  const ending = withoutWatch(check === 'tests' && ENDS_IN_RUNNER.test(bare) ? bare : line)
  return check === 'build' ? ending : FIXES.reduce((text, [flag, instead]) => text.replace(flag, instead), ending)
}

export const cannotFail = (line: string): boolean => IDLE.test(line) || EXCUSE.test(line)
