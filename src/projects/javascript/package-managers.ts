import { isInside, nameOf } from '../../types/paths.js'
import type { InstallStep } from '../../types/task.js'
import type { LanguageContext, Project, Tree } from '../language.js'
import { perPlanning, perTree } from '../remember.js'
import { textOnDisk } from '../tree.js'
import { hasPackage, usesPlugAndPlay } from './installed.js'
import { fileIn, manifestIn } from './manifest.js'

export interface Manager {
  name: 'npm' | 'pnpm' | 'yarn' | 'bun' | 'deno'
  /** Yarn 2 or later. */
  berry: boolean
  locked: boolean
}

export const LOCKFILES: ReadonlyMap<string, Manager['name']> = new Map([
  ['pnpm-lock.yaml', 'pnpm'],
  ['yarn.lock', 'yarn'],
  ['bun.lock', 'bun'],
  ['bun.lockb', 'bun'],
  ['package-lock.json', 'npm'],
  ['npm-shrinkwrap.json', 'npm'],
])

/** The package manager of a workspace's root: the declared one, else the lockfile's, else npm. */
export const managerOf = perTree((tree: Tree, folder: string): Manager => {
  const has = (name: string): boolean => tree.has(fileIn(folder, name))
  const [, declared, major] =
    /^(npm|pnpm|yarn|bun)@(\d+)/.exec(String(manifestIn(tree, folder).fields.packageManager)) ?? []
  const lockers = [...LOCKFILES].flatMap(([file, name]) => (has(file) ? [name] : []))
  const name = (declared as Manager['name'] | undefined) ?? lockers[0] ?? (has('pnpm-workspace.yaml') ? 'pnpm' : 'npm')
  const berryLock = (): boolean =>
    has('yarn.lock') && /^__metadata:/m.test(tree.text(fileIn(folder, 'yarn.lock')) ?? '')
  const berry = name === 'yarn' && (major ? Number(major) > 1 : has('.yarnrc.yml') || berryLock())
  return { name, berry, locked: lockers.includes(name) }
})

const HOW_TO_GET = {
  npm: 'install Node.js, which includes npm',
  pnpm: 'corepack enable, or npm install --global pnpm',
  yarn: 'corepack enable, or npm install --global yarn',
  bun: 'npm install --global bun',
  deno: 'npm install --global deno',
}

function lacksDependencies({ path, workspace }: Project, tree: Tree): boolean {
  if (usesPlugAndPlay(tree, workspace)) return false
  const needed = (folder: string): string[] => {
    const { dependencies, devDependencies } = manifestIn(tree, folder).fields
    return Object.keys({ ...Object(dependencies), ...Object(devDependencies) })
  }
  return [path, workspace].some((folder) => needed(folder).some((name) => !hasPackage(tree, folder, name)))
}

/** Where npm, pnpm and Yarn 1 record what they installed. */
const RECORDS = { npm: '.package-lock.json', pnpm: '.pnpm/lock.yaml', yarn: '.yarn-integrity', bun: undefined, deno: undefined }
const CHECKSUM = /\bsha512-[\w+/]{86}|(?<=\.tgz#)[\da-f]{40}/g

/** A restored cache may hold the versions from before an update, and the tests would then say nothing about it. */
const isOutdated = perPlanning((tree: Tree, workspace: string): boolean => {
  const { name } = managerOf(tree, workspace)
  const record = RECORDS[name] && textOnDisk(tree.root, fileIn(workspace, `node_modules/${RECORDS[name]}`))
  if (!record) return false
  const locks = [...LOCKFILES].map(([file, owner]) => (owner === name ? tree.text(fileIn(workspace, file)) : ''))
  const locked = new Set(locks.join('\n').match(CHECKSUM))
  return locked.size > 0 && (record.match(CHECKSUM) ?? []).some((checksum) => !locked.has(checksum))
})

export function install(project: Project, { tree }: LanguageContext): Omit<InstallStep, 'projects'> | undefined {
  const { name, berry, locked } = managerOf(tree, project.workspace)
  if (!locked || !(lacksDependencies(project, tree) || isOutdated(tree, project.workspace))) return undefined
  const frozen =
    name === 'npm' ? ['ci', '--no-audit', '--no-fund'] : ['install', berry ? '--immutable' : '--frozen-lockfile']
  return {
    folder: project.workspace,
    commands: [[name, ...frozen]],
    // NODE_ENV=production would leave the tools out, and Husky's install step rewrites git's config.
    env: { NODE_ENV: 'development', HUSKY: '0', COREPACK_ENABLE_AUTO_PIN: '0' },
    advice: HOW_TO_GET[name],
  }
}

export function installsFrom(path: string, { workspace }: Project, has: Tree['has']): boolean {
  const locks = [...LOCKFILES.keys()].map((name) => fileIn(workspace, name))
  return locks.includes(path) || (nameOf(path) === 'package.json' && isInside(path, workspace) && !locks.some(has))
}
