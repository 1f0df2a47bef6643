// From a lockfile's graph to which packages are direct, which only development needs, and what brings each in.
import { groupBy } from '../types/lists.js'
import type { Package } from './package.js'

export interface Node extends Omit<Package, 'direct' | 'dev' | 'via' | 'isRange'> {
  /** The keys of the nodes that it depends on. */
  needs: readonly string[]
  /** Where the lockfile itself says so. Its package manager knows of more edges than `needs` holds. */
  dev?: boolean
}

/** The keys of the nodes that the repository's own packages depend on. */
export interface Roots {
  production: readonly string[]
  development: readonly string[]
}

export const joinedRoots = (all: readonly Roots[]): Roots => ({
  production: all.flatMap(({ production }) => production),
  development: all.flatMap(({ development }) => development),
})

/** For each node that these roots lead to, the name of the nearest root. */
function reachedFrom(roots: readonly string[], nodes: ReadonlyMap<string, Node>): Map<string, string | undefined> {
  const reached = new Map(roots.map((key) => [key, nodes.get(key)?.name]))
  for (const [key, root] of reached)
    for (const needed of nodes.get(key)?.needs ?? []) if (!reached.has(needed)) reached.set(needed, root)
  return reached
}

export function packagesOf(nodes: ReadonlyMap<string, Node>, { production, development }: Roots): Package[] {
  const [forRunning, forDevelopment] = [reachedFrom(production, nodes), reachedFrom(development, nodes)]
  const roots = new Set([...production, ...development])
  return Array.from(nodes, ([key, { name, version, source, checksums, installScript, dev, at }]) => {
    const direct = roots.has(key)
    const via = direct ? undefined : (forRunning.get(key) ?? forDevelopment.get(key))
    return {
      name,
      version,
      source,
      checksums,
      installScript,
      at,
      direct,
      via,
      dev: dev ?? (!forRunning.has(key) && forDevelopment.has(key)),
    }
  })
}

/** For a lockfile whose entries and roots name each other with no version. */
export function packagesByName(entries: readonly Node[], { production, development }: Roots): Package[] {
  const indexes = groupBy(entries.keys(), (index) => entries[index]?.name)
  const keys = (names: readonly string[]): string[] => names.flatMap((name) => indexes.get(name) ?? []).map(String)
  const nodes = new Map(entries.map((node, index) => [String(index), { ...node, needs: keys(node.needs) }]))
  return packagesOf(nodes, { production: keys(production), development: keys(development) })
}

/** The roots that a manifest's packages make. */
export const rootsOf = (declared: readonly Package[]): Roots => ({
  production: declared.flatMap(({ name, dev }) => (dev ? [] : name)),
  development: declared.flatMap(({ name, dev }) => (dev ? name : [])),
})
