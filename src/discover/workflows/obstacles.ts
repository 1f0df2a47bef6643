// Why a command cannot be taken out of its job, to run on any machine that has the project.
import type { Tree } from '../../projects/language.js'
import { isInside } from '../../types/paths.js'
import { startsServer } from '../commands/roles.js'
import type { CiJob } from './job.js'
import type { JobCommand, ReadJob } from './job-command.js'
import { unusualVersion } from './legs.js'

const HOLDS_SECRET = 'It holds a secret.'
export const UNKNOWN_ACTION = 'vetgate does not know this action.'
export const CHANGES_MACHINE = 'It changes the machine, a database or git.'
export const MAY_PUBLISH = 'It may publish or deploy.'

/** More runs of one step than this are a job's work, and too much for a laptop. */
const MAX_VARIANTS = 6

const PUBLISHING_NAME = /^(?!.*(test|check|lint|build|dry|verify)).*(publish|deploy|release)/i
const MEASURING_NAME = /(^|[-_ ])(bench(marks?)?|perf(ormance)?|codspeed|asv)([-_ ]|$)/i
/** Such a command may be a check in its own right, where installing a package is not. */
const ACTS =
  /\bdocker(-compose| compose)? (run(?!.* (-d|--detach)\b)|build|buildx|exec)|migrat|\bsudo (?!apt|-E apt|snap|rm|mv|cp|ln|install|mkdir)/

export const isCheck = ({ role, line }: JobCommand): boolean =>
  /^(tool|covered|check|generator|action|mixed|withheld|report)$/.test(role) || (role === 'machine' && ACTS.test(line))

/** Nothing at all is taken from such a command. */
export const isWithheld = ({ obstacle }: JobCommand): boolean => obstacle === HOLDS_SECRET || obstacle === MAY_PUBLISH

/** A fresh install brings the usual packages back. */
const isUndone = ({ line }: JobCommand, later: readonly JobCommand[]): boolean =>
  /^(npm|pnpm|yarn|bun) /.test(line) && later.some((one) => /^npm ci\b|^rm .*node_modules/.test(one.line))

const inContainer = ({ definition }: CiJob): boolean => definition.container !== undefined

/** What only the run of a workflow has: an expression's value, or a variable that GitHub or an earlier step sets. */
function needsTheRun({ line, env, leg }: JobCommand): boolean {
  const names = [...line.matchAll(/\$\{?(\w+)/g)].map(([, name = '']) => name)
  return names.some(
    (name) =>
      /^(GITHUB|RUNNER)_/.test(name) || /[$`]/.test(env[name] ?? '') || (leg.exported.has(name) && !(name in env)),
  )
}

function ofWideMatrix({ step }: JobCommand, all: readonly JobCommand[]): string | undefined {
  const ways = all
    .filter((one) => one.step.index === step.index)
    .map((one) => JSON.stringify([one.step.run, one.role === 'tool' || one.env]))
  return new Set(ways).size > MAX_VARIANTS ? `Its matrix runs it in more than ${MAX_VARIANTS} ways.` : undefined
}

export function obstacleFinder(jobs: readonly ReadJob[], tree: Tree) {
  const tests = ({ uses, role }: JobCommand): boolean =>
    role === 'covered' || role === 'check' || uses.some(({ draft }) => draft.tool.kind === 'test-runner')
  // Where no job tests on plain Linux, another system or a container is simply where this project runs.
  const hasPlainJob = jobs.some(
    ({ job, commands }) =>
      !inContainer(job) &&
      commands.some(
        (one) => one.leg.system === 'Linux' && tests(one) && /test|spec|check|rake|verify|tox/.test(one.line + job.id),
      ),
  )

  function ofPlace(job: CiJob, { leg, folder, line }: JobCommand): string | undefined {
    const version = unusualVersion(leg) ?? /^cargo \+(?!stable)(\S+)/.exec(line)?.[1]
    if (version) return `It runs on the toolchain ${version}.`
    if (/^cross |--target[= ]"?(\w+-\w+-\w|wasm)/.test(line)) return 'It builds for another platform.'
    if (hasPlainJob && leg.system !== 'Linux') return `It runs on ${leg.system}.`
    if (hasPlainJob && inContainer(job)) return 'It runs in a container.'
    const isAbsent = isInside(folder, '..') || folder.startsWith('/') || tree.below(folder).length === 0
    return isAbsent ? 'Its folder is not in the repository.' : undefined
  }

  function ofUnknownCheck(
    command: JobCommand,
    earlier: readonly JobCommand[],
    all: readonly JobCommand[],
  ): string | undefined {
    const { step } = command
    if (needsTheRun(command)) return 'It needs values that only a run of the workflow has.'
    if (step.isUncertain) return 'Whether it runs depends on the run of the workflow.'
    if (earlier.some((one) => startsServer(one.line))) return 'It needs a server that its job starts.'
    return ofWideMatrix(command, all)
  }

  return (job: CiJob, command: JobCommand, all: readonly JobCommand[]): string | undefined => {
    const { role, step, leg } = command
    if (step.holdsSecret) return HOLDS_SECRET
    const isNamedSo = [job.id, String(job.definition.name ?? '')].some((name) => PUBLISHING_NAME.test(name))
    if (
      job.definition.environment !== undefined ||
      isNamedSo ||
      role === 'withheld' ||
      (role !== 'tool' && PUBLISHING_NAME.test(step.name) && role !== 'covered')
    )
      return MAY_PUBLISH
    const own = all.filter((one) => one.leg === leg)
    const earlier = own.slice(0, own.indexOf(command))
    if (earlier.some((one, at) => one.role === 'variant' && !isUndone(one, earlier.slice(at))))
      return 'It runs after its job has changed the dependencies or the files.'
    const place = step.unreadable ?? ofPlace(job, command)
    if (place) return place
    if (MEASURING_NAME.test(job.id)) return 'Its job measures speed or size.'
    if (role === 'action') return UNKNOWN_ACTION
    if (role === 'mixed') return 'It also changes the machine, a database or git.'
    if (role === 'report') return 'It reads the coverage of an earlier step. See min_coverage.'
    const isLast =
      role === 'machine' &&
      isCheck(command) &&
      !own.slice(earlier.length + 1).some((one) => one.role !== 'machine' && isCheck(one) && !one.step.holdsSecret)
    if (isLast) return CHANGES_MACHINE
    if (role === 'tool' && leg !== all[0]?.leg) return ofWideMatrix(command, all)
    return /^(check|generator|setup)$/.test(role) ? ofUnknownCheck(command, earlier, all) : undefined
  }
}
