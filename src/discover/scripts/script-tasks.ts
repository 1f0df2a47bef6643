import { managerOf } from '../../projects/javascript/package-managers.js'
import { programOnPath } from '../../system/programs.js'
import { packageScript } from '../../tools/javascript/package-script.js'
import type { TaskDraft } from '../../tools/tool.js'
import { isFileCheck, type ToolCheck } from '../../types/check-names.js'
import type { ToolKind } from '../../types/task.js'
import type { Invocation, Package } from './invocations.js'
import type { KnownTool } from './known-tools.js'
import type { ScriptRun } from './package-runs.js'
import { asCheck, cannotFail, withoutWatch } from './script-lines.js'

/** The kinds of tool that can start directly as part of each check. */
const FITTING: Readonly<Record<ToolCheck, readonly ToolKind[]>> = {
  formatter: ['formatter'],
  linter: ['linter', 'type-checker'],
  build: ['type-checker'],
  tests: ['test-runner', 'type-checker'],
}

const scriptTask = ({ folder }: Package, script: string, check: ToolCheck): TaskDraft => ({
  tool: packageScript,
  folder,
  check,
  declaredBy: { source: 'script', place: `the ${script} script` },
  args: [],
  options: {},
  canFix: false,
  rewrites: isFileCheck(check),
})

export function managerTask(at: Package, script: string, check: ToolCheck): TaskDraft {
  const { name } = managerOf(at.tree, at.workspace)
  // Any manager runs a script alike once node_modules is there.
  const manager = name === 'deno' || programOnPath(name) ? name : 'npm'
  return {
    ...scriptTask(at, script, check),
    name: `${manager} run ${script}`,
    program: [manager],
    args: [manager === 'deno' ? 'task' : 'run', script],
  }
}

/** What a package manager would have set. */
const envOf = ({ env, via }: Invocation): Record<string, string> => ({ npm_lifecycle_event: via.at(-1) ?? '', ...env })

function lineTask(at: Package, script: string, command: Invocation, check: ToolCheck): TaskDraft {
  const [line, fix] = [asCheck(command.line, check), withoutWatch(command.line)]
  return {
    ...scriptTask(at, script, check),
    name: command.words[0] ?? `${command.via.at(-1)} script`,
    program: [],
    line,
    env: envOf(command),
    ...(isFileCheck(check) && line !== fix && { canFix: true, options: { fix } }),
  }
}

/** A known tool starts directly, as its script would have: that is faster, and gives a report to read. */
function knownTask(at: Package, script: string, command: Invocation, known: KnownTool, check: ToolCheck): TaskDraft {
  const { folder, declaredBy } = scriptTask(at, script, check)
  const env = known.tool.kind === 'test-runner' ? envOf(command) : { ...command.env }
  return { ...known, folder, check, declaredBy, env, globs: [...command.globs] }
}

/** Known tools start directly, and the commands between them in a shell. Any other script runs as it is. */
export function scriptTasks(at: Package, { script, commands, whole }: ScriptRun, check: ToolCheck): TaskDraft[] {
  const knownIn = ({ known }: Invocation): KnownTool | undefined =>
    known.find(({ tool }) => FITTING[check].includes(tool.kind))
  // An old problem that stops a chain's first linter must not keep the next from running.
  const isChain = isFileCheck(check) && (commands.length > 1 || commands.some(({ line }) => line.includes('&&')))
  const splits = isChain || (check === 'build' ? commands.every(knownIn) : commands.some(knownIn))
  const unchanged = whole && commands.every(({ line }) => asCheck(line, check) === line)
  const tasks =
    unchanged && !splits
      ? [managerTask(at, script, check)]
      : commands.map((command) => {
          const known = knownIn(command)
          return known ? knownTask(at, script, command, known, check) : lineTask(at, script, command, check)
        })
  // Making a script one that cannot fail removes the check as surely as deleting it.
  if (!commands.every(({ line }) => cannotFail(asCheck(line, check)))) return tasks
  return tasks.map((task) => ({ ...task, declaredBy: { ...task.declaredBy, source: 'default' } }))
}
