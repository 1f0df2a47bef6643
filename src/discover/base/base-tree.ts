import type { LoadedChange } from '../../change/load.js'
import type { Tree } from '../../projects/language.js'
import { textOnDisk, treeOf } from '../../projects/tree.js'

/** Runs a computation on the base's tree. It is repeated until every changed file that it asks for has been fetched. */
export async function onBaseTree<T>(change: LoadedChange, compute: (tree: Tree) => Promise<T>): Promise<T> {
  const changed = [...change.files, ...change.outside]
  const paths = new Set(change.checkout.entries.keys())
  for (const { path } of changed) paths.delete(path)
  const oldPaths = new Set(changed.flatMap(({ oldPath }) => oldPath ?? []))
  const texts = new Map<string, string | undefined>()
  for (;;) {
    const wanted = new Set<string>()
    const read = (path: string): string | undefined => {
      if (!oldPaths.has(path)) return textOnDisk(change.root, path)
      if (!texts.has(path)) wanted.add(path)
      return texts.get(path)
    }
    const result = await compute(treeOf(change.root, new Set([...paths, ...oldPaths]), read))
    if (wanted.size === 0) return result
    await Promise.all([...wanted].map(async (path) => texts.set(path, await change.base?.text(path))))
  }
}
