import type { Problem } from '../../tools/tool.js'
import type { RawFinding } from '../../types/finding.js'
import { isInside, nameOf, relativeTo } from '../../types/paths.js'
import { attempt } from '../attempt.js'
import { type Job, type JobContext, scopeOf } from '../job.js'
import { type Attempt, failures, hasPassed, ranIn } from '../parse-output.js'
import { findingOf } from '../task-result.js'
import { folderOnBase, hasBaseline, pathOnBase } from './base-side.js'

/** The same test failing for another reason, such as a file that the base's copy lacks, is not the same failure. */
export const failureKey = ({ test, message }: Problem): string =>
  `${test} ${message.split('\n')[0]?.replace(/0x[0-9a-f]+|\d+(\.\d+)? ?m?s\b|:\d+|\S*[\\/]\S*/gi, '')}`

/** Builds a copy of the base, and lets `action` run the tests there. Its `run` gives undefined where the base has no such folder. */
function onBuiltBase<T>(
  context: JobContext,
  job: Job,
  builds: readonly Job[],
  action: (run: (only?: readonly Problem[]) => Promise<Attempt | undefined>) => Promise<T>,
): Promise<T> {
  return context.copies.use('base', async (root) => {
    const run = async (one: Job, failed?: readonly Problem[]): Promise<Attempt | undefined> => {
      const folder = folderOnBase(context.change, root, one.folder)
      const only = failed?.map((problem) => ({ ...problem, path: problem.path?.replace(context.change.root, root) }))
      return folder === undefined ? undefined : attempt(context, one, { root, folder, only })
    }
    // A syntax check makes nothing that the tests need.
    for (const build of builds) if (build.step.tool.line || scopeOf(build.step.tool) === 'project') await run(build)
    return action((only) => run(job, only))
  })
}

/**
 * A changed file that alters what is installed. The base's copy shares the install, so a test that an upgrade broke
 * would fail there too.
 */
export const changedInstall = ({ change }: JobContext, { projects }: Job): string | undefined =>
  [...change.files, ...change.outside].find(({ path }) =>
    projects.some((project) =>
      project.language?.installsFrom?.(path, project, (one) => change.checkout.entries.has(one)),
    ),
  )?.path

/** Many runners name a test by its file or its module, which the change may have moved. */
function namedAsOnHead({ change }: JobContext, job: Job): (problem: Problem) => Problem {
  const moves = new Map(change.files.map(({ path, oldPath }) => [oldPath, path]))
  const stemOf = (path: string): string => relativeTo(job.folder, path).replace(/\.\w+$/, '')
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

/** Reruns the failed tests on the base. */
export async function failingOnBase(
  context: JobContext,
  job: Job,
  tried: Attempt,
  builds: readonly Job[],
): Promise<Set<string>> {
  const named = failures(tried.raw).filter((problem) => problem.test)
  if (!hasBaseline(context) || named.length === 0) return new Set()
  return onBuiltBase(context, job, builds, async (run) => {
    const isMoved = failures(tried.problems).some(
      ({ path = '' }) => (pathOnBase(context.change, path) ?? path) !== path,
    )
    let last = await run(isMoved ? undefined : named)
    // Some runners refuse a selection that names a test which the change added.
    const refused = last && !hasPassed(last) && !last.hopeless && !last.problems.some(({ test }) => test)
    if (refused && !isMoved && named.length > 1) last = await run()
    return new Set(
      failures(last?.problems ?? [])
        .map(namedAsOnHead(context, job))
        .map(failureKey),
    )
  })
}

const MANIFEST = /^(package\.json|pyproject\.toml|setup\.cfg|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|Rakefile)$/

/** Whether the change removes or edits something that tests are found by. Only then is it worth asking the base. */
async function mayHideTests({ change }: JobContext, { projects }: Job): Promise<boolean> {
  const configures = (name: string): boolean =>
    MANIFEST.test(name) || projects.some(({ language }) => language?.isToolConfig(name))
  const own = change.files
    .map(({ path, oldPath = path }) => oldPath)
    .filter((path) => projects.some((project) => isInside(path, project.path)))
  if (own.some((path) => /test|spec/i.test(path) || configures(nameOf(path)))) return true
  // Rust keeps its tests among the code.
  for (const path of own)
    if (path.endsWith('.rs') && /\btests?\b|```/.test((await change.base?.text(path)) ?? '')) return true
  return false
}

/** No tests to run is a skip, unless the base had some: the change has then removed the check. */
export async function removedTests(context: JobContext, job: Job, builds: readonly Job[]): Promise<RawFinding[]> {
  if (!context.change.base || !(await mayHideTests(context, job))) return []
  const before = await onBuiltBase(context, job, builds, (run) => run())
  if (!before || ranIn(before) === 0) return []
  const where = job.folder === '.' ? '' : ` in ${job.folder}`
  const message = `Tests check removed: on the base ${job.step.tool.name} runs tests${where}, and this change leaves it none.`
  const advice = 'Restore the tests, or have the removal waived.'
  return [{ ...findingOf(job, { rule: 'check-removed', message }), source: 'vetgate', advice }]
}
