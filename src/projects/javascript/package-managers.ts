import type { Tree } from '../language.js'
import { perTree } from '../remember.js'
import { DENO_CONFIGS, fileIn, manifestIn } from './manifest.js'

export interface Manager {
  name: 'npm' | 'pnpm' | 'yarn' | 'bun' | 'deno'
  /** Yarn 2 or later. */
  berry: boolean
  /** The path of its lockfile, if the repository keeps one. */
  lockfile?: string
}

export const LOCKFILES: ReadonlyMap<string, Manager['name']> = new Map([
  ['pnpm-lock.yaml', 'pnpm'],
  ['yarn.lock', 'yarn'],
  ['bun.lock', 'bun'],
  ['bun.lockb', 'bun'],
  ['package-lock.json', 'npm'],
  ['npm-shrinkwrap.json', 'npm'],
  ['deno.lock', 'deno'],
])

/** The package manager of a workspace's root: the declared one, else the lockfile's, else npm. */
export const managerOf = perTree((tree: Tree, folder: string): Manager => {
  const has = (name: string): boolean => tree.has(fileIn(folder, name))
  const [, declared, major] =
    /^(npm|pnpm|yarn|bun)@(\d+)/.exec(String(manifestIn(tree, folder).fields.packageManager)) ?? []
  const lockers = [...LOCKFILES].flatMap(([file, name]) => (has(file) ? [name] : []))
  const isDeno = !has('package.json') && DENO_CONFIGS.some(has)
  const name = isDeno
    ? 'deno'
    : ((declared as Manager['name'] | undefined) ?? lockers[0] ?? (has('pnpm-workspace.yaml') ? 'pnpm' : 'npm'))
  const berryLock = (): boolean =>
    has('yarn.lock') && /^__metadata:/m.test(tree.text(fileIn(folder, 'yarn.lock')) ?? '')
  const berry = name === 'yarn' && (major ? Number(major) > 1 : has('.yarnrc.yml') || berryLock())
  const [lockfile] = [...LOCKFILES].find(([file, owner]) => owner === name && has(file)) ?? []
  return { name, berry, lockfile: lockfile && fileIn(folder, lockfile) }
})
