// Whether the change moves a formatter or linter to another version. The base's copy has only the installed one.
import { type ComparedFile, compareDependencies } from '../../dependencies/compare.js'
import { formatOf } from '../../dependencies/files.js'
import type { Package } from '../../dependencies/package.js'
import type { Tree } from '../../projects/language.js'
import { hooksIn, PRE_COMMIT, prepareHooks } from '../../projects/pre-commit/hooks.js'
import { treeOf } from '../../projects/tree.js'
import { memoize } from '../../system/once.js'
import type { Tool } from '../../tools/tool.js'
import type { Change } from '../../types/change.js'
import { groupBy } from '../../types/lists.js'
import { folderOf, isInside, nameOf } from '../../types/paths.js'
import type { Task } from '../../types/task.js'
import type { TaskContext } from '../context.js'

/** A lockfile that is excluded, or above the checked folder, pins the tools all the same. */
const comparisonOf = memoize((change: Change) =>
  compareDependencies({
    ...change,
    files: [...change.files, ...change.outside].map((file) => ({ ...file, excluded: undefined })),
  }),
)

/** Plugins and shared configs are named like `flake8-bugbear`, `@acme/eslint-config` or `typescript-eslint`. */
function belongsTo({ packages = [], kind }: Tool, { name, direct }: Package): boolean {
  const isPluginOf = (tool: string): boolean =>
    name.split('/').some((part) => part.startsWith(`${tool}-`) || part === `@${tool}`) ||
    name.replace(/^\w+-/, '') === tool
  return packages.includes(name) || (direct && kind !== 'type-checker' && packages.some(isPluginOf))
}

/** Where the project names a package itself, the copies that other packages bring are not the one that runs. */
function versionsOf(copies: readonly Package[]): string[] {
  const direct = copies.filter((one) => one.direct)
  return (direct.length > 0 ? direct : copies).map(({ version }) => version)
}

function movedPackage(file: ComparedFile, tool: Tool, editsOwnManifest: boolean): string | undefined {
  const own = file.packages.filter((one) => belongsTo(tool, one))
  for (const [name, copies] of groupBy(own, (one) => one.name)) {
    const [first] = copies as [Package]
    // A first lockfile only records what a range allowed.
    const earlier = file.before(first).filter(({ isRange }) => !isRange || first.isRange)
    const [before, now] = [versionsOf(earlier), versionsOf(copies)]
    // While a workspace keeps the old version too, the new one is for the member that asks for it.
    const isAdded = editsOwnManifest && before.length > 0 && now.some((version) => !before.includes(version))
    if (isAdded || before.some((version) => !now.includes(version))) return name
  }
  return undefined
}

async function movedHook({ change, repository }: TaskContext, tool: Tool, path: string): Promise<string | undefined> {
  const text = await change.base?.text(path)
  const base = treeOf(change.root, [path], () => text)
  await prepareHooks(base)
  const hooksOf = (tree: Tree) => hooksIn(tree, folderOf(path)).filter(({ id }) => tool.hookIds?.includes(id))
  return hooksOf(repository.tree).find(({ id, version }) =>
    hooksOf(base).some((old) => old.id === id && old.version !== version),
  )?.id
}

/** The name of the task's package, plugin or hook that the change moves to another version. */
export async function movedVersion(context: TaskContext, task: Task): Promise<string | undefined> {
  const { change } = context
  const tool = context.toolOf(task)
  const folders = [task.folder, ...task.projects.map(({ path }) => path)]
  const governs = (path: string): boolean => folders.some((folder) => isInside(folder, folderOf(path)))
  const edited = [...change.files, ...change.outside].map(({ path }) => path).filter(governs)
  if (task.declaredBy.source === 'hook')
    for (const path of edited.filter((one) => nameOf(one) === PRE_COMMIT)) {
      const id = await movedHook(context, tool, path)
      if (id) return id
    }
  if (!tool.packages || !edited.some((path) => formatOf(path))) return undefined
  const editsOwnManifest = edited.some((path) => folderOf(path) === task.folder && formatOf(path)?.role === 'manifest')
  const { files } = await comparisonOf(change)
  return files.flatMap((file) => (governs(file.path) && movedPackage(file, tool, editsOwnManifest)) || [])[0]
}
