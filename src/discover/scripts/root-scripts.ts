// A root script such as `pnpm -r test` would run every member for a change to one. The members run their own instead.
import type { LanguageContext } from '../../projects/language.js'
import type { ToolCheck } from '../../types/check-names.js'
import { groupBy } from '../../types/lists.js'
import { type Target, targetsOf } from './call-targets.js'
import { fansOut } from './command-roles.js'
import type { Invocation } from './invocations.js'
import { commandsIn, narrowed, ownRuns, type ScriptRun } from './package-runs.js'

const CLEANS_UP = /^(rm|rimraf|del|del-cli|shx|docker)\b/
const CANNOT_BREAK = /^(shx )?(rm|rimraf|del|del-cli|echo|mkdir)\b/

export interface RootScripts {
  /** What runs for the root's own files. */
  own: readonly ScriptRun[]
  /** What also runs for a member. */
  shared: readonly ScriptRun[]
  /** Its build has steps of its own between the members' builds, so it can only run whole. */
  isIndivisible: boolean
  /** Whether a command comes after the call of the members' scripts. */
  isLate(command: Invocation): boolean
  /** The members' scripts that it calls, by their folders. */
  called: ReadonlyMap<string, readonly Target[]>
  /** Whether it calls a script of this name in some members, so that it leaves the others out on purpose. */
  callsElsewhere(script: string): boolean
  /** Every command is a known tool, or a call that could be followed. */
  isUnderstood: boolean
}

export function rootScriptsOf(folder: string, check: ToolCheck | 'types', context: LanguageContext): RootScripts {
  const runs = ownRuns({ tree: context.tree, folder, workspace: folder }, check)
  const commands = commandsIn(runs)
  const isMember = ({ project }: Target): boolean => project.workspace === folder && project.path !== folder
  const followed = new Map(
    commands.flatMap((command) => {
      const targets = command.call ? targetsOf(command.call, folder, context).filter(isMember) : []
      return targets.length > 0 ? [[command, targets] as const] : []
    }),
  )
  const targets = [...followed.values()].flat()
  const names = new Set(targets.map(({ script }) => script))
  // Nx may keep its targets outside package.json. Then only the root's script can run them.
  const own = runs.flatMap((run) => narrowed(run, (command) => !followed.has(command)))
  const firstCall = commands.findIndex((command) => followed.has(command))
  const isLate = (command: Invocation): boolean => firstCall >= 0 && commands.indexOf(command) > firstCall
  // Other steps of a build may need every member's outputs, and cleaning up would pull files from under other tests.
  const isShared = (command: Invocation): boolean =>
    firstCall < 0 ||
    command.known.length > 0 ||
    (check !== 'build' && !fansOut(command) && !(isLate(command) && CLEANS_UP.test(command.line)))
  const needsAll = check === 'build' && !commandsIn(own).every(isShared)
  const isStep = (command: Invocation): boolean =>
    !isShared(command) && !CANNOT_BREAK.test(command.line) && !command.via.includes('clean')
  return {
    own: needsAll ? runs : own,
    shared: own.flatMap((run) => narrowed(run, isShared)),
    isIndivisible: needsAll && commandsIn(own).some(isStep),
    isLate,
    called: groupBy(targets, ({ project }) => project.path),
    callsElsewhere: (script) => names.has(script) && !commandsIn(own).some(fansOut),
    isUnderstood: runs.length > 0 && commandsIn(own).every(({ known }) => known.length > 0),
  }
}
