// The virtual environment that a project's tools run in, and how `install` makes one.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { relativeTo, upwardFrom, within } from '../../model/paths.js'
import { digest } from '../../system/hash.js'
import { programIn, programOnPath } from '../../system/programs.js'
import { tableOf } from '../documents.js'
import type { Context, Install, Project, Tree } from '../language.js'
import { perPlanning, perTree } from '../remember.js'
import { pyproject, requirementFiles, requirementLines, requirementsIn } from './declarations.js'

const WINDOWS = process.platform === 'win32'
/** Written last, so that an install that failed halfway is not taken for a whole one. */
const COMPLETE = 'vetgate-complete'
const MANIFESTS = ['uv.lock', 'poetry.lock', 'pyproject.toml', 'setup.py', 'setup.cfg']
const FOR_DEVELOPMENT =
  /^(dev|develop|development|tests?|testing|lint|linting|typing|ci|base|common|main|prod|production)$/

const binOf = (environment: string): string => join(environment, WINDOWS ? 'Scripts' : 'bin')

const manifestDigest = perTree((tree: Tree, workspace: string): string => {
  const paths = [...MANIFESTS.map((name) => within(workspace, name)), ...requirementFiles(tree, workspace)]
  return digest(tree.root, workspace, ...paths.map((path) => tree.text(path))).slice(0, 16)
})

const managedFolder = ({ workspace }: Project, { tree, environments }: Context): string =>
  join(environments, `python-${manifestDigest(tree, workspace)}`)

const ownEnvironment = perPlanning((tree: Tree, folder: string): string | undefined =>
  ['.venv', 'venv', 'env', '.env']
    .map((name) => join(tree.root, folder, name))
    .find((candidate) => programIn([binOf(candidate)], 'python')),
)

/** The project's own, else one above it, else the active one, else the one that `install` made. */
function environmentOf(project: Project, context: Context): string | undefined {
  const inTree = upwardFrom(project.path).map((folder) => ownEnvironment(context.tree, folder))
  const managed = managedFolder(project, context)
  return (
    inTree.find(Boolean) ?? (process.env.VIRTUAL_ENV || (existsSync(join(managed, COMPLETE)) ? managed : undefined))
  )
}

const systemPython = (): string | undefined =>
  (WINDOWS ? ['python', 'py'] : ['python3', 'python']).map(programOnPath).find(Boolean)

export interface Installed {
  python: string | undefined
  /** How to start a tool: from the environment, else from PATH. */
  program(name: string): string[] | undefined
  env: Record<string, string>
}

export function installedFor(project: Project, context: Context): Installed {
  const environment = environmentOf(project, context)
  const bin = environment ? [binOf(environment)] : []
  const python = programIn(bin, 'python') ?? systemPython()
  return {
    python,
    program(name) {
      const own = programIn(bin, name)
      const found = own ?? programOnPath(name)
      // The environment made with pip sees the system's packages, but only its own Python sees both.
      const borrowed =
        !own && python && environment === managedFolder(project, context) && !lockerOf(project, context.tree)
      if (found && borrowed && /^(pytest|mypy)$/.test(name) && programIn([join(systemPython() ?? '', '..')], name))
        return [python, '-m', name]
      return found ? [found] : undefined
    },
    env: environment ? { VIRTUAL_ENV: environment, PATH: [...bin, process.env.PATH].join(delimiter) } : {},
  }
}

const lockerOf = ({ workspace }: Project, tree: Tree): string | undefined =>
  ['uv', 'poetry'].find((name) => tree.has(within(workspace, `${name}.lock`)))

/** Extras and groups for development. Others, such as `gpu` or `docs`, may be huge or exclude each other. */
const wanted = (tree: Tree, folder: string, ...keys: string[]): string[] =>
  Object.keys(tableOf(pyproject(tree, folder, ...keys))).filter((name) => FOR_DEVELOPMENT.test(name))

function pipArguments(tree: Tree, folder: string): string[] {
  const purposeOf = (path: string): string => relativeTo(folder, path).replace(/[-_.]?requirements[-_./]?|\.txt$/g, '')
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
  return requirementsIn(tree, folder).size + files.length === 0
    ? []
    : [...files, ...requirements, ...(isPackage ? ['-e', '.'] : [])]
}

export function install(project: Project, context: Context): Install | undefined {
  if (environmentOf(project, context)) return undefined
  const { tree } = context
  const folder = project.workspace
  const target = managedFolder(project, context)
  const python = join(binOf(target), WINDOWS ? 'python.exe' : 'python')
  const create = [systemPython() ?? 'python3', '-m', 'venv']
  const finish = [python, '-c', 'import sys; open(sys.argv[1], "w").close()', join(target, COMPLETE)]
  const each = (flag: string, names: string[]): string[] => names.map((name) => `${flag}=${name}`)
  const extras = wanted(tree, folder, 'project', 'optional-dependencies')

  const locker = lockerOf(project, tree)
  if (locker === 'uv') {
    const chosen = [...each('--extra', extras), ...each('--group', wanted(tree, folder, 'dependency-groups'))]
    const commands = [['uv', 'sync', '--frozen', '--all-packages', ...chosen], finish]
    return { folder, commands, env: { UV_PROJECT_ENVIRONMENT: target }, install: 'pip install uv' }
  }
  if (locker === 'poetry') {
    const commands = [
      [...create, target],
      ['poetry', 'install', '--no-interaction', ...each('--extras', extras)],
      finish,
    ]
    return { folder, commands, env: { VIRTUAL_ENV: target }, install: 'pipx install poetry' }
  }
  const packages = pipArguments(tree, folder)
  if (packages.length === 0) return undefined
  // What an earlier step of the workflow installed is not fetched again.
  const pip = [python, '-m', 'pip', 'install', '--disable-pip-version-check', '--no-input', ...packages]
  return {
    folder,
    commands: [[...create, '--system-site-packages', target], pip, finish],
    install: 'install Python 3.8 or later',
  }
}
