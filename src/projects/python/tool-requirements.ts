// Which of a project's lists of requirements brings a tool.
import { stringsIn } from '../documents.js'
import type { LanguageContext, Project, Tree } from '../language.js'
import { packageName, pyproject } from './declarations.js'
import { developmentLists } from './development-lists.js'
import { asArguments, INDEX_OPTION } from './install.js'
import { lockedVersion } from './lockfiles.js'
import type { RequirementList } from './manifest-lists.js'
import { requirementLists } from './requirements.js'

const PRIVATE_SOURCES = [
  ['uv', 'index'],
  ['uv', 'sources'],
  ['poetry', 'source'],
  ['pdm', 'source'],
]

const naming =
  (name: string) =>
  ({ lines }: RequirementList): boolean =>
    lines.some((line) => packageName(line) === name)

/** Whether the project's own install brings the package. Nothing is installed into a `venv` that the user made. */
export function comesWithProject(
  name: string,
  { workspace }: Project,
  { tree, environments }: LanguageContext,
  venv: string | undefined,
): boolean {
  const isUsersOwn = !!venv && !venv.startsWith(environments)
  return !isUsersOwn && developmentLists(tree, workspace).some(naming(name))
}

/** pip's arguments for the shortest list that names the package, so that its plugins come too. */
export function listedRequirements(name: string, { path, workspace }: Project, tree: Tree): string[] | undefined {
  const lists = [path, workspace].flatMap((folder) => requirementLists(tree, folder)).filter(naming(name))
  const [list] = lists.sort((a, b) => a.lines.length - b.lines.length)
  if (!list) return undefined
  // The names beside it may be private ones, which pip would look up on PyPI.
  const isAlone = PRIVATE_SOURCES.some((keys) => stringsIn(pyproject(tree, workspace, 'tool', ...keys)).length > 0)
  const locked = list.kind !== 'runner' && lockedVersion(tree, workspace, name)
  const lines = list.lines.filter(
    (line) => INDEX_OPTION.test(line) || (isAlone ? packageName(line) === name : packageName(line)),
  )
  return asArguments([...lines, ...(locked ? [`${name}==${locked}`] : [])])
}
