import { join } from 'node:path'
import { isFolder } from '../../system/files.js'
import { matcher } from '../../system/globs.js'
import { memoize } from '../../system/once.js'
import type { Tool } from '../../tools/tool.js'
import type { Change } from '../../types/change.js'
import { extensionOf, isInside, relativeTo } from '../../types/paths.js'
import type { Task } from '../../types/task.js'
import type { TaskContext } from '../context.js'

export const hasBaseline = ({ change, settings }: TaskContext): boolean =>
  change.base !== undefined && settings.baseline !== 'off'

const changedByPath = memoize(
  (change: Change) => new Map([...change.files, ...change.outside].map((file) => [file.path, file])),
)

export const isChanged = (change: Change, path: string): boolean => changedByPath(change).has(path)

/** Where the base has a file of the head; undefined when the change adds it. */
export function pathOnBase(change: Change, path: string): string | undefined {
  const file = changedByPath(change).get(path)
  return file ? file.oldPath : path
}

const fileTest = memoize(({ files }: Tool) => (files ? matcher(files) : () => true))

export const readsFile = (tool: Tool, path: string): boolean => fileTest(tool)(path)

/** As `pathOnBase`, unless the file has only now become one for this tool, as from `a.txt` to `a.py`. */
export function judgedOnBase(change: Change, tool: Tool, path: string): string | undefined {
  const oldPath = pathOnBase(change, path)
  if (oldPath === undefined || extensionOf(oldPath) === extensionOf(path)) return oldPath
  const stem = path.slice(0, path.length - extensionOf(path).length)
  return readsFile(tool, stem + extensionOf(oldPath)) ? oldPath : undefined
}

/** Where a copy of the base has a folder, which the change may have moved. */
export function folderOnBase(change: Change, copy: string, folder: string): string | undefined {
  if (isFolder(join(copy, folder))) return folder
  for (const { path, oldPath } of change.files) {
    const rest = `/${relativeTo(folder, path)}`
    if (isInside(path, folder) && oldPath?.endsWith(rest)) return oldPath.slice(0, -rest.length)
  }
  return undefined
}

/** A build that looks at each file alone, and makes nothing. */
export const isSyntaxCheck = ({ check, line, scope }: Task): boolean =>
  check === 'build' && line === undefined && scope !== 'project'
