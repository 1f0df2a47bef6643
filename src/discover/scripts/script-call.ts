// What the reader of workflows asks about the package scripts.
import { manifestIn } from '../../projects/javascript/manifest.js'
import type { Project, Tree } from '../../projects/language.js'
import type { Repository } from '../../projects/repository.js'
import { TOOL_CHECKS } from '../../types/check-names.js'
import { within } from '../../types/paths.js'
import type { CiCommands } from '../source.js'
import { type Target, targetsOf } from './call-targets.js'
import { commandsOf, type Invocation } from './invocations.js'
import { coverageWrapperOf, withoutLauncher } from './known-tools.js'
import { scriptCallOf } from './manager-calls.js'
import { commandsIn } from './package-runs.js'
import { scriptsOf } from './repository-scripts.js'

export interface ScriptCommand {
  /** A shell line. */
  script: string
  folder: string
  env: Record<string, string>
}

const LIMITS_COVERAGE = /threshold|check-?coverage|--100\b/i
const HOLDS_LIMITS = /^(\.(nyc|c8)rc.*|.*\.config\.\w+|bunfig\.toml)$/
const REPORTING = /^(run|--run|--ci|--verbose|--silent|--(experimental-test-)?coverage.*|--reporters?=.*)$/

/** Whether one command runs the same tests as the other, and differs only in reports that cannot fail it. */
function onlyAddsCoverage(one: Invocation, other: Invocation, { path }: Project, tree: Tree): boolean {
  const [mine, theirs] = [one, other].map(({ known: [runner], env }) =>
    runner?.tool.kind === 'test-runner'
      ? JSON.stringify([runner.tool.id, runner.args.filter((word) => !REPORTING.test(word)), env])
      : undefined,
  )
  if (mine === undefined || mine !== theirs) return false
  const configs = tree.namesIn(path).flatMap((name) => (HOLDS_LIMITS.test(name) ? tree.text(within(path, name)) : []))
  const { scripts: _, ...settings } = manifestIn(tree, path).fields
  return !LIMITS_COVERAGE.test([one.line, JSON.stringify(settings), ...configs].join('\n'))
}

/**
 * The commands that a call of package scripts comes down to, without those that the scripts' own tasks run already.
 * Undefined when the words are no such call.
 */
export function readScriptCall(
  typed: readonly string[],
  folder: string,
  repository: Repository,
  ci?: CiCommands,
): ScriptCommand[] | undefined {
  const scripts = scriptsOf(repository, ci)
  const words = withoutLauncher(typed)
  const call = scriptCallOf(words.slice(coverageWrapperOf(words).length))
  if (!scripts || !call) return undefined
  const { context, choose } = scripts
  const seen = new Set<string>()

  const isRun = (project: Project, command: Invocation): boolean =>
    TOOL_CHECKS.some((check) => {
      const runs = choose(project, check).runs.filter(({ at }) => at.folder === project.path)
      return commandsIn(runs).some(
        (other) => other.line === command.line || onlyAddsCoverage(command, other, project, context.tree),
      )
    })

  function leavesOf({ project, script }: Target, extra: readonly string[]): ScriptCommand[] {
    const { path, workspace } = project
    if (seen.has(`${path}\0${script}`)) return []
    seen.add(`${path}\0${script}`)
    return commandsOf({ tree: context.tree, folder: path, workspace }, script, extra).flatMap((command) => {
      if (isRun(project, command)) return []
      const targets = command.call ? targetsOf(command.call, path, context) : []
      if (targets.length === 0) return { script: command.line, folder: path, env: { ...command.env } }
      return targets.flatMap((target) => leavesOf(target, command.call?.extra ?? []))
    })
  }

  const targets = targetsOf(call, folder, context)
  if (targets.length === 0) return words.includes('--if-present') ? [] : undefined
  return targets.flatMap((target) => leavesOf(target, call.extra))
}
