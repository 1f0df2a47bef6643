import type { Environment, ProjectContext } from '../../projects/language.js'
import { isInToolEnvironment, toolEnvironment } from '../../projects/python/tool-environment.js'
import { comesWithProject, listedRequirements } from '../../projects/python/tool-requirements.js'
import type { TaskDraft } from '../tool.js'

/** What to install for a tool that the project's own install will not bring. */
function requirementsFor(name: string, { hook, declaredBy }: TaskDraft, context: ProjectContext): string[] | undefined {
  const { tree, project, environment } = context
  if (hook?.repo.startsWith('https://') && hook.version)
    return [`${name}==${hook.version}`, ...hook.additionalDependencies]
  const venv = environment().env.VIRTUAL_ENV
  const found = environment().find(name)?.[0]
  if ((venv && found?.startsWith(venv)) || comesWithProject(name, project, context, venv)) return undefined

  const listed = listedRequirements(name, project, tree)
  if (listed) return found && listed.join() === name ? undefined : listed
  const isAskedFor = hook || declaredBy.source === 'workflow'
  return !found && isAskedFor ? [name, ...(hook?.additionalDependencies ?? [])] : undefined
}

export const hasOwnInstall = (name: string, { find }: Environment): boolean =>
  isInToolEnvironment(find(name)?.[0] ?? '')

/** For `configure`: the tool's own environment, where a hook, tox, nox or an optional list is all that names it. */
export function ownInstall(name: string, draft: TaskDraft, context: ProjectContext): Pick<TaskDraft, 'ownInstall'> {
  const requirements = requirementsFor(name, draft, context)
  return requirements ? { ownInstall: toolEnvironment(requirements, context.environments) } : {}
}
