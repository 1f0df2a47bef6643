// A Maven command as a workflow writes it, and what it means for one module.
import { valueAt } from '../../projects/jvm/maven-poms.js'
import type { ProjectContext } from '../../projects/language.js'
import { folderOf, isInside, within } from '../../types/paths.js'
import { splitArguments, valuesOf } from '../flags.js'
import type { TaskDraft } from '../tool.js'
import { isWritten } from '../written.js'
import { pomsFor } from './maven.js'

export interface MavenCommand {
  /** Its profiles and properties. */
  flags: string[]
  /** The last phase that it reaches, but no later than `verify`: nothing is installed. */
  phase?: string
  /** The goals of plugins that check something, such as `pmd:check`. */
  goals: string[]
  skipsTests: boolean
}

const PHASES = ['validate', 'compile', 'test-compile', 'test', 'package', 'integration-test', 'verify', 'install']
const CHECKING_GOAL = /:(\w+-)?(check|cmp|enforce|javadoc|analyze-only|validate)(@[\w-]+)?$|^javadoc:(test-)?jar$/
const HARMLESS_GOAL = /^clean$|jacoco.*:(prepare-agent|report[\w-]*)$|:(go-offline|tree)$/
const VALUED = /^(-[DPTfst]|-pl|-gs|--(define|activate-profiles|threads|file|settings|toolchains|projects|color))$/
const SKIPS_TESTS = /^-D(skipTests|maven\.test\.skip)(=true)?$/

const split = (args: readonly string[]): ReturnType<typeof splitArguments> =>
  splitArguments(
    args.flatMap((word) => /^(-[DP])(.+)$/s.exec(word)?.slice(1) ?? word),
    (flag) => VALUED.test(flag),
  )

export function mavenCommand(args: readonly string[]): MavenCommand {
  const parsed = split(args)
  const given = (short: string, long: string): string[] =>
    [...valuesOf(parsed, short), ...valuesOf(parsed, long)].filter(Boolean).map((value) => short + value)
  const flags = [...given('-P', '--activate-profiles'), ...given('-D', '--define')]
  return {
    flags: flags.filter((flag) => !/^-D(style\.color|org\.slf4j|maven\.repo\.local)/.test(flag)),
    phase: PHASES.findLast((phase) => parsed.paths.includes(phase))?.replace('install', 'verify'),
    goals: parsed.paths.filter((word) => CHECKING_GOAL.test(word)),
    skipsTests: flags.some((flag) => SKIPS_TESTS.test(flag)),
  }
}

export const runsTests = ({ phase = '', skipsTests }: MavenCommand): boolean =>
  !skipsTests && PHASES.indexOf(phase) >= PHASES.indexOf('test')

/** With no goal at all, Maven runs the POM's `defaultGoal`. */
export const hasNoGoal = (args: readonly string[]): boolean => split(args).paths.length === 0

/** The arguments, if the command starts Maven and has no goal that might publish or rewrite something. */
export function mavenArgumentsOf([program = '', ...args]: readonly string[]): string[] | undefined {
  const isKnown = (word: string): boolean =>
    PHASES.includes(word) || CHECKING_GOAL.test(word) || HARMLESS_GOAL.test(word)
  const isQuestion = args.some((word) => /^(-[vh]|--?(version|help))$/.test(word))
  return /(^|\/)mvnw?(\.cmd)?$/.test(program) && !isQuestion && split(args).paths.every(isKnown) ? args : undefined
}

/** For the row of a plugin: the command's arguments, if it names one of that plugin's goals. */
export const namingGoal = (argv: readonly string[], plugin: RegExp): string[] | undefined => {
  const args = mavenArgumentsOf(argv)
  return args && mavenCommand(args).goals.some((goal) => plugin.test(goal)) ? args : undefined
}

/** What the draft's command does in this module. Undefined when it leaves the module out. */
export function commandForModule(draft: TaskDraft, context: ProjectContext): MavenCommand | undefined {
  if (!isWritten(draft)) return mavenCommand([])
  const { path, workspace } = context.project
  const poms = pomsFor(context)
  const parsed = split(draft.args)
  const file = within(draft.folder, valuesOf(parsed, '-f')[0] ?? valuesOf(parsed, '--file')[0] ?? '.')
  const start = file.endsWith('.xml') ? folderOf(file) : file
  const listed = [...valuesOf(parsed, '-pl'), ...valuesOf(parsed, '--projects')].flatMap((list) => list.split(','))
  const names = (entry: string): boolean =>
    entry.includes(':') ? entry.split(':')[1] === valueAt(poms[0], 'artifactId') : within(start, entry) === path
  const [left, taken] = [listed.filter((one) => /^[!-]/.test(one)), listed.filter((one) => !/^[!-]/.test(one))]
  if (!isInside(start, workspace) || !isInside(path, start)) return undefined
  if (left.some((one) => names(one.slice(1))) || (taken.length > 0 && !taken.some(names))) return undefined

  const defaultGoal = hasNoGoal(draft.args)
    ? poms.map((pom) => valueAt(pom, 'build', 'defaultGoal')).findLast(Boolean)
    : ''
  // A parent outside the repository may hold the default goal.
  return mavenCommand([...draft.args, ...(defaultGoal ?? 'verify').split(/\s+/)])
}
