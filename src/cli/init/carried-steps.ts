// What the old jobs did to their machine, as steps, services and variables of the gate's job.
import { jobVariables } from '../../discover/commands/variables.js'
import { actionOf } from '../../discover/workflows/actions.js'
import { contextsOf, interpolate, UNKNOWN, WORKSPACE } from '../../discover/workflows/expressions.js'
import type { Definition } from '../../discover/workflows/job.js'
import { type JobCommand, mayTest, type ReadJob } from '../../discover/workflows/job-command.js'
import { holdsSecret } from '../../discover/workflows/steps.js'
import { tableOf } from '../../projects/documents.js'
import { distinct, groupBy } from '../../types/lists.js'
import { isRustInstall } from './rust-installs.js'
import { isCarried, isTaken, staysAStep } from './sort-jobs.js'
import type { WorkflowStep } from './toolchains.js'

/** These fail the job at its end when the gate, which installs only what a change affects, made no cache to save. */
const CACHE_INPUT = /^(cache(-dependency-(path|glob)|-suffix)?|enable-cache|prune-cache)$/
/** Such a command does not need the project's dependencies. */
const STANDS_ALONE =
  /^(sudo|apt|brew|docker|rustup|git|curl|wget|mkdir|cp|rm|chmod|echo|export|(python\S* -m )?pipx?\S* install|(go|cargo|gem|uv tool) install|npm (i|install) (-g|--global))/

const known = (values: Readonly<Record<string, string>>): Record<string, string> | undefined => {
  const entries = Object.entries(values).filter(([, value]) => !value.includes(UNKNOWN))
  const written = entries.map(([name, value]) => [name, value.replaceAll(WORKSPACE, '${{ github.workspace }}')])
  return entries.length > 0 ? Object.fromEntries(written) : undefined
}

const hasUnknownVersion = ({ step, leg }: JobCommand): boolean =>
  Object.entries(leg.versions).some(
    ([key, version]) => key.startsWith(`${actionOf(step.uses)} `) && version.includes(UNKNOWN),
  )

/** vetgate's own install leaves out lists such as the docs', which an unknown check may need. */
const NAMES_LISTS = /^(python\S* -m )?pip[\d.]* install .*(--group |-r |\[)/

/** A step of an old job. */
export interface Origin {
  read: ReadJob
  index: number
}

function actionStep({ step }: JobCommand): WorkflowStep {
  const inputs = Object.entries(step.with).filter(([name, value]) => value !== '' && !CACHE_INPUT.test(name))
  return { uses: step.uses, with: known(Object.fromEntries(inputs)) }
}

/** The commands of one old step that run in one folder. */
function stepOf(commands: readonly JobCommand[]): WorkflowStep[] {
  const [first] = commands
  if (!first) return []
  const { step, folder, env } = first
  // Without its version the action may not start, so another job's step or the usual one serves.
  if (step.uses) return hasUnknownVersion(first) ? [] : [actionStep(first)]
  const run = commands.map(({ line }) => line).join('\n')
  const used = Object.entries(env).filter(([name]) => name in tableOf(step.definition.env) || run.includes(name))
  // A condition on the repository or the event means the same in any job.
  const condition = String(step.definition.if ?? '')
  const isKept =
    step.isUncertain && /\bgithub\./.test(condition) && !/\b(steps|needs|matrix|inputs|env)\./.test(condition)
  return [
    {
      if: isKept ? condition : undefined,
      run,
      'working-directory': folder === '.' ? undefined : folder,
      env: known(Object.fromEntries(used)),
    },
  ]
}

/** The set-up of one job's most ordinary leg, up to its last check. */
function stepsOfJob(read: ReadJob): (Origin & { step: WorkflowStep })[] {
  const leg = read.commands.find(isTaken)?.leg
  const own = read.commands.filter((one) => one.leg === leg)
  const isStep = (one: JobCommand): boolean =>
    /^(machine|files)$/.test(one.role) && !one.obstacle && !one.line.includes(UNKNOWN) && !isRustInstall(one, read)
  const before = own.slice(
    0,
    own.findLastIndex((one) => isCarried(one, read)),
  )
  const hasOwnCheck = own.some((one) => one.role === 'check' && isCarried(one, read))
  const needsInstall = (at: number): boolean =>
    (hasOwnCheck && NAMES_LISTS.test(own[at]?.line ?? '')) ||
    before.slice(at).some((one) => isStep(one) && !one.step.uses && !STANDS_ALONE.test(one.line))
  const kept = own.filter(
    (one, at) =>
      staysAStep(one, read) ||
      (at < before.length && (isStep(one) || (one.role === 'install' && !one.obstacle && needsInstall(at)))),
  )
  return [...groupBy(kept, ({ step }) => step)].flatMap(([{ index }, commands]) =>
    [...groupBy(commands, ({ folder }) => folder).values()].flatMap(stepOf).map((step) => ({ step, read, index })),
  )
}

/** Inputs that list what to install besides the toolchain itself. */
const EXTRAS = ['tools', 'extensions', 'components']

/** Of several jobs that set up one toolchain, the first gives the version, and each gives its extras. */
export function carriedSteps(jobs: readonly ReadJob[]): Map<WorkflowStep, Origin[]> {
  const keyOf = ({ step }: { step: WorkflowStep }): string =>
    /setup|toolchain/.test(actionOf(step.uses))
      ? actionOf(step.uses)
      : JSON.stringify(step).replace(/python3? -m (?=pip)/g, '')
  const merged = [...groupBy(jobs.flatMap(stepsOfJob), keyOf).values()].map((origins): [WorkflowStep, Origin[]] => {
    const alike = origins.map(({ step }) => step)
    const extras = EXTRAS.flatMap((input) => {
      const names = distinct(alike.flatMap((step) => String(step.with?.[input] ?? '').split(/\s*,\s*/)).filter(Boolean))
      return names.length > 0 ? [[input, names.join(', ')]] : []
    })
    const inputs = extras.length > 0 && { with: { ...alike[0]?.with, ...Object.fromEntries(extras) } }
    return [{ ...alike[0], ...inputs }, origins]
  })
  return new Map(merged)
}

export interface Surroundings {
  services?: Definition
  container?: unknown
  /** For the whole job. */
  env?: Record<string, string>
  /** For the gate's step alone: only a step can ask for a service's port. */
  stepEnv?: Record<string, string>
}

export function surroundingsOf(jobs: readonly ReadJob[]): Surroundings {
  const parts = jobs.toReversed().map(({ job, commands }) => {
    const taken = commands.filter(isTaken)
    const contexts = contextsOf({ matrix: taken[0]?.leg.matrix })
    const filled = (value: unknown): unknown =>
      holdsSecret(value)
        ? undefined
        : JSON.parse(JSON.stringify(value ?? null), (_, one) =>
            typeof one === 'string' ? interpolate(one, contexts) : one,
          )
    const raw = taken.flatMap(({ step }) => Object.entries(tableOf(step.definition.env)))
    return {
      services: Object.entries(
        tableOf(taken.some((one) => mayTest(one) || one.role === 'generator') && job.definition.services),
      ).flatMap(([name, one]) => (filled(one) ? [[name, filled(one)]] : [])),
      container: filled(job.definition.container) ?? undefined,
      env: taken.flatMap(({ env }) => Object.entries(jobVariables(env))),
      stepEnv: raw.filter(
        ([, value]) => /job\.services/.test(String(value)) && !/matrix\.|steps\./.test(String(value)),
      ),
    }
  })
  const merged = (key: 'services' | 'env' | 'stepEnv') => {
    const entries = parts.flatMap((part): unknown[][] => part[key])
    return entries.length > 0 ? Object.fromEntries(entries) : undefined
  }
  return {
    services: merged('services'),
    container: parts.at(-1)?.container,
    env: merged('env'),
    stepEnv: merged('stepEnv'),
  }
}
