// Settings that keep the gate from running what the old workflows leave alone, once they are gone.
import { allDraftsOf, type Choices, draftsOf } from '../../discover/choose.js'
import { isChosen } from '../../discover/draft.js'
import type { ReadJob } from '../../discover/workflows/job-command.js'
import type { Ci } from '../../discover/workflows/read-ci.js'
import type { KnownProject } from '../../projects/find-projects.js'
import type { Repository } from '../../projects/repository.js'
import type { TaskDraft } from '../../tools/tool.js'
import type { ToolCheck } from '../../types/check-names.js'
import { distinct } from '../../types/lists.js'
import type { Settings } from '../../types/settings.js'
import { hasTests } from './matrix.js'
import { isTaken } from './sort-jobs.js'

export interface Detected {
  repository: Repository
  /** With the old workflows, and once they are gone. */
  before: Choices
  after: Choices
}

/**
 * Such as a linter that has a config for editors, while the project installs and runs another; or the rival of a tool
 * that a task's script runs.
 */
export function unusedTools(
  { repository, before, after }: Detected,
  jobs: readonly ReadJob[],
  ci: Ci | undefined,
): string[] {
  const inScripts = jobs.flatMap(({ commands }) => commands.filter((one) => isTaken(one) && one.role === 'check'))
  const groups = new Set(inScripts.flatMap(({ uses }) => uses.flatMap(({ draft }) => draft.tool.group ?? [])))
  const draftsIn = (choices: Choices): TaskDraft[] =>
    repository.graph.projects.flatMap((project) => allDraftsOf(choices, project))
  const old = draftsIn(before)
  const mayRun = (program: string): boolean =>
    !ci?.isComplete ||
    jobs.some(({ job }) => JSON.stringify(job.definition).includes(program)) ||
    ci.commands.some(({ words }) => words.join(' ').includes(program)) ||
    old.some(({ tool, declaredBy }) => tool.program[0] === program && declaredBy.source !== 'project')
  const isSuperseded = ({ tool, folder }: TaskDraft): boolean =>
    !repository.contextsIn(folder).some((context) => tool.packages?.some(context.dependsOn)) &&
    !mayRun(tool.program[0] ?? '') &&
    old.some(
      (one) =>
        /^(workflow|hook)$/.test(one.declaredBy.source) &&
        one.tool.kind === tool.kind &&
        one.tool.ecosystem === tool.ecosystem,
    )
  const unused = draftsIn(after).filter((draft) => {
    const isLinting = isChosen(draft) && draft.tool.files !== undefined
    if (!old.some(({ tool }) => tool === draft.tool)) return isLinting || groups.has(draft.tool.group ?? '')
    return isLinting && draft.tool.packages !== undefined && isSuperseded(draft)
  })
  return distinct(unused.map(({ tool }) => tool.id))
}

const EXAMPLES = /(^|\/)(_?examples?|samples?|demos?)\//

/** The examples that have tests of their own, which the old workflows never run. */
function untestedExamples({ graph, tree }: Repository, jobs: readonly ReadJob[], ci: Ci | undefined): KnownProject[] {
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
  if (!jobs.some(hasTests)) return []
  return graph.projects.filter(
    (project) => EXAMPLES.test(`${project.path}/`) && hasTestFiles(project) && !mayBeTested(project),
  )
}

/** For the projects that the old workflows never build or test, as one whose build needs a database. */
export function projectOverrides(
  { repository, before, after }: Detected,
  jobs: readonly ReadJob[],
  ci: Ci | undefined,
): Settings['projects'] {
  const examples = untestedExamples(repository, jobs, ci)
  const entries = repository.graph.projects.flatMap((project) => {
    const isLeftOut = (check: ToolCheck): boolean =>
      repository.graph.nearest(project.path).length === 1 &&
      draftsOf(before.forProject(project, check)).length === 0 &&
      draftsOf(after.forProject(project, check)).length > 0
    const overrides = {
      ...(isLeftOut('build') && { skip_build: true }),
      ...((isLeftOut('tests') || examples.includes(project)) && { skip_tests: true }),
    }
    return Object.keys(overrides).length > 0 ? [[project.path, overrides]] : []
  })
  return Object.fromEntries(entries)
}
