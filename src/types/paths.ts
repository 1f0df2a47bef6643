// Paths as reports hold them: from the root, with forward slashes, and `.` for the root itself.
import { posix } from 'node:path'

export const folderOf = (path: string): string => {
  const slash = path.lastIndexOf('/')
  return slash < 0 ? '.' : path.slice(0, slash)
}

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

export const extensionOf = (path: string): string => posix.extname(path).toLowerCase()

export const within = (folder: string, name: string): string => posix.join(folder, name).replace(/(.)\/$/, '$1')

export const isInside = (path: string, folder: string): boolean =>
  folder === '.' || path === folder || path.startsWith(`${folder}/`)

export const relativeTo = (folder: string, path: string): string =>
  folder === '.' ? path : posix.relative(`/${folder}`, `/${path}`) || '.'

/** The folder itself, then each above it, ending with `.`. */
export function upwardFrom(folder: string): string[] {
  const folders = [folder]
  for (let at = folder; at !== '.'; ) {
    at = folderOf(at)
    folders.push(at)
  }
  return folders
}
