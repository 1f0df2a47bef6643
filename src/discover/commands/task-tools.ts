// A task with `as_tool` gives known tools their arguments, as a step of a workflow does.
import { cleanFolder } from '../../projects/find-projects.js'
import type { Repository } from '../../projects/repository.js'
import type { ConfigTask } from '../../types/task-settings.js'
import type { CiCommands, Declared } from '../source.js'
import { classify } from './classify.js'
import { classifyingFor } from './classifying.js'
import { nodesOf } from './follow.js'
import { declaredUses } from './known-tools.js'

const MAX_FOLLOWED = 100

/** Undefined when the command starts anything else too. It then runs as it is. */
export async function toolsOfTask(
  key: string,
  task: ConfigTask,
  repository: Repository,
  ci?: CiCommands,
): Promise<Declared | undefined> {
  const declaredBy = { source: 'workflow', place: `tasks.${key} in the config file` } as const
  const how = { ...(await classifyingFor(repository, ci)), declaredBy }
  const start = { script: task.run, folder: cleanFolder(task.folder), env: task.env }
  const nodes = nodesOf(start, { tree: repository.tree, budget: { left: MAX_FOLLOWED } })
  const commands = nodes.flatMap((node) => classify(node, how))
  return commands.length > 0 && commands.every(({ role }) => role === 'tool' || role === 'covered')
    ? declaredUses(commands.flatMap(({ uses }) => uses))
    : undefined
}
