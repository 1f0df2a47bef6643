import type { KnownProject } from '../projects/find-projects.js'
import type { Tree } from '../projects/language.js'
import { groupBy } from '../types/lists.js'
import type { Affected } from './affected.js'

/** Starting a project's tools costs about as much as this many more files. */
const START_UP_FILES = 20

/** A guess at how long a folder's tools take. It must be the same on every machine, so no timing goes into it. */
export const weightOf = (folder: string, tree: Tree): number => START_UP_FILES + tree.below(folder).length

/** The shard of each project, from 1: the heaviest folder goes to the lightest shard. A folder's projects stay together. */
export function shardOf(affected: readonly Affected[], count: number, tree: Tree): Map<KnownProject, number> {
  if (count === 1) return new Map(affected.map(({ project }) => [project, 1]))
  const folders = [...groupBy(affected, ({ project }) => project.path)]
    .map(([folder, projects]) => ({ folder, projects, weight: weightOf(folder, tree) }))
    .sort((a, b) => b.weight - a.weight || (a.folder < b.folder ? -1 : 1))
  const loads: number[] = Array(count).fill(0)
  const shards = new Map<KnownProject, number>()
  for (const { projects, weight } of folders) {
    const lightest = loads.indexOf(Math.min(...loads))
    loads[lightest] = (loads[lightest] ?? 0) + weight
    for (const { project } of projects) shards.set(project, lightest + 1)
  }
  return shards
}
