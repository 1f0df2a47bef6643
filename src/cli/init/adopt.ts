// Works out the workflow and the config file that stand in for a repository's CI. It runs none of its code.
import { choicesOf } from '../../discover/choose.js'
import { classifyingFor } from '../../discover/commands/classifying.js'
import { readRepository } from '../../discover/read-repository.js'
import { readJobCommands } from '../../discover/workflows/classify-jobs.js'
import type { ReadJob } from '../../discover/workflows/job-command.js'
import { loadCi } from '../../discover/workflows/load-ci.js'
import type { Tree } from '../../projects/language.js'
import { largest } from '../../types/lists.js'
import { isInside } from '../../types/paths.js'
import type { Settings } from '../../types/settings.js'
import { surroundingsOf } from './carried-steps.js'
import { projectOverrides, unusedTools } from './left-alone.js'
import { hasTests } from './matrix.js'
import { withOldPins } from './pins.js'
import { setUpSteps } from './set-up-steps.js'
import { isTaken, runsOnGateToolchain, type SortedJobs, sortJobs } from './sort-jobs.js'
import { setupFor, tasksFor } from './tasks.js'
import { toolchainsOf } from './toolchains.js'
import { workflowFor } from './workflow.js'
import { yamlOf } from './yaml-text.js'

export interface Adoption extends SortedJobs {
  workflow: string
  /** Its actions that are not pinned to a commit, in a repository that pins its own. */
  unpinned: string[]
  /** Absent when the repository needs none. */
  config?: string
  toolchains: string[]
  tasks: string[]
  /** The workflow's commands that install a program or a toolchain. */
  installs: string[]
}

const INSTALLS_PROGRAM =
  /^((go|cargo|pipx|gem|uv tool|rustup toolchain) install|rustup target add|npm \w+ (-g|--global)) /

/** Of the jobs that test, the one with the most checks gives the gate its toolchains. */
const byWeight = (a: ReadJob, b: ReadJob): number =>
  Number(b.commands.some(runsOnGateToolchain)) - Number(a.commands.some(runsOnGateToolchain)) ||
  Number(hasTests(b)) - Number(hasTests(a)) ||
  b.commands.filter(isTaken).length - a.commands.filter(isTaken).length ||
  b.job.legs.length - a.job.legs.length

/** The longest that an old job could take. Most name no limit, and few of those take half an hour. */
const minutesOf = (jobs: readonly ReadJob[]): number | undefined =>
  largest(jobs.map(({ job }) => Number(job.definition['timeout-minutes']) || 30)) || undefined

export async function adopt(tree: Tree, settings: Settings, folder: string): Promise<Adoption> {
  const repository = await readRepository(tree, settings, folder)
  const ci = await loadCi(tree, settings)
  const all = ci ? readJobCommands(ci, await classifyingFor(repository, ci)) : []
  const concernsFolder = ({ commands }: ReadJob): boolean =>
    commands.every((one) => !isTaken(one)) || commands.some((one) => isTaken(one) && isInside(one.folder, folder))
  const sorted = sortJobs(all.filter(concernsFolder))
  const jobs = sorted.carried.toSorted(byWeight)
  const [before, after] = await Promise.all([choicesOf(repository, settings, ci), choicesOf(repository, settings)])

  const toolchains = toolchainsOf(
    tree,
    folder,
    jobs.flatMap(({ commands }) => commands.map(({ step }) => step)),
  )
  const detected = { repository, before, after }
  const unused = unusedTools(detected, all, ci)
  const kept = await choicesOf(repository, { ...settings, skip_tools: [...settings.skip_tools, ...unused] }, ci)
  const setUp = setUpSteps(jobs, sorted.copied, toolchains, repository, kept)
  const main = jobs[0]?.commands.find(isTaken)?.leg
  const runsOn = main && /^(ubuntu|macos|windows)-[\w.-]+$/i.test(main.runsOn) ? main.runsOn.toLowerCase() : undefined

  const tasks = tasksFor(sorted, detected, setUp.matrix)
  const setup = setupFor(sorted)
  const projects = projectOverrides(detected, all, ci)
  const config = {
    ...(Object.keys(projects).length > 0 && { projects }),
    ...(unused.length > 0 && { skip_tools: unused }),
    ...(setup.length > 0 && { setup }),
    ...(Object.keys(tasks).length > 0 && { tasks }),
  }
  const workflow = workflowFor({
    folder,
    ...setUp,
    runsOn,
    minutes: minutesOf(jobs),
    copied: sorted.copied,
    ...surroundingsOf(jobs),
  })
  return {
    ...sorted,
    ...withOldPins(workflow, ci?.jobs ?? []),
    config: Object.keys(config).length > 0 ? yamlOf(config, [[], ['tasks']]) : undefined,
    toolchains: toolchains.map(({ name }) => name),
    tasks: Object.keys(tasks),
    installs: setUp.steps.flatMap(({ run = '' }) => run.split('\n').filter((line) => INSTALLS_PROGRAM.test(line))),
  }
}
