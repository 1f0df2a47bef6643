// Settings that keep the gate from building or testing what the old workflows leave alone.
import type { ReadJob } from '../../discover/workflows/job-command.js'
import type { Ci } from '../../discover/workflows/read-ci.js'
import type { KnownProject } from '../../projects/find-projects.js'
import type { Repository } from '../../projects/repository.js'
import type { Settings } from '../../types/settings.js'
import { hasTests } from './matrix.js'

/** Overrides for the packages that the old workflows never build, as one whose build needs a database. */
async function unbuiltProjects(repository: Repository, ci: Ci | undefined): Promise<Settings['projects']> {
  const isAlone = (folder: string): boolean => repository.graph.nearest(folder).length === 1
  if (!ci || !repository.graph.languages.some(({ ecosystem }) => ecosystem === 'javascript')) return {}
  const { unusedBuilds } = await import('../../discover/scripts/script-call.js')
  return Object.fromEntries(
    unusedBuilds(repository, ci)
      .filter(isAlone)
      .map((folder) => [folder, { skip_build: true }]),
  )
}

const EXAMPLES = /(^|\/)(_?examples?|samples?|demos?)\//

/** Overrides for the examples that have tests of their own, which the old workflows never run. */
function untestedExamples(
  { graph, tree }: Repository,
  jobs: readonly ReadJob[],
  ci: Ci | undefined,
): Settings['projects'] {
  const commands = jobs.flatMap((read) => read.commands)
  const mayBeTested = (project: KnownProject): boolean =>
    project.workspace !== project.path ||
    graph.nearest(project.path).length > 1 ||
    commands.some(({ uses }) =>
      uses.some(({ draft, projects }) => draft.tool.kind === 'test-runner' && projects.has(project)),
    ) ||
    !ci?.isComplete ||
    ci.commands.some(
      ({ words, folder }) => EXAMPLES.test(`${folder}/`) || words.some((word) => /example|sample|demo/.test(word)),
    )
  const hasTestFiles = ({ path }: KnownProject): boolean =>
    tree.below(path).some((file) => /(^|[/._-])(tests?|spec)[/._-]/.test(file.slice(path.length)))
  if (!jobs.some(hasTests)) return {}
  const untested = graph.projects.filter(
    (project) => EXAMPLES.test(`${project.path}/`) && hasTestFiles(project) && !mayBeTested(project),
  )
  return Object.fromEntries(untested.map(({ path }) => [path, { skip_tests: true }]))
}

export async function projectOverrides(
  repository: Repository,
  jobs: readonly ReadJob[],
  ci: Ci | undefined,
): Promise<Settings['projects']> {
  const projects = untestedExamples(repository, jobs, ci)
  for (const [path, unbuilt] of Object.entries(await unbuiltProjects(repository, ci)))
    projects[path] = { ...projects[path], ...unbuilt }
  return projects
}
