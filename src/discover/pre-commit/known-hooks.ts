// The hooks that start a tool which vetgate knows. The tool runs as usual, with the hook's files and arguments.
import type { KnownProject } from '../../projects/find-projects.js'
import type { Tree } from '../../projects/language.js'
import { type Hook, hooksIn, PRE_COMMIT } from '../../projects/pre-commit/hooks.js'
import { parseShell } from '../../system/shell-line.js'
import type { TaskDraft, Tool } from '../../tools/tool.js'
import { isFileCheck } from '../../types/check-names.js'
import { groupBy } from '../../types/lists.js'
import { upwardFrom, within } from '../../types/paths.js'
import type { Declaration } from '../../types/task.js'
import { withoutLaunchers } from '../commands/launchers.js'
import { checkOfTool, takes } from '../draft.js'

export const declarationOf = ({ id, folder }: Hook): Declaration => ({
  source: 'hook',
  place: `the ${id} hook in ${within(folder, PRE_COMMIT)}`,
})

/** A local hook's program and arguments. pre-commit splits its entry as a shell would, and starts no shell. */
export function wordsOf({ entry = '', args }: Hook): string[] {
  const [command, ...more] = parseShell(entry.trim().replace(/\s*\n\s*/g, (gap) => (/['"]/.test(entry) ? gap : ' ')))
  if (!command || more.length > 0 || command.words.length === 0) return []
  const assignments = Object.entries(command.env).map(([name, value]) => `${name}=${value}`)
  return [...(assignments.length > 0 ? ['env', ...assignments] : []), ...command.words, ...args]
}

/** The arguments that the hook gives the tool. Undefined when it does not start this tool. */
export function argumentsFor(tool: Tool, hook: Hook): readonly string[] | undefined {
  if (hook.repo !== 'local') return tool.hookIds?.includes(hook.id) ? hook.args : undefined
  // A hook that runs some tests on each commit must not narrow the project's own.
  return isFileCheck(checkOfTool(tool)) ? tool.recognize?.(withoutLaunchers(wordsOf(hook)).words) : undefined
}

/** Hooks with the same arguments share a draft. */
export function draftsOf(tool: Tool, hooks: readonly Hook[], folder: string): TaskDraft[] {
  return [...groupBy(hooks, (hook) => JSON.stringify(argumentsFor(tool, hook))).values()].map((alike) => {
    const hook = alike[0] as Hook
    const args = [...(argumentsFor(tool, hook) ?? [])]
    return {
      tool,
      // Paths among its arguments start at the config.
      folder: args.length > 0 ? hook.folder : folder,
      args,
      declaredBy: declarationOf(hook),
      ...(hook.repo !== 'local' && { hook }),
      // A hook that is given no file names checks the same files, whichever of them started it.
      takes: (path) => alike.some((one) => !one.passFilenames || one.takes(path)),
    }
  })
}

/** From the nearest config whose hooks give the tool a file of this project. */
export function projectDrafts(tool: Tool, tree: Tree, { path: project }: KnownProject): TaskDraft[] {
  const draftsIn = (folder: string): TaskDraft[] =>
    draftsOf(
      tool,
      hooksIn(tree, folder).filter((hook) => argumentsFor(tool, hook)),
      project,
    ).filter((draft) => tree.below(project).some((path) => takes(draft, path)))
  return (
    upwardFrom(project)
      .map(draftsIn)
      .find((drafts) => drafts.length > 0) ?? []
  )
}
