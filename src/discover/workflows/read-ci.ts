// All that the pull-request workflows run. It reads files only, and knows nothing yet of projects or tools.
import type { Tree } from '../../projects/language.js'
import { type CommandNode, leavesOf, nodesOf } from '../commands/follow.js'
import { generatorsIn, opened } from '../commands/generators.js'
import { isGate, roleOfAction } from './actions.js'
import type { CiJob, CiStep, Leg } from './job.js'
import { readJobs } from './read-jobs.js'

/** How many scripts and targets one reading opens. Past that, a command stays whole. */
const MAX_FOLLOWED = 2000

export interface Ci {
  /** Every simple command. `generates`: a later one checks that it changed no file. */
  commands: readonly { words: readonly string[]; folder: string; generates?: boolean }[]
  /** False when a workflow or an action could not be read, or when the gate itself does some of the checking. */
  isComplete: boolean
  jobs: readonly CiJob[]
  nodes: ReadonlyMap<CiStep, readonly CommandNode[]>
  /** Each list is the commands that together make files which must be committed. */
  generators: readonly (readonly CommandNode[])[]
}

const pythonOf = ({ versions }: Leg): string | undefined =>
  Object.entries(versions).find(([key]) => key.endsWith(' python-version'))?.[1]

export function readCi(tree: Tree, paths: readonly string[]): Ci {
  const jobs = readJobs(tree, paths)
  const budget = { left: MAX_FOLLOWED }
  const nodes = new Map<CiStep, CommandNode[]>()
  const legs = jobs.flatMap((job) => job.legs)
  for (const leg of legs)
    for (const step of leg.steps) {
      const { run: script, folder, env, unreadable } = step
      if (script && !unreadable)
        nodes.set(step, nodesOf({ script, folder, env }, { tree, python: pythonOf(leg), budget }).flatMap(opened))
    }
  const generators = legs.flatMap(({ steps }) => generatorsIn(steps.map((step) => nodes.get(step) ?? [])))
  const generating = new Set(generators.flat())
  const isOpaque = (step: CiStep): boolean =>
    step.unreadable !== undefined ||
    isGate(step) ||
    (step.uses?.startsWith('./') === true && roleOfAction(step) === 'unknown')
  return {
    jobs,
    nodes,
    generators,
    commands: [...nodes.values()]
      .flat()
      .flatMap((node) =>
        leavesOf(node).map(({ typed, folder }) => ({ words: typed, folder, generates: generating.has(node) })),
      ),
    isComplete: jobs.every(({ unreadable }) => !unreadable) && !legs.some(({ steps }) => steps.some(isOpaque)),
  }
}
