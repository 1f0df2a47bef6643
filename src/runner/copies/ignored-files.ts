// What git ignores, and a copy may still need: generated code, local settings, and the outputs of builds.
import { rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isInstalled } from '../../change/walk.js'
import { copyFile, isFolder, orNothing, statOf } from '../../system/files.js'
import { git, records } from '../../system/git.js'
import type { Change } from '../../types/change.js'
import { nameOf } from '../../types/paths.js'
import { cloneFolder, isWithin, relink } from './clone.js'
import { isDependencyFolder } from './dependencies.js'

const MAX_FILE_BYTES = 32 * 1024 * 1024
const MAX_FOLDER = { files: 10_000, bytes: 128 * 1024 * 1024 }
const CACHE =
  /^\..*cache|^(cache|tmp|logs?|coverage|htmlcov|\.(coverage.*|nyc_output|turbo|nx|nox|next|build|idea|vscode|hypothesis|DS_Store))$|\.(tsbuildinfo|log|pyc|o|class|swp)$/i
/** The usual names of what a build writes. */
const OUTPUT = /^(_?(dist|build)([-_.].*)?|out|\.output|lib|es|esm|cjs|umd|types|typings|target|bin|obj)$/

/** The files that git ignores below a folder. A folder that it ignores whole stands for its files. */
export async function ignoredIn({ root, inGit }: Change, folder: string): Promise<string[]> {
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory', '--', folder]
  const paths = inGit ? records(await git(root, args)).map((path) => path.replace(/\/$/, '')) : []
  // Git also lists a folder that holds nothing but ignored files, and then those files too.
  const parents = new Set(paths.map(dirname))
  return paths.filter((path) => !parents.has(path))
}

export const isOutput = (path: string): boolean => OUTPUT.test(nameOf(path))

/** Whether an ignored path may be read by a tool: it is no cache, no log and no folder of dependencies. */
export const mayBeInput = (root: string, path: string): boolean =>
  !isInstalled(path) &&
  !CACHE.test(nameOf(path)) &&
  !statOf(join(root, path, 'CACHEDIR.TAG')) &&
  !isDependencyFolder(root, path)

/** Puts an ignored file or folder into a copy, in place of what is there. False when it is too large. */
export async function copyIgnored(root: string, copy: string, path: string): Promise<boolean> {
  const [from, to] = [join(root, path), join(copy, path)]
  const stat = statOf(from)
  if (stat && (stat.isDirectory() ? !isWithin(from, MAX_FOLDER) : stat.size > MAX_FILE_BYTES)) return false
  orNothing(() => rmSync(to, { recursive: true, force: true }))
  if (stat?.isDirectory()) await cloneFolder(from, to, [[root, copy]])
  else if (stat?.isFile()) orNothing(() => copyFile(from, to))
  else if (stat?.isSymbolicLink() && isFolder(dirname(to))) orNothing(() => relink(from, to, [[root, copy]]))
  return true
}
