import { mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathFromRoot } from '../../change/listed-files.js'
import { copyFile, statOf } from '../../system/files.js'
import { git, records } from '../../system/git.js'
import type { Change } from '../../types/change.js'
import { nameOf } from '../../types/paths.js'

/** Folders of installed or generated dependencies. Build outputs are never shared: they hold the head's code. */
export const DEPENDENCY_FOLDERS = [
  'node_modules',
  '.venv',
  'venv',
  'vendor',
  '.bundle',
  '.nuxt',
  '.svelte-kit',
  '.astro',
]
const MAX_COPIED_BYTES = 8 * 1024 * 1024
const CACHE_FILE = /cache|\.(tsbuildinfo|log|pyc|o|class)$/i

/** The files that git ignores below a folder. A folder that it ignores whole stands for its files. */
export async function ignoredIn({ root, inGit }: Change, folder: string): Promise<string[]> {
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory', '--', folder]
  return inGit ? records(await git(root, args)).map((path) => path.replace(/\/$/, '')) : []
}

// A junction needs no privilege on Windows; elsewhere the type is ignored.
const link = (target: string, path: string): void => symlinkSync(target, path, 'junction')

/** Where an installed package really lives, when that is a workspace member. */
function memberBehind(root: string, path: string): string | undefined {
  try {
    const target = pathFromRoot(root, realpathSync.native(path))
    return target === undefined || target.split('/').includes('node_modules') ? undefined : target
  } catch {
    return undefined
  }
}

/** Workspace members are installed as links into the work tree. In the copy they must lead to the copy's members. */
function linkPackages(root: string, copy: string, folder: string): void {
  mkdirSync(join(copy, folder), { recursive: true })
  for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
    const path = join(folder, entry.name)
    const member = entry.isSymbolicLink() ? memberBehind(root, join(root, path)) : undefined
    if (entry.name === '.cache' || entry.name.startsWith('.vite')) continue
    if (entry.name.startsWith('@') && entry.isDirectory()) linkPackages(root, copy, path)
    else if (entry.isFile()) copyFile(join(root, path), join(copy, path))
    else link(member === undefined ? join(root, path) : join(copy, member), join(copy, path))
  }
}

/** Gives a copy of the repository what tools need of the files that git ignores. */
export function shareDependencies(root: string, copy: string, untracked: readonly string[]): void {
  for (const path of untracked) {
    const [from, to] = [join(root, path), join(copy, path)]
    const stat = statOf(from)
    if (!stat || statOf(to) || !statOf(dirname(to))?.isDirectory()) continue
    const isShared = DEPENDENCY_FOLDERS.includes(nameOf(path)) || path.split('/').includes('.yarn')
    if (stat.isFile()) {
      if (stat.size <= MAX_COPIED_BYTES && !CACHE_FILE.test(nameOf(path))) copyFile(from, to)
    } else if (nameOf(path) === 'node_modules' && stat.isDirectory()) linkPackages(root, copy, path)
    else if (isShared) link(from, to)
  }
}
