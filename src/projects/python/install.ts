// Makes an environment outside the tree for a project that has none.
import { isInside, nameOf, within } from '../../types/paths.js'
import type { InstallStep } from '../../types/task.js'
import { parseWith, stringsIn, tableOf } from '../documents.js'
import type { LanguageContext, Project, Tree } from '../language.js'
import { packageName, pyproject } from './declarations.js'
import { developmentLists } from './development-lists.js'
import { managedFolder, virtualEnvironmentOf } from './environment.js'
import { knownTo, LOCKFILES, lockedVersion, type Manager, managerOf, outOfStep } from './lockfiles.js'
import { buildDigest, isNativeSource, needsInstalling } from './packaging.js'
import { isRequirements, requirementLists } from './requirements.js'
import { creation, markComplete, pipInstall, pythonOf } from './virtual-environment.js'

type Step = Omit<InstallStep, 'projects'>

/** Where packages come from. Without these, a private package's name would be looked up on PyPI. */
export const INDEX_OPTION = /^(-[if]|--(index-url|extra-index-url|find-links|no-index|trusted-host))\b/

export const asArguments = (lines: readonly string[]): string[] =>
  [...new Set(lines)].flatMap((line) =>
    INDEX_OPTION.test(line) ? line.split(/\s+/) : packageName(line) || line.startsWith('./') ? line : [],
  )

/** Pipenv's lockfile is JSON that pip's requirements can say as well. */
function pipfilePins(tree: Tree, folder: string): string[] {
  const lock = tableOf(parseWith(JSON.parse, tree.text(within(folder, 'Pipfile.lock'))))
  return Object.entries({ ...tableOf(lock.develop), ...tableOf(lock.default) }).flatMap(([name, entry]) => {
    const { version, markers } = tableOf(entry)
    return version ? `${name}${version}${markers ? `; ${markers}` : ''}` : []
  })
}

/** The arguments of each `pip install`. pip refuses anything without a hash beside a file that has hashes. */
function pipInstalls(tree: Tree, folder: string): string[][] {
  const isPackage =
    (pyproject(tree, folder, 'build-system') !== undefined || tree.has(within(folder, 'setup.py'))) &&
    pyproject(tree, folder, 'tool', 'poetry', 'package-mode') !== false
  const requiresAny = requirementLists(tree, folder).some(({ lines }) => lines.length > 0)
  if (!requiresAny && !(isPackage && needsInstalling(tree, folder))) return []

  const all = developmentLists(tree, folder).filter(({ lines }) => lines.length > 0)
  // What looks like an extra in a setup.py may be any other list, so only pip may say what it holds.
  const extras = isPackage ? all.filter(({ kind }) => kind === 'extra') : []
  const lists = all.filter((list) => !extras.includes(list))
  const itself = extras.length > 0 ? `.[${extras.map(({ name }) => name).join(',')}]` : '.'
  const files = lists.filter(({ kind }) => kind === 'file')
  const inFiles = new Set(files.flatMap(({ lines }) => lines.map(packageName)))
  // A file's pins decide, and tox or nox would only contradict them.
  const listed = lists.flatMap(({ kind, lines }) =>
    kind === 'file' ? [] : lines.filter((line) => kind !== 'runner' || !inFiles.has(packageName(line))),
  )
  const fileArguments = (hasHashes: boolean): string[] =>
    files.flatMap(({ name }) =>
      !!tree.text(within(folder, name))?.includes('--hash=') === hasHashes ? ['-r', name] : [],
    )
  const rest = [
    ...fileArguments(false),
    ...asArguments([...listed, ...pipfilePins(tree, folder)]),
    ...(isPackage ? ['-e', itself] : []),
  ]
  return [fileArguments(true), rest].filter((args) => args.length > 0)
}

function pipStep(tree: Tree, folder: string, target: string): Step | undefined {
  const installs = pipInstalls(tree, folder)
  if (installs.length === 0) return undefined
  // What an earlier step of the workflow installed is not fetched again. But a project that pins its test runner lists
  // all that it needs, and its older versions would break the machine's pytest plugins.
  const isPinned = developmentLists(tree, folder).some(({ lines }) =>
    lines.some((line) => /^pytest\s*(==|<|~=|>.*<)/i.test(line)),
  )
  return {
    folder,
    commands: [
      creation(target, ...(isPinned ? [] : ['--system-site-packages'])),
      ...installs.map((args) => pipInstall(target, args)),
    ],
    // An older pip would keep a setup.py's metadata in the tree only.
    env: { PIP_USE_PEP517: '1' },
    advice: 'install Python 3.8 or later',
  }
}

function managerStep(manager: Manager, tree: Tree, folder: string, target: string): Step {
  const lists = developmentLists(tree, folder)
  const names = lists.map(({ name }) => name)
  const rebuilt = buildDigest(tree, folder) ? stringsIn(pyproject(tree, folder, 'project', 'name')) : []
  // What only tox or nox names is in no lockfile.
  const unlocked = lists
    .flatMap(({ kind, lines }) => (kind === 'runner' ? lines : []))
    .filter((line) => packageName(line) && !lockedVersion(tree, folder, packageName(line)))
  // uv makes an environment without pip.
  const add =
    manager.program === 'uv'
      ? ['uv', 'pip', 'install', '--python', pythonOf(target), ...unlocked]
      : pipInstall(target, unlocked)
  return {
    folder,
    commands: [
      ...manager.commands({ target, rebuilt, ...knownTo(manager, tree, folder, names) }),
      ...(unlocked.length > 0 ? [add] : []),
    ],
    env: manager.env(target),
    advice: manager.advice,
  }
}

export function install(project: Project, context: LanguageContext): Step | undefined {
  const { tree, projects } = context
  const folder = project.workspace
  const manager = managerOf(tree, folder)
  const members = projects.filter(({ workspace }) => workspace === folder).map(({ path }) => path)
  const check = manager && { outOfStep: outOfStep(manager, folder, members) }
  if (virtualEnvironmentOf(project, context)) return check && { folder, commands: [], ...check }

  const target = managedFolder(project, context)
  const step = manager ? managerStep(manager, tree, folder, target) : pipStep(tree, folder, target)
  return step && { ...step, ...check, commands: [...step.commands, markComplete(target, buildDigest(tree, folder))] }
}

export function installsFrom(path: string, { workspace }: Project, has: Tree['has']): boolean {
  if (!isInside(path, workspace)) return false
  const locks = LOCKFILES.map((name) => within(workspace, name))
  const declares =
    /^(pyproject\.toml|setup\.(py|cfg))$/.test(nameOf(path)) ||
    isRequirements(nameOf(path)) ||
    isInside(path, within(workspace, 'requirements'))
  return isNativeSource(path) || (locks.some(has) ? locks.includes(path) : declares)
}
