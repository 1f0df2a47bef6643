import { type LoadedChange, loadChange } from '../change/load.js'
import { InputError } from '../types/input-error.js'
import { nearest } from '../types/nearest-name.js'
import { relativeTo } from '../types/paths.js'
import type { RunConfig } from './settings.js'

/** A mistyped name would pass as a deleted file, and the real change would go unread. */
async function refuseUnknownFiles({ files, base, head, folder }: LoadedChange): Promise<void> {
  const deleted = files.filter(({ status, kind }) => status === 'deleted' && kind === 'file').map(({ path }) => path)
  const sizes = await Promise.all(deleted.map((path) => base?.size(path)))
  const unknown = deleted.filter((_, index) => sizes[index] === undefined).slice(0, 20)
  if (unknown.length === 0) return
  const known = (await head.paths()).map((path) => relativeTo(folder, path))
  throw new InputError(
    unknown.map((path) => {
      const typed = relativeTo(folder, path)
      const advice = known.length > 0 ? ` Did you mean ${nearest(typed, known)}?` : ''
      return `${typed} is no command, and no file in the work tree or on the base.${advice}`
    }),
  )
}

export async function changeOf(config: RunConfig): Promise<LoadedChange> {
  const { base, all, changed_files: listed, exclude } = config.settings
  const change = await loadChange({ ...config, base, all, listed, exclude })
  if (listed && config.source === 'flag') await refuseUnknownFiles(change)
  return change
}
