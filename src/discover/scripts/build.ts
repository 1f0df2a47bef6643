import { fileIn } from '../../projects/javascript/manifest.js'
import type { LanguageContext } from '../../projects/language.js'
import type { TaskDraft } from '../../tools/tool.js'
import { TOOL_CHECKS } from '../../types/check-names.js'
import { inheritedTasks, ownTasks } from './fan-out.js'
import { commandsOf, fansOut, onlyChecks, type Package, scriptFor, starts, TYPE_SCRIPTS } from './script-roles.js'
import { scriptTasks } from './script-tasks.js'

/** What the package's scripts do to check types: a script of its own, or a command inside `lint`. */
function typeCheck(at: Package): TaskDraft[] {
  const named = scriptFor(at, 'build', TYPE_SCRIPTS)
  if (named && !named.commands.some(fansOut)) return scriptTasks(at, named, 'build')
  for (const script of ['lint', 'check', 'test']) {
    const commands = commandsOf(at, script).filter(
      (command) => starts(command, 'type-checker') && (script !== 'test' || onlyChecks(command)),
    )
    if (commands.length > 0) return scriptTasks(at, { script, commands, whole: false }, 'build')
  }
  return []
}

/** A bundler checks no types, so a project that builds with one has a script for that, which nothing else may call. */
function uncalledTypeCheck(at: Package): TaskDraft[] {
  const named = scriptFor(at, 'build', TYPE_SCRIPTS)
  if (!named || named.commands.some(fansOut)) return []
  const others = TOOL_CHECKS.flatMap((check) => scriptFor(at, check)?.commands ?? [])
  const commands = named.commands.filter(({ line }) => !others.some((other) => other.line === line))
  const whole = named.whole && commands.length === named.commands.length
  return commands.length > 0 ? scriptTasks(at, { ...named, commands, whole }, 'build') : []
}

export function buildTasks(at: Package, context: LanguageContext): readonly TaskDraft[] {
  const { tree, folder, workspace } = at
  const own = ownTasks(at, 'build', context)
  if (own.length > 0) return [...own, ...uncalledTypeCheck(at)]
  const inherited = inheritedTasks(at, 'build', context)
  const scripted = inherited.length > 0 ? inherited : typeCheck(at)
  if (scripted.length > 0 || folder === workspace || tree.has(fileIn(folder, 'tsconfig.json'))) return scripted
  return tree.below(folder).some((path) => /\.[cm]?tsx?$/.test(path)) ? typeCheck({ ...at, folder: workspace }) : []
}
