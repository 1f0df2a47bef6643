// Why a command cannot be taken out of its job, to run on any machine that has the project.

import { stringsIn, tableOf } from '../../projects/documents.js'
import type { Tree } from '../../projects/language.js'
import { isFileCheck } from '../../types/check-names.js'
import { isInside } from '../../types/paths.js'
import { startsServer } from '../commands/roles.js'
import { toolVariables } from '../commands/variables.js'
import { checkOfDraft } from '../draft.js'
import { onlyReports } from './actions.js'
import type { CiJob } from './job.js'
import { firstElsewhere, type JobCommand, makesSomething, mayTest, type ReadJob } from './job-command.js'
import { unusualVersion } from './legs.js'
import { holdsSecret } from './steps.js'

const HOLDS_SECRET = 'It holds a secret.'
export const UNKNOWN_ACTION = 'vetgate does not know this action.'
export const CHANGES_MACHINE = 'It changes the machine, a database or git.'
export const ONLY_REPORTS = 'It uploads alerts or figures, and fails on none of them.'
export const MAY_PUBLISH = 'It may publish or deploy.'

/** More runs of one step than this are a job's work, and too much for a laptop. */
const MAX_VARIANTS = 6

const PUBLISHING_NAME =
  /^(?!.*(test|check|lint|build|dry|verify|smoke|label|\blocal(ly)?\b)).*(publish|deploy|release)/i
const MEASURING_NAME = /(^|[-_ ])(bench(marks?)?|perf(ormance)?|codspeed|asv)([-_ ]|$)/i
/** Such a command may be a check in its own right, where installing a package is not. */
const ACTS =
  /\bdocker(-compose| compose)? (run(?!.* (-d|--detach)\b)|build|buildx|exec)|migrat|\bsudo (-\S+ |\w+=\S* )*(\S*\/\S+|make|(ba)?sh|env|\S+ (test|run))\b/

const REWRITES_MANIFEST = /\bcargo .*(minimal-versions|(no|remove)-dev-deps|--rust-version|--version-range)/

export const isCheck = ({ role, line }: JobCommand): boolean =>
  /^(tool|covered|check|generator|action|mixed|withheld|report)$/.test(role) || (role === 'machine' && ACTS.test(line))

/** Nothing at all is taken from such a command. */
export const isWithheld = ({ obstacle }: JobCommand): boolean => obstacle === HOLDS_SECRET || obstacle === MAY_PUBLISH

/** What the job's token may change, as GitHub names it. */
export function writePermissions({ definition, parent }: Pick<CiJob, 'definition' | 'parent'>): string[] {
  const granted = definition.permissions ?? parent.permissions
  if (stringsIn(granted).includes('write-all')) return ['contents']
  return Object.entries(tableOf(granted)).flatMap(([name, level]) => (level === 'write' ? name : []))
}

export const PUSHING = /^(contents|packages|pages|deployments)$/

export const mayPush = (job: Pick<CiJob, 'definition' | 'parent'>): boolean =>
  writePermissions(job).some((name) => PUSHING.test(name))

export const RUNNER_TARGET = 'x86_64-unknown-linux-gnu'

/** rustup's library for the target is all that it takes: nothing is run, and no linker for another system is needed. */
const needsOnlyTarget = (line: string): boolean =>
  /\bcargo (\+\S+ )?(hack )?(check|clippy|doc|build .*--target[= ]"?(wasm|thumb|\S+-none))/.test(line)

function buildsElsewhere(line: string): boolean {
  const target = /--target[= ]"?(\w+-\w+-\w[\w-]*|wasm)/.exec(line)?.[1]
  return /^cross /.test(line) || (!!target && target !== RUNNER_TARGET && !needsOnlyTarget(line))
}

/** A fresh install brings the usual packages back. */
const isUndone = ({ line }: JobCommand, later: readonly JobCommand[]): boolean =>
  /^(npm|pnpm|yarn|bun) /.test(line) && later.some((one) => /^npm ci\b|^rm .*node_modules/.test(one.line))

const inContainer = ({ definition }: CiJob): boolean => definition.container !== undefined

/** What only the run of a workflow has: an expression's value, or a variable that GitHub or an earlier step sets. */
function needsTheRun({ line, env }: JobCommand): boolean {
  const names = [...line.matchAll(/\$\{?(\w+)/g)].map(([, name = '']) => name)
  return names.some((name) => /^(GITHUB|RUNNER)_/.test(name) || /[$`]/.test(env[name] ?? ''))
}

function ofWideMatrix({ step }: JobCommand, all: readonly JobCommand[]): string | undefined {
  const ways = all
    .filter((one) => one.step.index === step.index)
    .map((one) => JSON.stringify([one.step.run, one.role === 'tool' || one.env]))
  return new Set(ways).size > MAX_VARIANTS ? `Its matrix runs it in more than ${MAX_VARIANTS} ways.` : undefined
}

/** A known formatter or linter runs on any toolchain. */
const isStatic = (command: JobCommand): boolean =>
  !mayTest(command) && command.uses.some(({ draft }) => isFileCheck(checkOfDraft(draft)))

/** Such as `tox -e oldest` in the leg with the oldest Python. */
function needsItsToolchain(command: JobCommand, all: readonly JobCommand[]): boolean {
  const first = !isStatic(command) && firstElsewhere(command, all)
  const keyOf = ({ line, folder, env }: JobCommand): string => JSON.stringify([line, folder, toolVariables(env)])
  return !!first && !all.some((one) => one.leg === first.leg && keyOf(one) === keyOf(command))
}

/** Such as `javac -source 8` in a job of Java 8, where other jobs have a later one. */
function namesOlderToolchain(command: JobCommand, jobs: readonly ReadJob[]): boolean {
  const { line, leg } = command
  const words = line.split(/[^\d.]+/)
  const hasLater = (key: string, version: string): boolean =>
    jobs.some(({ commands }) =>
      commands.some(
        ({ leg: { versions } }) => (versions[key] ?? '').localeCompare(version, 'en', { numeric: true }) > 0,
      ),
    )
  return (
    isCheck(command) &&
    !isStatic(command) &&
    Object.entries(leg.versions).some(([key, one]) => /^\d/.test(one) && words.includes(one) && hasLater(key, one))
  )
}

export function obstacleFinder(jobs: readonly ReadJob[], tree: Tree) {
  // Where no job tests on plain Linux, another system or a container is simply where this project runs.
  const hasPlainJob = jobs.some(
    ({ job, commands }) =>
      !inContainer(job) &&
      commands.some(
        (one) =>
          one.leg.system === 'Linux' &&
          mayTest(one) &&
          /test|spec|check|rake|verify|tox|gradle|mvn/.test(one.line + job.id),
      ),
  )

  function ofPlace(job: CiJob, { leg, folder, line, toolchain }: JobCommand): string | undefined {
    const version = toolchain ? undefined : unusualVersion(leg)
    if (version) return `It runs on the toolchain ${version}.`
    if (/\bcargo (\+\S+ )?(miri|fuzz run)\b/.test(line)) return 'It is too slow for a task.'
    if (REWRITES_MANIFEST.test(line)) return 'It rewrites the manifest or the lockfile, or installs a toolchain.'
    if (buildsElsewhere(line)) return 'It builds for another platform.'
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
    if (step.isUncertain || /^exit [1-9]/.test(command.line))
      return 'Whether it runs depends on the run of the workflow.'
    if (earlier.some((one) => startsServer(one.line))) return 'It needs a server that its job starts.'
    return ofWideMatrix(command, all)
  }

  return (job: CiJob, command: JobCommand, all: readonly JobCommand[]): string | undefined => {
    const { role, step, leg } = command
    if (role === 'action' && onlyReports(step)) return ONLY_REPORTS
    if (step.holdsSecret || (role === 'action' && mayPush(job) && holdsSecret(step.definition))) return HOLDS_SECRET
    const isNamedSo = PUBLISHING_NAME.test(job.id) || PUBLISHING_NAME.test(`${job.id} ${job.definition.name ?? ''}`)
    if (
      job.definition.environment !== undefined ||
      // A known tool publishes nothing, whatever its job is called.
      (isNamedSo && role !== 'tool') ||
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
    if (isCheck(command) && needsItsToolchain(command, all)) return 'Its matrix runs it so on another toolchain only.'
    if (namesOlderToolchain(command, jobs)) return 'It names the version of its toolchain.'
    if (mayTest(command) && earlier.some((one) => one.role === 'mixed' && makesSomething(one)))
      return 'It needs what an earlier step makes, and that step also changes the machine, a database or git.'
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
