// What proof and the test baseline need of the runner: the tests that ran, and more runs of them on either side.
import { digest } from '../system/hash.js'
import { memoize } from '../system/once.js'
import type { TestSelector, Tool } from '../tools/tool.js'
import { messageOf } from '../types/input-error.js'
import type { Ecosystem, Task } from '../types/task.js'
import { attempt } from './attempt.js'
import { folderOnBase, isSyntaxCheck } from './baseline/base-side.js'
import { projectsOf, type TaskContext } from './context.js'
import type { Overlay, Side } from './copies/overlay.js'
import { type Attempt, notStarted } from './parse-output.js'
import { withEarlier } from './task-order.js'
import type { TaskResult } from './task-result.js'

export interface TestRequest {
  side: Side
  overlay?: Overlay
  /** With paths from the root. A tool that cannot select them runs all its tests. */
  only?: readonly TestSelector[]
}

export interface TestAccess {
  /** Each test task of the plan. Paths are from the root. Files in the tree older than `started` are not its own. */
  ran: { task: Task; tool: Tool; result: TaskResult; started: number }[]
  /** What the tools wrote into `Call.coverageFolder`, with the folder that they ran in. */
  coverageReports: { text: string; folder: string }[]
  /** Runs a test task in a copy, after the builds that it needs. It never throws. */
  run(task: Task, request: TestRequest): Promise<Attempt>
  changedInstall(task: Task): string | undefined
}

/**
 * A changed file that alters what is installed. The base's copy has the head's install, so a test that an upgrade broke
 * would fail there too.
 */
export function changedInstall({ change, repository }: TaskContext, task: Task): string | undefined {
  const projects = projectsOf(repository, task)
  return [...change.files, ...change.outside].find(({ path }) =>
    projects.some((project) => project.language?.installsFrom?.(path, project, repository.tree.has)),
  )?.path
}

/** Their test commands compile what they need. */
const SELF_BUILDING: readonly Ecosystem[] = ['go', 'rust']

const makesOutput = (task: Task): boolean =>
  !isSyntaxCheck(task) && (task.check === 'tests' || task.line !== undefined || !SELF_BUILDING.includes(task.ecosystem))

/** For each side and task, the overlay that lay on the copy when the task last ran there. */
const lastBuilt = memoize((_: TaskContext) => new Map<string, string>())

export async function runTestsInCopy(context: TaskContext, task: Task, request: TestRequest): Promise<Attempt> {
  const { side, overlay = [], only } = request
  const builds = withEarlier(context.plan.tasks, [task])
    .filter(({ id }) => id !== task.id)
    .filter(makesOutput)
  const state = digest(overlay)
  try {
    return await context.withCopy({ side, overlay }, async (root) => {
      const run = (one: Task, tests?: readonly TestSelector[]): Promise<Attempt> | Attempt => {
        const folder = side === 'head' ? one.folder : folderOnBase(context.change, root, one.folder)
        if (folder === undefined) return notStarted(`The base has no folder ${one.folder}.`)
        return attempt(context, one, { root, folder, only: tests })
      }
      for (const build of builds) {
        if (lastBuilt(context).get(`${side} ${build.id}`) !== state) await run(build)
        lastBuilt(context).set(`${side} ${build.id}`, state)
      }
      return run(task, only)
    })
  } catch (error) {
    return notStarted(`${task.name} could not be run in a copy: ${messageOf(error)}`)
  }
}

export function testAccess(context: TaskContext, results: ReadonlyMap<Task, TaskResult>, started: number): TestAccess {
  const ran = [...results].flatMap(([task, result]) =>
    task.check === 'tests' ? { task, tool: context.toolOf(task), result, started } : [],
  )
  return {
    ran,
    coverageReports: ran.flatMap(({ task, result }) =>
      result.coverageReports.map((text) => ({ text, folder: task.folder })),
    ),
    run: (task, request) => runTestsInCopy(context, task, request),
    changedInstall: (task) => changedInstall(context, task),
  }
}
