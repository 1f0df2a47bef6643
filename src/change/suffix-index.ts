import { groupBy } from '../types/lists.js'
import { nameOf } from '../types/paths.js'

/** Finds the paths that end in `core/client.ts` or `client.ts`, at a folder's boundary. */
export function suffixIndex(paths: readonly string[]): (suffix: string) => string[] {
  const byName = groupBy(paths, nameOf)
  return (suffix) => (byName.get(nameOf(suffix)) ?? []).filter((path) => path === suffix || path.endsWith(`/${suffix}`))
}
