import { nameOf } from '../model/paths.js'

/** Finds the paths that end in `core/client.ts` or `client.ts`, at a folder's boundary. */
export function suffixIndex(paths: readonly string[]): (suffix: string) => string[] {
  const byName = new Map<string, string[]>()
  for (const path of paths) {
    const same = byName.get(nameOf(path))
    if (same) same.push(path)
    else byName.set(nameOf(path), [path])
  }
  return (suffix) => (byName.get(nameOf(suffix)) ?? []).filter((path) => path === suffix || path.endsWith(`/${suffix}`))
}
