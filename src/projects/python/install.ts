// Makes an environment outside the tree for a project that has none.
import { isInside, nameOf, within } from '../../types/paths.js'
import type { InstallStep } from '../../types/task.js'
import { parseWith, stringsIn, tableOf } from '../documents.js'
import type { LanguageContext, Project, Tree } from '../language.js'
import { packageName, pyproject } from './declarations.js'
import { developmentLists } from './development-lists.js'
import { managedFolder, virtualEnvironmentOf } from './environment.js'
import { knownTo, LOCKFILES, managerOf, outOfStep } from './lockfiles.js'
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

function pipStep(tree: Tree, folder: string, target: string): Step | undefined {
  const lists = developmentLists(tree, folder).filter(({ lines }) => lines.length > 0)
  const files = lists.filter(({ kind }) => kind === 'file')
  const inFiles = new Set(files.flatMap(({ lines }) => lines.map(packageName)))
  // A file's pins decide, and tox or nox would only contradict them.
  const lines = lists.flatMap(({ kind, lines: own }) =>
    kind === 'file' ? [] : own.filter((line) => kind !== 'runner' || !inFiles.has(packageName(line))),
  )
  const isPackage =
    (pyproject(tree, folder, 'build-system') !== undefined || tree.has(within(folder, 'setup.py'))) &&
    pyproject(tree, folder, 'tool', 'poetry', 'package-mode') !== false
  if (
    requirementLists(tree, folder).every((list) => list.lines.length === 0) &&
    !(isPackage && needsInstalling(tree, folder))
  )
    return undefined

  const requirements = [
    ...files.flatMap(({ name }) => ['-r', name]),
    ...asArguments([...lines, ...pipfilePins(tree, folder)]),
  ]
  // pip refuses anything without a hash beside a file that has hashes.
  const hashed = files
    .filter(({ name }) => tree.text(within(folder, name))?.includes('--hash='))
    .flatMap(({ name }) => ['-r', name])
  const own = isPackage ? ['-e', '.'] : []
  const rest =
    hashed.length > 0
      ? [...files.flatMap(({ name }) => (hashed.includes(name) ? [] : ['-r', name])), ...asArguments(lines)]
      : requirements
  const installs = [hashed, [...rest, ...own]].filter((args) => args.length > 0)
  if (installs.length === 0) return undefined
  // What an earlier step of the workflow installed is not fetched again. But a project that pins its test runner lists
  // all that it needs, and its older versions would break the machine's pytest plugins.
  const isPinned = lists.some((list) => list.lines.some((line) => /^pytest\s*(==|<|~=)|^pytest\s*>.*</i.test(line)))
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

export function install(project: Project, context: LanguageContext): Step | undefined {
  const { tree, projects } = context
  const folder = project.workspace
  const [manager, target, built] = [managerOf(tree, folder), managedFolder(project, context), buildDigest(tree, folder)]
  const members = projects.filter(({ workspace }) => workspace === folder).map(({ path }) => path)
  const checked = manager && {
    folder,
    commands: [],
    advice: manager.advice,
    outOfStep: outOfStep(manager, folder, members),
  }
  if (virtualEnvironmentOf(project, context)) return checked
  if (!manager || !checked) {
    const step = pipStep(tree, folder, target)
    return step && { ...step, commands: [...step.commands, markComplete(target, built)] }
  }
  const lists = developmentLists(tree, folder)
  const wanted = knownTo(
    manager,
    tree,
    folder,
    lists.map(({ name }) => name),
  )
  const rebuilt = built ? stringsIn(pyproject(tree, folder, 'project', 'name')) : []
  // What only tox or nox names is in no lockfile.
  const locked = new Set(
    requirementLists(tree, folder).flatMap(({ kind, lines }) =>
      /^(runner|file)$/.test(kind) ? [] : lines.map(packageName),
    ),
  )
  const more = asArguments(
    lists
      .flatMap(({ kind, lines }) => (kind === 'runner' ? lines : []))
      .filter((line) => packageName(line) && !locked.has(packageName(line))),
  )
  const addition =
    manager.program === 'uv'
      ? ['uv', 'pip', 'install', '--python', pythonOf(target), ...more]
      : pipInstall(target, more)
  return {
    ...checked,
    commands: [
      ...manager.commands({ target, ...wanted, rebuilt }),
      ...(more.length > 0 ? [addition] : []),
      markComplete(target, built),
    ],
    env: manager.env(target),
  }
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
