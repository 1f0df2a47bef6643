import { digest } from '../../system/hash.js'
import type { Problem } from '../../tools/parsed-output.js'
import { nameOf, relativeTo } from '../../types/paths.js'
import type { Task } from '../../types/task.js'
import { type Attempt, failures, hasPassed, isRetryable } from '../attempt-outcome.js'
import type { TaskContext } from '../context.js'
import { runTestsInCopy } from '../test-access.js'
import { hasBaseline, pathOnBase } from './base-side.js'

/** Addresses, ids, dates, durations, line numbers and paths. */
const VOLATILE =
  /0x[0-9a-f]+|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d{4}-\d\d-\d\d[T ][\d:.]+|(?<![.\d])\d{10,}|\d+(\.\d+)? ?m?s\b|(:|\bline )\d+|[^\s\\/]*[\\/]\S*/gi
/** A frame of a stack, or a numbered line of quoted source. */
const CONTEXT_LINE = /^\s*(at |File "|from \S+:\d|#\d+ |❯ |>? *\d* \|)/
const COMPARED_LINES = 12

/** Tells one failure of a test from another, and is the same from run to run. */
export function failureDigest({ message }: Problem): string {
  // Many runners print the values only after a first line that is the same for every assertion.
  const lines = message.split('\n').filter((line, index) => index === 0 || (line.trim() && !CONTEXT_LINE.test(line)))
  return digest(lines.slice(0, COMPARED_LINES).map((line) => line.slice(0, 500).replace(VOLATILE, '').trim())).slice(
    0,
    12,
  )
}

/** The same test failing for another reason, such as a file that the base's copy lacks, is not the same failure. */
export const failureKey = (problem: Problem): string => `${problem.test} ${failureDigest(problem)}`

/** Many runners name a test by its file or its module, which the change may have moved. */
function namedAsOnHead({ change }: TaskContext, task: Task): (problem: Problem) => Problem {
  const moves = new Map(change.files.map(({ path, oldPath }) => [oldPath, path]))
  const stemOf = (path: string): string => relativeTo(task.folder, path).replace(/\.\w+$/, '')
  const spellings = (path: string): string[] => [stemOf(path), stemOf(path).replaceAll('/', '.'), nameOf(stemOf(path))]
  return (problem) => {
    const { path: oldPath = '', test = '', message } = problem
    const path = moves.get(oldPath) ?? oldPath
    const at = path === oldPath ? -1 : spellings(oldPath).findIndex((spelling) => test.includes(spelling))
    if (at < 0) return problem
    const renamed = test.replace(spellings(oldPath)[at] ?? '', () => spellings(path)[at] ?? '')
    return { ...problem, test: renamed, message: message.replace(test, () => renamed) }
  }
}

/** Reruns the failed tests on the base. Returns the `failureKey` of each that fails there. */
export async function failingOnBase(context: TaskContext, task: Task, tried: Attempt): Promise<Set<string>> {
  const definedIn = new Map(tried.tests?.results?.map(({ name, path }) => [name, path]))
  const named = failures(tried.problems).flatMap(({ test, path }) =>
    test ? { name: test, path: definedIn.get(test) ?? path } : [],
  )
  if (!hasBaseline(context) || named.length === 0) return new Set()
  const isMoved = named.some(({ path = '' }) => (pathOnBase(context.change, path) ?? path) !== path)
  let last = await runTestsInCopy(context, task, { side: 'base', only: isMoved ? undefined : named })
  // Some runners refuse a selection that names a test which the change added.
  const refused = !hasPassed(last) && isRetryable(last) && !last.problems.some(({ test }) => test)
  if (refused && !isMoved && named.length > 1) last = await runTestsInCopy(context, task, { side: 'base' })
  return new Set(failures(last.problems).map(namedAsOnHead(context, task)).map(failureKey))
}
