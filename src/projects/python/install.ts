// Makes an environment outside the tree for a project that has none.
import { join } from 'node:path'
import { isInside, nameOf, relativeTo, within } from '../../types/paths.js'
import type { InstallStep } from '../../types/task.js'
import { stringsIn, tableOf } from '../documents.js'
import type { LanguageContext, Project, Tree } from '../language.js'
import { isRequirements, pyproject, requirementFiles, requirementLines, requirementsIn } from './declarations.js'
import { COMPLETE, managedFolder, pythonOf, systemPython, virtualEnvironmentOf } from './environment.js'
import { buildDigest, isNativeSource, needsInstalling } from './packaging.js'

const FOR_DEVELOPMENT =
  /^(dev|develop|development|tests?|testing|lint|linting|typing|ci|base|common|main|prod|production)$/

const lockerOf = ({ workspace }: Project, tree: Tree): string | undefined =>
  ['uv', 'poetry'].find((name) => tree.has(within(workspace, `${name}.lock`)))

/** Extras and groups for development. Others, such as `gpu` or `docs`, may be huge or exclude each other. */
const wanted = (tree: Tree, folder: string, ...keys: string[]): string[] =>
  Object.keys(tableOf(pyproject(tree, folder, ...keys))).filter((name) => FOR_DEVELOPMENT.test(name))

function pipArguments(tree: Tree, folder: string): string[] {
  const purposeOf = (path: string): string => relativeTo(folder, path).replace(/[-_./]?requirements[-_/]?|\.txt$/g, '')
  const files = requirementFiles(tree, folder)
    .filter(
      (path) => (!purposeOf(path) || FOR_DEVELOPMENT.test(purposeOf(path))) && requirementLines(tree, path).length > 0,
    )
    .flatMap((path) => ['-r', relativeTo(folder, path)])
  const at = (...keys: string[]): unknown => pyproject(tree, folder, ...keys)
  const listed = [
    at('project', 'dependencies'),
    ...wanted(tree, folder, 'project', 'optional-dependencies').map((name) =>
      at('project', 'optional-dependencies', name),
    ),
    ...wanted(tree, folder, 'dependency-groups').map((name) => at('dependency-groups', name)),
  ]
  const requirements = listed.flat().filter((one): one is string => typeof one === 'string' && /^\w/.test(one))
  const isPackage = at('build-system') !== undefined || tree.has(within(folder, 'setup.py'))
  return requirementsIn(tree, folder).size + files.length === 0 && !(isPackage && needsInstalling(tree, folder))
    ? []
    : [...files, ...requirements, ...(isPackage ? ['-e', '.'] : [])]
}

/**
 * A project that pins its test runner lists all that it needs. Its older versions would hide the machine's, and break
 * the machine's pytest plugins.
 */
const pinsPytest = (tree: Tree, folder: string, packages: readonly string[]): boolean =>
  packages
    .flatMap((word, index) => (packages[index - 1] === '-r' ? requirementLines(tree, within(folder, word)) : word))
    .some((requirement) => /^pytest\s*==/i.test(requirement))

export function install(project: Project, context: LanguageContext): Omit<InstallStep, 'projects'> | undefined {
  if (virtualEnvironmentOf(project, context)) return undefined
  const { tree } = context
  const folder = project.workspace
  const target = managedFolder(project, context)
  const python = pythonOf(target)
  const create = [systemPython() ?? 'python3', '-m', 'venv']
  const built = buildDigest(tree, folder)
  const finish = [
    python,
    '-c',
    'import sys; open(sys.argv[1], "w").write("".join(sys.argv[2:]))',
    join(target, COMPLETE),
    ...(built ? [built] : []),
  ]
  const each = (flag: string, names: string[]): string[] => names.map((name) => `${flag}=${name}`)
  const extras = wanted(tree, folder, 'project', 'optional-dependencies')

  const locker = lockerOf(project, tree)
  if (locker === 'uv') {
    const chosen = [...each('--extra', extras), ...each('--group', wanted(tree, folder, 'dependency-groups'))]
    // uv would keep the package as it was last compiled.
    const rebuilt = each('--reinstall-package', built ? stringsIn(pyproject(tree, folder, 'project', 'name')) : [])
    const commands = [['uv', 'sync', '--frozen', '--all-packages', ...chosen, ...rebuilt], finish]
    return { folder, commands, env: { UV_PROJECT_ENVIRONMENT: target }, advice: 'pip install uv' }
  }
  if (locker === 'poetry') {
    const commands = [
      [...create, target],
      ['poetry', 'install', '--no-interaction', ...each('--extras', extras)],
      finish,
    ]
    return { folder, commands, env: { VIRTUAL_ENV: target }, advice: 'pipx install poetry' }
  }
  const packages = pipArguments(tree, folder)
  if (packages.length === 0) return undefined
  const pip = [python, '-m', 'pip', 'install', '--disable-pip-version-check', '--no-input', ...packages]
  // What an earlier step of the workflow installed is not fetched again.
  const shared = pinsPytest(tree, folder, packages) ? [] : ['--system-site-packages']
  return {
    folder,
    commands: [[...create, ...shared, target], pip, finish],
    // An older pip would keep a setup.py's metadata in the tree only.
    env: { PIP_USE_PEP517: '1' },
    advice: 'install Python 3.8 or later',
  }
}

export function installsFrom(path: string, { workspace }: Project, has: Tree['has']): boolean {
  if (!isInside(path, workspace)) return false
  const locks = ['uv.lock', 'poetry.lock', 'Pipfile.lock'].map((name) => within(workspace, name))
  const declares =
    /^(pyproject\.toml|setup\.(py|cfg))$/.test(nameOf(path)) ||
    isRequirements(nameOf(path)) ||
    isInside(path, within(workspace, 'requirements'))
  return isNativeSource(path) || (locks.some(has) ? locks.includes(path) : declares)
}
