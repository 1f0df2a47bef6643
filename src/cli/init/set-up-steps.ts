// The steps that prepare the gate's jobs, and which of a matrix's jobs need each.
import type { Choices } from '../../discover/choose.js'
import { actionOf } from '../../discover/workflows/actions.js'
import type { ReadJob } from '../../discover/workflows/job-command.js'
import type { Repository } from '../../projects/repository.js'
import { carriedSteps, type Origin } from './carried-steps.js'
import { type Matrix, matrixOf } from './matrix.js'
import { rustInstalls } from './rust-installs.js'
import { isTaken, runsOnGateToolchain } from './sort-jobs.js'
import { checkOfCommand } from './task-of-command.js'
import { toolInstalls } from './tool-installs.js'
import { type Toolchain, type WorkflowStep, withoutCache } from './toolchains.js'
import type { WorkflowParts } from './workflow.js'

const buildsAndTests = (read: ReadJob) =>
  read.commands.filter((one) => isTaken(one) && /build|tests/.test(checkOfCommand(one, read)))

/** The old job ran the step in one leg, or has only checks that become tasks of the main leg. */
function isForMainLeg({ read, index }: Origin, matrix: Matrix): boolean {
  const { legs } = read.job
  const active = legs.filter((leg) => leg.active.has(index))
  if (active.length < legs.length) return !matrix.isCoveredBy(active, false)
  return !matrix.isCoveredBy(legs, false) && buildsAndTests(read).every(({ role }) => /check|generator/.test(role))
}

/** The old jobs' own steps, and for whatever they leave open the usual ones. `jobs` start with the main one. */
export function setUpSteps(
  jobs: readonly ReadJob[],
  copied: readonly ReadJob[],
  toolchains: readonly Toolchain[],
  repository: Repository,
  choices: Choices,
): Pick<WorkflowParts, 'steps' | 'lintOnly' | 'mainOnly' | 'testOnly' | 'matrix'> {
  const origins = carriedSteps(jobs)
  const carried = [...origins.keys()]
  const isCarried = (step: WorkflowStep): boolean =>
    carried.some(({ uses, run }) => (step.uses ? actionOf(uses) === actionOf(step.uses) : run === step.run))
  const usual = toolchains.flatMap(({ steps }) => steps).filter((step) => !isCarried(step))
  const isLinter = ({ uses, run }: WorkflowStep): boolean => /lint|clippy/.test(uses ?? run ?? '')
  // A toolchain comes before the commands that use it.
  const early = usual.filter((step) => step.uses && !isLinter(step))
  const late = usual.filter((step) => !early.includes(step))
  const ready = [...early, ...carried, ...rustInstalls(jobs), ...late].map(withoutCache)
  const linters = toolInstalls(repository, choices, ['formatter', 'linter'], ready)
  const steps = [...ready, ...linters, ...toolInstalls(repository, choices, ['build', 'tests'], ready)]
  const matrix = matrixOf(
    jobs.filter((job) => !copied.includes(job) && job.commands.some(runsOnGateToolchain)),
    steps,
  )
  const installsWhere = (holds: (origin: Origin) => boolean): WorkflowStep[] =>
    carried.filter((step) => (step.run || /install/.test(actionOf(step.uses))) && origins.get(step)?.every(holds))
  return {
    steps,
    matrix,
    lintOnly: [...late.filter(isLinter), ...linters, ...installsWhere(({ read }) => buildsAndTests(read).length === 0)],
    testOnly: installsWhere(
      ({ read }) => read !== jobs[0] && buildsAndTests(read).length === read.commands.filter(isTaken).length,
    ),
    mainOnly: matrix && installsWhere((origin) => isForMainLeg(origin, matrix)),
  }
}
