// What one package's own scripts run for each check.
import { manifestIn } from '../../projects/javascript/manifest.js'
import type { Tree } from '../../projects/language.js'
import { perTree } from '../../projects/remember.js'
import { TOOL_CHECKS, type ToolCheck } from '../../types/check-names.js'
import { distinct } from '../../types/lists.js'
import { belongs, FORMAT_WRITERS, isStyle, onlyChecks, SCRIPT_NAMES, type StyleCheck, starts } from './command-roles.js'
import { commandsOf, type Invocation, type Package } from './invocations.js'
import type { KnownTool } from './known-tools.js'

/** The part of one script that a check runs. */
export interface ScriptRun {
  script: string
  commands: readonly Invocation[]
  /** Nothing of the script is left out. */
  whole: boolean
}

/** Scripts that often hold a formatter, a linter or a type check among other things. */
const MIXED = ['lint', 'check', 'test', 'build']
const TYPE_SCRIPTS = ['typecheck', 'type-check', 'check-types', 'check:types', 'check:type', 'test:types']
const ABOUT_TYPES = /(^|[:_-])(types?|tsc?|typescript|typecheck|typings?|check)([:_-]|$)/
const WRITES_TYPES = /^\S+ (sync|typegen|prepare|generate|codegen|types)\b/
const NO_CHECK = /^(pre|post)|watch|dev|fix|build|gen|emit|clean|release|publish|docs/

/** The commands of the run that pass a test; nothing if none does. */
export function narrowed(run: ScriptRun, keeps: (command: Invocation) => boolean): ScriptRun[] {
  const commands = run.commands.filter(keeps)
  return commands.length > 0 ? [{ ...run, commands, whole: run.whole && commands.length === run.commands.length }] : []
}

const partOf = (at: Package, script: string, keeps: (command: Invocation) => boolean): ScriptRun[] =>
  narrowed({ script, commands: commandsOf(at, script), whole: true }, keeps)

export const runOf = (at: Package, script: string, check: ToolCheck): ScriptRun[] =>
  partOf(at, script, (command) => belongs(command, check, at))

function firstOf(scripts: readonly string[], runs: (script: string) => ScriptRun[]): ScriptRun[] {
  for (const script of scripts) {
    const found = runs(script)
    if (found.length > 0) return found
  }
  return []
}

export const commandsIn = (runs: readonly ScriptRun[]): Invocation[] => runs.flatMap(({ commands }) => commands)

/** The runs, without the commands that others run already. */
export const besides = (runs: readonly ScriptRun[], others: readonly ScriptRun[]): ScriptRun[] =>
  runs.flatMap((run) => narrowed(run, ({ line }) => !commandsIn(others).some((other) => other.line === line)))

const otherScripts = ({ tree, folder }: Package): string[] =>
  [...manifestIn(tree, folder).scripts.keys()].filter((name) => !NO_CHECK.test(name))

/** The check's own script, and the tools of its kind that other scripts start. */
function styleRuns(at: Package, check: StyleCheck): ScriptRun[] {
  const toolIn = ({ known }: Invocation): KnownTool | undefined => known.find(({ tool }) => tool.kind === check)
  const nameOf = (command: Invocation): string => toolIn(command)?.tool.id ?? command.line
  const doesMore = (command: Invocation): boolean =>
    toolIn(command)?.tool.doesMore?.(toolIn(command)?.args ?? []) ?? false
  const isElsewhere = (script: string, command: Invocation): boolean => {
    if (script === 'build') return starts(command, check) && onlyChecks(command)
    if (MIXED.includes(script)) return isStyle(command, check)
    // A tool that judges the whole package has one usual command, whatever its script is called.
    return (
      check === 'linter' && starts(command, check) && (FORMAT_WRITERS.includes(script) || !toolIn(command)?.tool.files)
    )
  }
  let runs = firstOf(SCRIPT_NAMES[check], (script) => runOf(at, script, check))
  for (const script of distinct([...MIXED, ...otherScripts(at)], (name) => name)) {
    const isNew = (command: Invocation): boolean =>
      !commandsIn(runs).some((other) => nameOf(other) === nameOf(command) && (doesMore(other) || !doesMore(command)))
    const added = partOf(at, script, (command) => isElsewhere(script, command) && isNew(command))
    const names = commandsIn(added).map(nameOf)
    runs = [...runs.flatMap((run) => narrowed(run, (command) => !names.includes(nameOf(command)))), ...added]
  }
  if (runs.length > 0 || check === 'linter') return runs
  return firstOf(FORMAT_WRITERS, (script) => runOf(at, script, check))
}

/** `test:unit` runs too where `test` starts no known runner and is not likely to hold it, as with end-to-end tests. */
function testRuns(at: Package): ScriptRun[] {
  const main = firstOf(SCRIPT_NAMES.tests, (script) => runOf(at, script, 'tests'))
  const isEndToEnd = commandsIn(main).some(({ line }) => /\b(playwright|cypress|wdio|nightwatch|e2e)\b/.test(line))
  return isEndToEnd ? [...besides(runOf(at, 'test:unit', 'tests'), main), ...main] : main
}

/** The type check that no other check runs: a script named for it, else one that is seen to do it. */
function typeRuns(at: Package): ScriptRun[] {
  const isTypeCheck = (command: Invocation): boolean => starts(command, 'type-checker')
  // A framework writes some of the types first, as `svelte-kit sync` does.
  const withSetup = (script: string, keeps: typeof isTypeCheck): ScriptRun[] =>
    commandsOf(at, script).some(keeps)
      ? partOf(at, script, (command) => keeps(command) || WRITES_TYPES.test(command.line))
      : []
  const scripts = otherScripts(at).filter((name) => !MIXED.includes(name))
  const found = [
    ...firstOf(TYPE_SCRIPTS, (script) => runOf(at, script, 'build')),
    ...firstOf(['lint', 'check'], (script) => withSetup(script, isTypeCheck)),
    ...partOf(at, 'test', (command) => isTypeCheck(command) && onlyChecks(command)),
    ...firstOf(scripts, (script) =>
      withSetup(script, (command) => isTypeCheck(command) && (onlyChecks(command) || ABOUT_TYPES.test(script))),
    ),
  ]
  return besides(
    found.slice(0, 1),
    TOOL_CHECKS.flatMap((check) => ownRuns(at, check)),
  )
}

const FINDERS: Record<ToolCheck | 'types', (at: Package) => ScriptRun[]> = {
  formatter: (at) => styleRuns(at, 'formatter'),
  linter: (at) => styleRuns(at, 'linter'),
  build: (at) => runOf(at, 'build', 'build'),
  tests: testRuns,
  types: typeRuns,
}

const runsByScripts = perTree(() => new Map<string, readonly ScriptRun[]>())
/** Most members of a workspace have the same scripts. */
const runsIn = perTree((tree: Tree, folder: string) =>
  runsByScripts(tree, JSON.stringify([...manifestIn(tree, folder).scripts])),
)

export function ownRuns(at: Package, check: ToolCheck | 'types'): readonly ScriptRun[] {
  const [kept, key] = [runsIn(at.tree, at.folder), `${at.workspace} ${check}`]
  const runs = kept.get(key) ?? FINDERS[check](at)
  kept.set(key, runs)
  return runs
}

/** Whether only what it runs, and not its name, marks it as the type check. */
export const isGuessed = ({ script }: ScriptRun): boolean => !TYPE_SCRIPTS.includes(script) && !MIXED.includes(script)
