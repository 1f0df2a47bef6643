import { stringsIn } from '../../projects/documents.js'
import type { Environment, ProjectContext } from '../../projects/language.js'
import { packageName, pyproject } from '../../projects/python/declarations.js'
import { developmentLists } from '../../projects/python/development-lists.js'
import { asArguments, INDEX_OPTION } from '../../projects/python/install.js'
import { lockedVersion } from '../../projects/python/lockfiles.js'
import type { RequirementList } from '../../projects/python/manifest-lists.js'
import { requirementLists } from '../../projects/python/requirements.js'
import { isInToolEnvironment, toolEnvironment } from '../../projects/python/tool-environment.js'
import type { TaskDraft } from '../tool.js'

const PRIVATE_SOURCES = [
  ['uv', 'index'],
  ['uv', 'sources'],
  ['poetry', 'source'],
  ['pdm', 'source'],
]

/** What to install for a tool that the project's own install will not bring: the list that names it, with its plugins. */
function requirementsFor(name: string, { hook, declaredBy }: TaskDraft, context: ProjectContext): string[] | undefined {
  const { tree, project, environments, environment } = context
  if (hook?.repo.startsWith('https://') && hook.version)
    return [`${name}==${hook.version}`, ...hook.additionalDependencies]
  const venv = environment().env.VIRTUAL_ENV
  const found = environment().find(name)?.[0]
  if (venv && found?.startsWith(venv)) return undefined

  const names = ({ lines }: RequirementList): boolean => lines.some((line) => packageName(line) === name)
  const isUsersOwn = !!venv && !venv.startsWith(environments)
  if (!isUsersOwn && developmentLists(tree, project.workspace).some(names)) return undefined
  const lists = [project.path, project.workspace].flatMap((folder) => requirementLists(tree, folder)).filter(names)
  const [list] = lists.sort((a, b) => a.lines.length - b.lines.length)
  if (!list)
    return !found && (hook || declaredBy.source === 'workflow')
      ? [name, ...(hook?.additionalDependencies ?? [])]
      : undefined

  // The names beside it may be private ones, which pip would look up on PyPI.
  const isAlone = PRIVATE_SOURCES.some(
    (keys) => stringsIn(pyproject(tree, project.workspace, 'tool', ...keys)).length > 0,
  )
  const locked = list.kind !== 'runner' && lockedVersion(tree, project.workspace, name)
  const lines = list.lines.filter(
    (line) => INDEX_OPTION.test(line) || (isAlone ? packageName(line) === name : packageName(line)),
  )
  const requirements = asArguments([...lines, ...(locked ? [`${name}==${locked}`] : [])])
  return found && requirements.join() === name ? undefined : requirements
}

export const hasOwnInstall = (name: string, { find }: Environment): boolean =>
  isInToolEnvironment(find(name)?.[0] ?? '')

/** For `configure`: the tool's own environment, where a hook, tox, nox or an optional list is all that names it. */
export function ownInstall(name: string, draft: TaskDraft, context: ProjectContext): Pick<TaskDraft, 'ownInstall'> {
  const requirements = requirementsFor(name, draft, context)
  return requirements ? { ownInstall: toolEnvironment(requirements, context.environments) } : {}
}
