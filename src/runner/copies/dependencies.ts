// A copy needs what is installed. Known tools only read it, so links serve them. Any other command may install or
// generate there, so it gets a clone.
import { mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { copyFile, isFolder, orNothing, statOf } from '../../system/files.js'
import { nameOf } from '../../types/paths.js'
import { cloneFolder, isWithin, linkTo, type Move, moved, relink } from './clone.js'

export const DEPENDENCY_FOLDERS = ['node_modules', '.venv', 'venv', 'vendor', '.bundle']

const isVirtualEnvironment = (folder: string): boolean => statOf(join(folder, 'pyvenv.cfg')) !== undefined

export const isDependencyFolder = (root: string, path: string): boolean =>
  isFolder(join(root, path)) &&
  (DEPENDENCY_FOLDERS.includes(nameOf(path)) ||
    path.split('/').includes('.yarn') ||
    isVirtualEnvironment(join(root, path)))

/** Tools keep results here by absolute path, or by a time that the copy does not share. */
const CACHES = /^(\.cache|\.vite.*|\.tmp|__pycache__)$/
/** Cloning this much takes no longer than linking. */
const SMALL = { files: 500, bytes: 8 * 1024 * 1024 }
const MAX_SCRIPT_BYTES = 64 * 1024

/** Each package becomes a link. Workspace members lead to the copy's, and generated folders such as `.prisma` are cloned. */
async function linkPackages(from: string, to: string, moves: readonly Move[]): Promise<void> {
  mkdirSync(to, { recursive: true })
  for (const entry of readdirSync(from, { withFileTypes: true }).filter(({ name }) => !CACHES.test(name))) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)]
    if (entry.isSymbolicLink()) relink(source, target, moves)
    else if (entry.isFile()) copyFile(source, target)
    else if (entry.name.startsWith('@')) await linkPackages(source, target, moves)
    else if (/^\.(?!pnpm$|store$|bun$|deno$)/.test(entry.name)) await cloneFolder(source, target, moves)
    else linkTo(source, target)
  }
}

/** A virtual environment holds its own path in its scripts, and the project's in an editable install's `.pth` file. */
function repoint(environment: string, moves: readonly Move[]): void {
  const inside = (folder: string): string[] =>
    (orNothing(() => readdirSync(folder)) ?? []).map((name) => join(folder, name))
  const packages = [...inside(join(environment, 'lib')), join(environment, 'Lib')].flatMap((lib) =>
    inside(join(lib, 'site-packages')),
  )
  const files = [
    ...inside(join(environment, 'bin')),
    ...packages.filter((path) => /\.(pth|egg-link)$|editable.*\.py$/.test(path)),
  ]
  for (const file of files) {
    const stat = statOf(file)
    const text = stat?.isFile() && stat.size <= MAX_SCRIPT_BYTES ? readFileSync(file, 'utf8') : '\0'
    const repointed = moves.reduce((all, [from, to]) => all.replaceAll(from, () => to), text)
    if (!text.includes('\0') && repointed !== text) writeFileSync(file, repointed)
  }
}

export async function cloneDependencies(from: string, to: string, moves: readonly Move[]): Promise<void> {
  rmSync(to, { recursive: true, force: true })
  await cloneFolder(from, to, moves, CACHES)
  if (isVirtualEnvironment(to)) repoint(to, [[from, to], ...moves])
}

/** Gives the copy one folder of dependencies. `moves` start with the work tree's. */
export async function provideDependencies(from: string, moves: readonly Move[], own: boolean): Promise<void> {
  const to = moved(from, moves)
  if (!statOf(dirname(to))?.isDirectory()) return
  // Composer finds the project from its own real path, which through a link is the work tree.
  const needsClone = own || statOf(join(from, 'composer')) !== undefined || isWithin(from, SMALL)
  if (needsClone) return cloneDependencies(from, to, moves)
  if (from.endsWith('node_modules')) return linkPackages(from, to, [[realpathSync.native(from), to], ...moves])
  linkTo(from, to)
}
