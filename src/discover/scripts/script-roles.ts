// Which check each command of a package's scripts belongs to.
import { hasScript, manifestIn } from '../../projects/javascript/manifest.js'
import { managerOf } from '../../projects/javascript/package-managers.js'
import type { Tree } from '../../projects/language.js'
import { perTree } from '../../projects/remember.js'
import { TOOLS } from '../../tools/javascript/table.js'
import type { ToolCheck } from '../../types/check-names.js'
import type { ToolKind } from '../../types/task.js'
import { type Invocation, invocationsOf } from './invocations.js'

/** A package's folder, in its tree. */
export interface Package {
  tree: Tree
  folder: string
  workspace: string
}

/** The part of a script that one check runs. */
export interface ScriptCommands {
  script: string
  commands: readonly Invocation[]
  /** Nothing of the script is left out. */
  whole: boolean
}

/** The names, with `*` standing for the program of each tool of this kind. */
const scriptNames = (kind: ToolKind, names: string): string[] => [
  ...new Set(
    names
      .split(' ')
      .flatMap((name) =>
        TOOLS.flatMap((tool) => (tool.kind === kind ? name.replace('*', tool.program.join(':')) : [])),
      ),
  ),
]

/** By preference: one that only checks comes before one that writes. */
export const SCRIPT_NAMES: Readonly<Record<ToolCheck, readonly string[]>> = {
  formatter: scriptNames(
    'formatter',
    'format:check check:format format-check check-format fmt:check *:check lint:format lint:* format fmt *',
  ),
  linter: scriptNames('linter', 'lint:check check:lint lint lint:ci lint:* lint:js *'),
  build: ['build'],
  tests: ['test', 'test:ci', 'test:unit'],
}
export const TYPE_SCRIPTS = ['typecheck', 'type-check', 'check-types', 'check:types', 'check:type', 'test:types']
/** Scripts that often hold a formatter or a linter among other things. */
const MIXED = ['lint', 'check', 'test', 'format']

const FAN_OUT =
  /(^|[\s;&|(])(pnpm\s[^&|;]*?(?<=\s)(-r|--recursive|--filter|-F|recursive)|(npm|bun)\s[^&|;]*?(?<=\s)(--workspaces?|-ws?|--filter|-F)|yarn workspaces?|turbo|nx|lerna|wsrun|lage|moon)([\s=]|$)/
export const fansOut = ({ line }: Invocation): boolean => FAN_OUT.test(line)

export const commandsOf = (at: Package, script: string): Invocation[] =>
  hasScript(at.tree, at.folder, script)
    ? invocationsOf(script, {
        lines: manifestIn(at.tree, at.folder).scripts,
        hooks: !managerOf(at.tree, at.workspace).berry,
      })
    : []

export const starts = ({ known }: Invocation, kind: ToolKind): boolean => known.some(({ tool }) => tool.kind === kind)

/** Whether it starts a known tool, and no later command can need what that writes. */
export const onlyChecks = ({ known }: Invocation): boolean =>
  known.some(({ tool, args }) => tool.isBuildStep?.(args) === false)

/** Whether another check's script led to this command. */
const comesThrough = ({ via }: Invocation, other: ToolCheck, at: Package): boolean =>
  via.slice(1).includes(SCRIPT_NAMES[other].find((name) => hasScript(at.tree, at.folder, name)) ?? '')

/** Old lint, or an old failed test, must not block as a broken build. What a later command may need stays. */
function builds(command: Invocation, at: Package): boolean {
  const { known, via } = command
  if (starts(command, 'type-checker')) return true
  if (comesThrough(command, 'formatter', at) || comesThrough(command, 'linter', at)) return false
  if (starts(command, 'test-runner')) return !comesThrough(command, 'tests', at)
  if (!starts(command, 'formatter') && !starts(command, 'linter')) return true
  if (via[0] !== 'build' || comesThrough(command, 'tests', at)) return false
  // A linter's config chooses it, unless a script has chosen another.
  const isTheLinter = scriptFor(at, 'linter')?.commands.some((other) => other.known[0]?.tool === known[0]?.tool) ?? true
  return !isTheLinter || !onlyChecks(command)
}

/** A `test` that calls `lint` must not fail the tests for old lint, so each command goes to one check only. */
function belongs(command: Invocation, check: ToolCheck, at: Package): boolean {
  if (check === 'build') return builds(command, at)
  if (starts(command, 'formatter') || starts(command, 'linter')) return check !== 'tests' && starts(command, check)
  const through = (other: ToolCheck): boolean => other !== check && comesThrough(command, other, at)
  if (through('formatter') || (check === 'tests' && through('linter'))) return false
  // With no build script, the type check is the build.
  const checksTypes = starts(command, 'type-checker') && (check !== 'tests' || onlyChecks(command))
  return !checksTypes || hasScript(at.tree, at.folder, 'build')
}

function findScript(at: Package, check: ToolCheck, names: readonly string[]): ScriptCommands | undefined {
  for (const script of names) {
    const all = commandsOf(at, script)
    const commands = all.filter((command) => belongs(command, check, at))
    if (commands.length > 0) return { script, commands, whole: commands.length === all.length }
  }
  if (check !== 'formatter' && check !== 'linter') return undefined
  for (const script of MIXED) {
    const commands = commandsOf(at, script).filter((command) => starts(command, check))
    if (commands.length > 0) return { script, commands, whole: false }
  }
  return undefined
}

const foundByScripts = perTree(() => new Map<string, ScriptCommands | undefined>())
/** Most members of a workspace have the same scripts. */
const foundIn = perTree((tree: Tree, folder: string) =>
  foundByScripts(tree, JSON.stringify([...manifestIn(tree, folder).scripts])),
)

/** The first of these scripts that has something for the check. */
export function scriptFor(
  at: Package,
  check: ToolCheck,
  names: readonly string[] = SCRIPT_NAMES[check],
): ScriptCommands | undefined {
  const found = foundIn(at.tree, at.folder)
  const key = `${at.workspace} ${check} ${names === SCRIPT_NAMES[check] ? '' : names}`
  if (!found.has(key)) found.set(key, findScript(at, check, names))
  return found.get(key)
}
