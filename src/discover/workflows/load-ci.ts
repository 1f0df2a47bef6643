import type { Tree } from '../../projects/language.js'
import { parseShell } from '../../system/shell-line.js'
import { within } from '../../types/paths.js'
import type { Settings } from '../../types/settings.js'
import type { Ci } from './read-ci.js'

const WORKFLOWS = '.github/workflows'

/** The readers are loaded only for a repository that has a workflow for pull requests. */
async function readWorkflows(tree: Tree): Promise<Ci | undefined> {
  const paths = tree
    .namesIn(WORKFLOWS)
    .flatMap((name) => (/\.ya?ml$/.test(name) ? within(WORKFLOWS, name) : []))
    .filter((path) => /\bpull_request\b(?!\.)/.test(tree.text(path) ?? ''))
  return paths.length > 0 ? (await import('./read-ci.js')).readCi(tree, paths) : undefined
}

/** A task with `as_tool` stands for a step, so its commands count among those of the workflows. */
export async function loadCi(tree: Tree, { tasks }: Pick<Settings, 'tasks'>): Promise<Ci | undefined> {
  const ci = await readWorkflows(tree)
  const commands = Object.values(tasks)
    .filter((task) => task.as_tool)
    .flatMap(({ run, folder }) =>
      parseShell(run).map((one) => ({ words: one.words, folder: within(within('.', folder), one.folder) })),
    )
  if (commands.length === 0) return ci
  return {
    jobs: [],
    nodes: new Map(),
    generators: [],
    isComplete: false,
    ...ci,
    commands: [...(ci?.commands ?? []), ...commands],
  }
}
