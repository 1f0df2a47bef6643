// No tests to run is a skip, unless there should be some.
import { toolConfigTest } from '../../discover/tool-configs.js'
import { isTest } from '../../scanner/file-roles.js'
import { testCasesIn } from '../../scanner/review/test-cases.js'
import { isPresent } from '../../types/change.js'
import { extensionOf, isInside, nameOf } from '../../types/paths.js'
import type { Task } from '../../types/task.js'
import { type Attempt, incomplete, testsRun } from '../attempt-outcome.js'
import { projectsOf, type TaskContext } from '../context.js'
import { findingOf, resultOf, type TaskResult } from '../task-result.js'
import { runTestsInCopy } from '../test-access.js'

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

/** A file to which the change adds tests, where this task is the only one that could run them. */
async function fileWithNewTests({ change, plan, repository }: TaskContext, task: Task): Promise<string | undefined> {
  const projects = projectsOf(repository, task)
  const hasOtherRunner = plan.tasks.some(
    (other) =>
      other.check === 'tests' &&
      other.id !== task.id &&
      (other.projects.length === 0 || projectsOf(repository, other).some((one) => projects.includes(one))),
  )
  const isOwn = (path: string): boolean =>
    repository.graph
      .ownersOf(path)
      .some((one) => projects.includes(one) && one.language?.extensions.includes(extensionOf(path)))
  const countIn = (path: string, text = ''): number => testCasesIn(path, text).length
  for (const { path, oldPath } of hasOtherRunner ? [] : change.files.filter(isPresent)) {
    if (!isOwn(path) || !(isTest(path) || path.endsWith('.rs')) || /fixture|testdata/i.test(path)) continue
    const [before, after] = await Promise.all([oldPath && change.base?.text(oldPath), change.head.text(path)])
    if (countIn(path, after) > countIn(path, before)) return path
  }
  return undefined
}

/** The result of a whole run that had no test to run. */
export async function judgeEmptyRun(context: TaskContext, task: Task, tried: Attempt): Promise<TaskResult> {
  const skip = resultOf(task, tried, [], 0)
  if (!context.change.base) return skip
  const onBase = (): Promise<Attempt> => runTestsInCopy(context, task, { side: 'base' })
  if ((await mayHideTests(context, task)) && testsRun(await onBase()) > 0) {
    const where = task.folder === '.' ? '' : ` in ${task.folder}`
    const message = `Tests check removed: on the base ${task.name} runs tests${where}, and this change leaves it none.`
    const advice = 'Restore the tests, or have the removal waived.'
    const finding = { ...findingOf(task, { rule: 'check-removed', message }), source: 'vetgate', advice }
    return { ...skip, outcome: { type: 'incomplete', reason: message }, findings: [finding] }
  }
  // Tests that the runner found and skipped are no sign that it looks in the wrong place.
  const added = tried.tests?.skipped ? undefined : await fileWithNewTests(context, task)
  const reason = `The change adds tests in ${added}, and ${task.name} finds none. Check their names, and its settings.`
  return added ? resultOf(task, { ...tried, outcome: incomplete(reason) }, [], 0) : skip
}
