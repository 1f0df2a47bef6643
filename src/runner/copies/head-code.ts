import { withDependencies } from '../../projects/graph.js'
import type { Repository } from '../../projects/repository.js'
import { memoize, once } from '../../system/once.js'
import type { Change } from '../../types/change.js'
import { folderOf } from '../../types/paths.js'
import type { Plan } from '../../types/task-plan.js'
import { isOutput } from './ignored-files.js'

const stemOf = (path: string): string => path.replace(/\.[^/]*$/, '')

/** Whether the change can alter what is built in a folder. */
export function reachTest(change: Change, { graph }: Repository, plan: Plan): (folder: string) => boolean {
  const changed = once(() => {
    const owners = [...change.files, ...change.outside].flatMap(({ path, oldPath = path }) =>
      [path, oldPath].flatMap(graph.ownersOf),
    )
    return new Set([...owners, ...plan.projects].map(({ path }) => path))
  })
  return memoize((folder: string) => {
    const projects = withDependencies(graph, graph.nearest(folder))
    return projects.length === 0 || projects.some(({ path }) => changed().has(path))
  })
}

/** Whether an ignored path was built from the change's code, so that a copy of the base must do without it. */
export function headCodeTest(change: Change, isReached: (folder: string) => boolean): (path: string) => boolean {
  const stems = once(() => new Set(change.files.map(({ path }) => stemOf(path))))
  // `a.js` beside a changed `a.ts` is compiled from it.
  return (path) => stems().has(stemOf(path)) || (isOutput(path) && isReached(folderOf(path)))
}
