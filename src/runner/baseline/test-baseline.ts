import { toolConfigTest } from '../../discover/tool-configs.js'
import { digest } from '../../system/hash.js'
import type { Problem } from '../../tools/parsed-output.js'
import type { RawFinding } from '../../types/finding.js'
import { isInside, nameOf, relativeTo } from '../../types/paths.js'
import type { Task } from '../../types/task.js'
import { projectsOf, type TaskContext } from '../context.js'
import { type Attempt, failures, hasPassed, isRetryable, testsRun } from '../parse-output.js'
import { findingOf } from '../task-result.js'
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
  return digest(lines.slice(0, COMPARED_LINES).map((line) => line.slice(0, 500).replace(VOLATILE, '').trim())).slice(0, 12)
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

const MANIFEST = /^(package\.json|pyproject\.toml|setup\.cfg|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|Rakefile)$/

/** Whether the change removes or edits something that tests are found by. Only then is it worth asking the base. */
async function mayHideTests({ change, repository }: TaskContext, task: Task): Promise<boolean> {
  const isConfig = await toolConfigTest(projectsOf(repository, task).flatMap(({ language }) => language ?? []))
  const folders = [task.folder, ...task.projects.map(({ path }) => path)]
  const own = change.files
    .map(({ path, oldPath = path }) => oldPath)
    .filter((path) => folders.some((folder) => isInside(path, folder)))
  if (own.some((path) => /test|spec/i.test(path) || MANIFEST.test(nameOf(path)) || isConfig(path))) return true
  // Rust keeps its tests among the code.
  for (const path of own)
    if (path.endsWith('.rs') && /\btests?\b|```/.test((await change.base?.text(path)) ?? '')) return true
  return false
}

/** No tests to run is a skip, unless the base had some: the change has then removed the check. */
export async function removedTests(context: TaskContext, task: Task): Promise<RawFinding[]> {
  if (!context.change.base || !(await mayHideTests(context, task))) return []
  if (testsRun(await runTestsInCopy(context, { ...task, ...task.onBase }, { side: 'base' })) === 0) return []
  const where = task.folder === '.' ? '' : ` in ${task.folder}`
  const message = `Tests check removed: on the base ${task.name} runs tests${where}, and this change leaves it none.`
  const advice = 'Restore the tests, or have the removal waived.'
  return [{ ...findingOf(task, { rule: 'check-removed', message }), source: 'vetgate', advice }]
}
