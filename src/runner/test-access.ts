// What proof and the test baseline need of the runner: the tests that ran, and more runs of them on either side.

import { digest } from '../system/hash.js'
import { memoize } from '../system/once.js'
import type { TestSelector, Tool } from '../tools/tool.js'
import { messageOf } from '../types/input-error.js'
import { sum } from '../types/lists.js'
import { isInside } from '../types/paths.js'
import type { Ecosystem, Task } from '../types/task.js'
import type { Plan } from '../types/task-plan.js'
import { attempt } from './attempt.js'
import { type Attempt, notStarted } from './attempt-outcome.js'
import { folderOnBase, isSyntaxCheck } from './baseline/base-side.js'
import type { Target } from './call.js'
import { projectsOf, type TaskContext } from './context.js'
import type { Copy } from './copies/copy.js'
import { isOutput, mayBeInput } from './copies/ignored-files.js'
import type { Overlay, Side } from './copies/overlay.js'
import { isolationFor } from './fixes/in-copy.js'
import { withEarlier } from './task-order.js'
import type { TaskResult } from './task-result.js'

export interface TestRequest {
  side: Side
  overlay?: Overlay
  /** With paths from the root. A tool that cannot select them runs all its tests. */
  only?: readonly TestSelector[]
  /** The gate's own run has timed these very tests, so they need not be given the whole of `timeout_seconds`. */
  isTimed?: boolean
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
const INTERPRETED: readonly Ecosystem[] = ['javascript', 'python', 'ruby', 'php']

const makesOutput = (task: Task): boolean =>
  !isSyntaxCheck(task) && (task.check === 'tests' || task.line !== undefined || !SELF_BUILDING.includes(task.ecosystem))

/** For each side and task, the overlay that lay on the copy when the task last ran there. */
const lastBuilt = memoize((_: Plan) => new Map<string, string>())

/** Whether the copy lacks what this build would make now. `state` stands for the overlay, where builds read it. */
async function needsBuild(context: TaskContext, build: Task, side: Side, copy: Copy, state: string): Promise<boolean> {
  const last = lastBuilt(context.plan).get(`${side} ${build.id}`)
  if (last !== undefined) return last !== state
  const isOwn = (path: string): boolean => isInside(path, build.folder)
  const outputs = (await context.ignored()).filter((path) => isOwn(path) && mayBeInput(context.change.root, path))
  // A type checker that wrote nothing in the work tree only checks.
  if (outputs.length === 0) return build.kind !== 'type-checker'
  const isSameCode = side === 'head' ? state === '' : !context.isReached(build.folder)
  return !isSameCode || build.check === 'tests' || [...copy.lacks].some(isOwn) || !outputs.some(isOutput)
}

interface CopyRun extends Omit<TestRequest, 'isTimed'> {
  /** The tests run as they are written, so laying other tests over a copy calls for no new build. */
  fromSource?: boolean
  /** In place of `timeout_seconds`, for the tests and not for their builds. */
  seconds?: number
}

export async function runTestsInCopy(context: TaskContext, task: Task, request: CopyRun): Promise<Attempt> {
  const { side, overlay = [], only, fromSource, seconds } = request
  const builds = withEarlier(context.plan.tasks, [task]).filter((one) => one.id !== task.id && makesOutput(one))
  const state = overlay.length === 0 || fromSource ? '' : digest(overlay)
  try {
    const ownDependencies = isolationFor(context, [task, ...builds])
    return await context.withCopy({ side, overlay, ownDependencies }, async (copy) => {
      const run = (one: Task, target: Target = {}): Promise<Attempt> | Attempt => {
        const folder = side === 'head' ? one.folder : folderOnBase(context.change, copy.root, one.folder)
        if (folder === undefined) return notStarted(`The base has no folder ${one.folder}.`)
        return attempt(context, one, { copy, folder, ...target })
      }
      for (const build of builds) {
        if (!(await needsBuild(context, build, side, copy, state))) continue
        await run(build)
        lastBuilt(context.plan).set(`${side} ${build.id}`, state)
      }
      return run(task, { only, seconds })
    })
  } catch (error) {
    return notStarted(`${task.name} could not be run in a copy: ${messageOf(error)}`)
  }
}

/**
 * When to give up on tests that hang in a copy: after ten times what they and their builds took in the work tree. A
 * copy starts cold, above all where it must be compiled, so they get a fixed share of `timeout_seconds` at least.
 */
function secondsInCopy({ plan, settings }: TaskContext, task: Task, results: ReadonlyMap<Task, TaskResult>): number {
  const whole = settings.timeout_seconds
  const took = sum(withEarlier(plan.tasks, [task]).map((one) => results.get(one)?.ms ?? 0)) / 1000
  const least = whole / (INTERPRETED.includes(task.ecosystem) ? 10 : 3)
  return Math.min(whole, Math.ceil(Math.max(least, 10 * took)))
}

export function testAccess(context: TaskContext, results: ReadonlyMap<Task, TaskResult>, started: number): TestAccess {
  const ran = [...results].flatMap(([task, result]) =>
    task.check === 'tests' ? { task, tool: context.toolOf(task), result, started } : [],
  )
  const isSource = ({ path = '' }: { path?: string }): boolean => context.repository.tree.has(path)
  const fromSource = new Set(
    ran.flatMap(({ task, result }) =>
      INTERPRETED.includes(task.ecosystem) && result.tests?.results?.every(isSource) ? task.id : [],
    ),
  )
  return {
    ran,
    coverageReports: ran.flatMap(({ task, result }) =>
      result.coverageReports.map((text) => ({ text, folder: task.folder })),
    ),
    run: (task, { isTimed, ...request }) =>
      runTestsInCopy(context, task, {
        ...request,
        fromSource: fromSource.has(task.id),
        seconds: isTimed ? secondsInCopy(context, task, results) : undefined,
      }),
    changedInstall: (task) => changedInstall(context, task),
  }
}
