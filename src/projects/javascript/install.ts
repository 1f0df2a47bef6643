import { satisfies } from 'compare-versions'
import { orNothing } from '../../system/files.js'
import { isInside, nameOf, upwardFrom } from '../../types/paths.js'
import type { InstallStep } from '../../types/task.js'
import { parseWith, valueAt } from '../documents.js'
import type { LanguageContext, Project, Tree } from '../language.js'
import { perPlanning } from '../remember.js'
import { textOnDisk } from '../tree.js'
import { hasPackage, modulesOf, usesPlugAndPlay } from './installed.js'
import { fileIn, manifestIn } from './manifest.js'
import { LOCKFILES, type Manager, managerOf } from './package-managers.js'

interface Installer {
  frozen: readonly string[]
  /** From the manifest alone. It leaves no lockfile, where the manager can do without one. */
  unlocked: readonly string[]
  /** What it says when the manifest and the lockfile disagree. */
  outOfStep: string
  advice: string
  /** Its file in `node_modules` that records what it installed. */
  record?: string
}

const QUIET = ['--no-audit', '--no-fund']
const INSTALLERS: Record<Manager['name'] | 'berry', Installer> = {
  npm: {
    frozen: ['ci', ...QUIET],
    unlocked: ['install', '--no-package-lock', ...QUIET],
    outOfStep: 'are in sync|ELSPROBLEMS',
    advice: 'install Node.js, which includes npm',
    record: '.package-lock.json',
  },
  pnpm: {
    frozen: ['install', '--frozen-lockfile'],
    unlocked: ['install', '--no-lockfile', '--no-frozen-lockfile'],
    outOfStep: 'ERR_PNPM_(OUTDATED_LOCKFILE|LOCKFILE_CONFIG_MISMATCH)',
    advice: 'corepack enable, or npm install --global pnpm',
    record: '.pnpm/lock.yaml',
  },
  yarn: {
    frozen: ['install', '--frozen-lockfile'],
    unlocked: ['install', '--no-lockfile'],
    outOfStep: 'lockfile needs to be updated',
    advice: 'corepack enable, or npm install --global yarn',
    record: '.yarn-integrity',
  },
  berry: {
    frozen: ['install', '--immutable'],
    unlocked: ['install', '--no-immutable'],
    outOfStep: 'YN0028',
    advice: 'corepack enable',
  },
  bun: {
    frozen: ['install', '--frozen-lockfile'],
    unlocked: ['install', '--no-save'],
    outOfStep: 'lockfile had changes',
    advice: 'npm install --global bun',
  },
  deno: {
    frozen: ['install', '--frozen'],
    unlocked: ['install', '--no-lock'],
    outOfStep: 'lockfile is out of date',
    advice: 'npm install --global deno',
  },
}

const installerOf = ({ name, berry }: Manager): Installer => INSTALLERS[berry ? 'berry' : name]

/** A range that is no plain version range, such as a path or a tag, fits whatever is there. */
function isInRange(tree: Tree, folder: string, name: string, range: string): boolean {
  const text = modulesOf(tree, folder).flatMap((modules) => textOnDisk(modules, `${name}/package.json`) ?? [])[0]
  const version = String(valueAt(parseWith(JSON.parse, text), 'version'))
  return !/^[\^~>=<]*\d/.test(range) || (orNothing(() => satisfies(version, range)) ?? true)
}

/** With no lockfile to compare, the manifest's ranges say whether what is installed will do. */
function lacksDependencies({ path, workspace }: Project, tree: Tree, isLocked: boolean): boolean {
  if (usesPlugAndPlay(tree, workspace)) return false
  return [...new Set([path, workspace])].some((folder) => {
    const { dependencies, devDependencies } = manifestIn(tree, folder).fields
    return Object.entries({ ...Object(dependencies), ...Object(devDependencies) }).some(
      ([name, range]) => !hasPackage(tree, folder, name) || !(isLocked || isInRange(tree, folder, name, String(range))),
    )
  })
}

const CHECKSUM = /\bsha512-[\w+/]{86}|(?<=\.tgz#)[\da-f]{40}/g

/** A restored cache may hold the versions from before an update, and the tests would then say nothing about it. */
const isOutdated = perPlanning((tree: Tree, workspace: string): boolean => {
  const manager = managerOf(tree, workspace)
  const { record } = installerOf(manager)
  const installed = record && manager.lockfile && textOnDisk(tree.root, fileIn(workspace, `node_modules/${record}`))
  if (!installed) return false
  const locked = new Set(tree.text(manager.lockfile ?? '')?.match(CHECKSUM))
  return locked.size > 0 && (installed.match(CHECKSUM) ?? []).some((checksum) => !locked.has(checksum))
})

const manifestsOf = (projects: readonly Project[], root: string): string[] =>
  projects.flatMap(({ path, workspace }) => (workspace === root ? fileIn(path, 'package.json') : []))

export function install(
  project: Project,
  { tree, projects }: LanguageContext,
  isChanged: (path: string) => boolean = () => false,
): Omit<InstallStep, 'projects'> | undefined {
  const { workspace } = project
  const manager = managerOf(tree, workspace)
  const { name, lockfile } = manager
  const { frozen, unlocked, outOfStep, advice } = installerOf(manager)
  const isEdited = lockfile !== undefined && [lockfile, ...manifestsOf(projects, workspace)].some(isChanged)
  const isMissing = lacksDependencies(project, tree, lockfile !== undefined) || isOutdated(tree, workspace)
  if (!isMissing && !isEdited) return undefined

  // pnpm would install the workspace around the package instead, though the package is no member.
  const around = upwardFrom(workspace).find((folder) => tree.has(fileIn(folder, 'pnpm-workspace.yaml')))
  const alone = name === 'pnpm' && around && around !== workspace ? ['--ignore-workspace'] : []

  function commands(): InstallStep['commands'] {
    if (!lockfile || name !== 'npm') return [[name, ...(lockfile ? frozen : unlocked), ...alone]]
    // `npm ci` deletes node_modules first, which is too much for only checking the lockfile.
    if (!isMissing) return [['npm', 'ls', '--package-lock-only']]
    // Many repositories use `npm install`, and live with a lockfile that is out of step. That is not this change's doing.
    return [isEdited ? [name, ...frozen] : `npm ${frozen.join(' ')} || npm install --no-save ${QUIET.join(' ')}`]
  }
  return {
    folder: workspace,
    commands: commands(),
    // NODE_ENV=production would leave the tools out, and Husky's install step rewrites git's config.
    env: { NODE_ENV: 'development', HUSKY: '0', COREPACK_ENABLE_AUTO_PIN: '0' },
    advice,
    ...(isEdited && { outOfStep: { pattern: outOfStep, lockfile, fix: `${name} install` } }),
  }
}

export function installsFrom(path: string, { workspace }: Project, has: Tree['has']): boolean {
  const locks = [...LOCKFILES.keys()].map((name) => fileIn(workspace, name))
  return locks.includes(path) || (nameOf(path) === 'package.json' && isInside(path, workspace) && !locks.some(has))
}
