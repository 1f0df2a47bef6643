// The virtual environment that a project's tools run in.
import { existsSync, realpathSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { orNothing } from '../../system/files.js'
import { digest } from '../../system/hash.js'
import { programIn, programOnPath } from '../../system/programs.js'
import { upwardFrom, within } from '../../types/paths.js'
import type { Environment, LanguageContext, Project, Tree } from '../language.js'
import { perPlanning, perTree } from '../remember.js'
import { textOnDisk } from '../tree.js'
import { packageName } from './declarations.js'
import { developmentLists } from './development-lists.js'
import { LOCKFILES } from './lockfiles.js'
import { buildDigest } from './packaging.js'
import { requirementFiles } from './requirements.js'
import { binOf, COMPLETE, distributionsIn, sitePackages, systemPython } from './virtual-environment.js'

const MANIFESTS = [...LOCKFILES, 'pyproject.toml', 'setup.py', 'setup.cfg', 'Pipfile']

const manifestDigest = perTree((tree: Tree, workspace: string): string => {
  const paths = [...MANIFESTS.map((name) => within(workspace, name)), ...requirementFiles(tree, workspace)]
  return digest(
    tree.root,
    systemPython(),
    workspace,
    developmentLists(tree, workspace),
    ...paths.map((path) => tree.text(path)),
  ).slice(0, 16)
})

export const managedFolder = ({ workspace }: Project, { tree, environments }: LanguageContext): string =>
  join(environments, `python-${manifestDigest(tree, workspace)}`)

const ownEnvironment = perPlanning((tree: Tree, folder: string): string | undefined =>
  ['.venv', 'venv', 'env', '.env']
    .map((name) => join(tree.root, folder, name))
    .find((candidate) =>
      candidate.endsWith('.venv') ? existsSync(binOf(candidate)) : programIn([binOf(candidate)], 'python'),
    ),
)

/** The project's own, else one above it, else the active one, else the one that `install` made. */
export function virtualEnvironmentOf(project: Project, context: LanguageContext): string | undefined {
  const inTree = upwardFrom(project.path).map((folder) => ownEnvironment(context.tree, folder))
  const managed = managedFolder(project, context)
  const isCurrent = (): boolean => {
    const built = textOnDisk(managed, COMPLETE)
    return built !== undefined && built === buildDigest(context.tree, project.workspace)
  }
  return inTree.find(Boolean) ?? (process.env.VIRTUAL_ENV || (isCurrent() ? managed : undefined))
}

/** The programs of the Python that an environment was made from, if it sees that one's packages too. */
function sharedBin(environment: string): string[] {
  const config = textOnDisk(environment, 'pyvenv.cfg') ?? ''
  const home = /^home *= *(.+)/m.exec(config)?.[1]
  return home && /^include-system-site-packages *= *true/m.test(config) ? [home, join(home, 'Scripts')] : []
}

const distributions = perPlanning((_: Tree, environment: string): string[] => distributionsIn(environment))

export function environment(project: Project, context: LanguageContext): Environment {
  const folder = virtualEnvironmentOf(project, context)
  const bin = folder ? [binOf(folder)] : []
  const python = programIn(bin, 'python') ?? systemPython()
  return {
    env: {
      ...(folder && { VIRTUAL_ENV: folder, PATH: [...bin, process.env.PATH].join(delimiter) }),
      // `uv run` in a command would otherwise make a second environment, in the tree.
      ...(folder?.startsWith(context.environments) && { UV_PROJECT_ENVIRONMENT: folder }),
    },
    find(name) {
      const own = name === 'python' ? python : programIn(bin, name)
      if (own) return [own]
      if (python && folder && programIn(sharedBin(folder), name)) return [python, '-m', name]
      const found = programOnPath(name)
      return found ? [found] : undefined
    },
    // All that is installed, which covers the tool's plugins and spares a slow `--version`.
    version(name) {
      const all = folder && programIn(bin, name) ? distributions(context.tree, folder) : []
      return folder && all.some((one) => one.startsWith(`${name}-`))
        ? digest(all, textOnDisk(folder, 'pyvenv.cfg'))
        : undefined
    },
  }
}

/** The environment's packages, if this program comes from outside it and so must be told of them. */
export function packagesHiddenFrom(program: string, { env, find }: Environment): string[] {
  const folder = env.VIRTUAL_ENV
  return folder && !find(program)?.[0]?.startsWith(binOf(folder)) ? sitePackages(folder) : []
}

/** The version of a package that this program can import. Undefined also when it is not installed in a usual place. */
export function installedVersion({ env, find }: Environment, program: string, name = program): string | undefined {
  const [path] = find(program) ?? []
  const homes = path ? [path, orNothing(() => realpathSync(path)) ?? path].map((one) => dirname(dirname(one))) : []
  const prefixes = [...homes, env.VIRTUAL_ENV].flatMap((one) => (one ? [one, ...sharedBin(one).map(dirname)] : []))
  for (const prefix of new Set(prefixes))
    for (const one of distributionsIn(prefix)) {
      const [, found = '', version] = /^([^-]+)-(\d[^-]*?)(?:-.*)?\.\w+-info$/.exec(one) ?? []
      if (packageName(found) === name) return version
    }
  return undefined
}
