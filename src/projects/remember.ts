// Planning asks the same questions for each of a workspace's thousand members.
import { memoize } from '../system/once.js'
import type { Tree } from './language.js'

/** Computes once for each tree and key. For what the tree alone decides. */
export function perTree<T>(compute: (tree: Tree, key: string) => T): (tree: Tree, key: string) => T {
  const kept = new WeakMap<Tree, (key: string) => T>()
  return (tree, key) => {
    let ofTree = kept.get(tree)
    if (!ofTree) {
      ofTree = memoize((one: string) => compute(tree, one))
      kept.set(tree, ofTree)
    }
    return ofTree(key)
  }
}

/** Like `perTree`, for what is installed: forgotten at the event loop's next turn, so before any install can end. */
export function perPlanning<T>(compute: (tree: Tree, key: string) => T): (tree: Tree, key: string) => T {
  let current: ((tree: Tree, key: string) => T) | undefined
  return (tree, key) => {
    if (!current) {
      current = perTree(compute)
      setImmediate(() => {
        current = undefined
      }).unref()
    }
    return current(tree, key)
  }
}
