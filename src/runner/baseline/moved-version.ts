// Whether the change moves a formatter or linter to another version. The base's copy has only the installed one,
// unless a hook names the old version of a package that `install` can bring.
import { type ComparedFile, compareDependencies } from '../../dependencies/compare.js'
import { formatOf } from '../../dependencies/files.js'
import type { Package } from '../../dependencies/package.js'
import type { Tree } from '../../projects/language.js'
import { type Hook, hooksIn, PRE_COMMIT, prepareHooks } from '../../projects/pre-commit/hooks.js'
import { toolEnvironment } from '../../projects/python/tool-environment.js'
import { treeOf } from '../../projects/tree.js'
import { memoize } from '../../system/once.js'
import { programIn } from '../../system/programs.js'
import type { Tool } from '../../tools/tool.js'
import type { Change } from '../../types/change.js'
import { groupBy } from '../../types/lists.js'
import { folderOf, isInside, nameOf } from '../../types/paths.js'
import type { Task } from '../../types/task.js'
import type { TaskContext } from '../context.js'
import { runOwnInstalls } from '../install.js'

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

/** The base's hook, if the change gives it another version. */
async function movedHook({ change, repository }: TaskContext, tool: Tool, path: string): Promise<Hook | undefined> {
  const text = await change.base?.text(path)
  const base = treeOf(change.root, [path], () => text)
  await prepareHooks(base)
  const hooksOf = (tree: Tree) => hooksIn(tree, folderOf(path)).filter(({ id }) => tool.hookIds?.includes(id))
  return hooksOf(base).find((old) =>
    hooksOf(repository.tree).some(({ id, version }) => old.id === id && old.version !== version),
  )
}

/** By folder, since two tasks may want the same environment at once, as Ruff's formatter and linter do. */
const installsOf = memoize((_: Change) => new Map<string, Promise<unknown>>())

/** The environment of the base's hook, where the task runs from one of its own and the old one can be had. */
async function oldInstall(context: TaskContext, task: Task, old: Hook): Promise<Task['ownInstall']> {
  const [program = ''] = task.program
  const hasProgram = (install: Task['ownInstall']): boolean => !!install && !!programIn([install.binFolder], program)
  if (!old.version || !hasProgram(task.ownInstall)) return undefined
  const { environments } = context.repository.contextsIn(task.folder)[0]
  const name = /^pipx? install (\S+)$/.exec(context.toolOf(task).install)?.[1]
  if (!name) return undefined
  const ownInstall = toolEnvironment([`${name}==${old.version}`, ...old.additionalDependencies], environments)
  const installs = installsOf(context.change)
  if (context.settings.install && !installs.has(ownInstall.binFolder))
    installs.set(ownInstall.binFolder, runOwnInstalls(context, [{ ...task, ownInstall }]))
  await installs.get(ownInstall.binFolder)
  return hasProgram(ownInstall) ? ownInstall : undefined
}

export interface Upgrade {
  /** Of the package, plugin or hook. */
  name: string
  /** The version that the base has, if it could be installed. */
  oldInstall?: Task['ownInstall']
}

/** What of the task's tool the change moves to another version. */
export async function movedVersion(context: TaskContext, task: Task): Promise<Upgrade | undefined> {
  const { change } = context
  const tool = context.toolOf(task)
  const folders = [task.folder, ...task.projects.map(({ path }) => path)]
  const governs = (path: string): boolean => folders.some((folder) => isInside(folder, folderOf(path)))
  const edited = [...change.files, ...change.outside].map(({ path }) => path).filter(governs)
  if (task.declaredBy.source === 'hook')
    for (const path of edited.filter((one) => nameOf(one) === PRE_COMMIT)) {
      const old = await movedHook(context, tool, path)
      if (old) return { name: old.id, oldInstall: await oldInstall(context, task, old) }
    }
  if (!tool.packages || !edited.some((path) => formatOf(path))) return undefined
  const editsOwnManifest = edited.some((path) => folderOf(path) === task.folder && formatOf(path)?.role === 'manifest')
  const { files } = await comparisonOf(change)
  const [name] = files.flatMap((file) => (governs(file.path) && movedPackage(file, tool, editsOwnManifest)) || [])
  return name ? { name } : undefined
}
