// The systems and toolchain versions that the old workflows build and test on.
import { actionOf } from '../../discover/workflows/actions.js'
import { UNKNOWN } from '../../discover/workflows/expressions.js'
import type { Leg } from '../../discover/workflows/job.js'
import type { JobCommand, ReadJob } from '../../discover/workflows/job-command.js'
import { mainLegs } from '../../discover/workflows/legs.js'
import type { ToolCheck } from '../../types/check-names.js'
import { distinct, groupBy } from '../../types/lists.js'
import { runsOnGateToolchain } from './sort-jobs.js'
import { checkOfCommand } from './task-of-command.js'
import type { WorkflowStep } from './toolchains.js'

export interface Matrix {
  /** As it stands under `strategy`. */
  definition: Record<string, unknown>
  /** The names of its keys. */
  keys: readonly string[]
  systems: ReadonlySet<Leg['system']>
  /** An expression that is true in the most ordinary leg. */
  isMain: string
  /** Whether a step that ran in these legs of the old jobs belongs in all of its legs: on each system, and not just once. A known tool that ran on one old toolchain only belongs there too, so it runs in all. */
  isCoveredBy(legs: readonly Leg[], isTool: boolean): boolean
  /** Whether one of these legs of the old jobs is among those that run the check. */
  hasAny(legs: readonly Leg[], check: ToolCheck): boolean
  /** The step, with the matrix's version in place of its own. */
  withVersions(step: WorkflowStep): WorkflowStep
}

const runs = (check: ToolCheck, command: JobCommand, read: ReadJob): boolean =>
  runsOnGateToolchain(command) && checkOfCommand(command, read) === check

export const hasTests = (read: ReadJob): boolean => read.commands.some((command) => runs('tests', command, read))

/** A key such as `python` for `actions/setup-python python-version`. */
const keyOf = (version: string): string => {
  const [action = '', input = ''] = version.split(' ')
  return (
    input.replace(/[-_]?version$/, '') ||
    (/(\w+)\/action-setup|setup-(\w+)/.exec(action)?.slice(1).join('') ?? 'version')
  )
}

/** Lists of values where the legs are all their combinations, else the legs one by one. */
function definitionOf(legs: readonly Record<string, string>[], keys: readonly string[]): Matrix['definition'] {
  const axes = keys.map((key) => [key, distinct(legs.map((leg) => leg[key]))] as const)
  const combinations = axes.reduce((count, [, values]) => count * values.length, 1)
  return combinations === legs.length ? Object.fromEntries(axes) : { include: legs }
}

/** `jobs` start with the one whose set-up the gate has. Undefined when there is only one leg. */
export function matrixOf(jobs: readonly ReadJob[], steps: readonly WorkflowStep[]): Matrix | undefined {
  // Each toolchain has the version of the first job that sets it up, unless a leg gives another.
  const firstLegs = jobs.map(({ commands }) => commands.find(runsOnGateToolchain)?.leg.versions)
  const usual: Leg['versions'] = Object.assign({}, ...firstLegs, ...firstLegs.toReversed())
  const hasServices = jobs.some(({ job }) => job.definition.services || job.definition.container)
  const versions = Object.keys(usual).filter(
    (version) =>
      !usual[version]?.includes(UNKNOWN) && steps.some(({ uses }) => version.startsWith(`${actionOf(uses)} `)),
  )
  const placeOf = (leg: Leg): Record<string, string> => ({
    os: leg.runsOn.toLowerCase(),
    // Two actions may set up one toolchain.
    ...Object.fromEntries(
      [...groupBy(versions, keyOf)].map(([key, alike]) => [
        key,
        [leg.versions, usual].flatMap((given) => alike.map((version) => given[version])).find(Boolean) ?? '',
      ]),
    ),
  })
  const keyOfLeg = (leg: Leg): string => JSON.stringify(placeOf(leg))
  const isPossible = (leg: Leg): boolean =>
    /^\S+$/.test(leg.runsOn) && !keyOfLeg(leg).includes(UNKNOWN) && (leg.system === 'Linux' || !hasServices)
  const legsWith = (check: ToolCheck, own: readonly ReadJob[]): Leg[] =>
    own.flatMap((read) =>
      read.job.legs.filter(
        (leg) =>
          isPossible(leg) && read.commands.some((one) => leg.active.has(one.step.index) && runs(check, one, read)),
      ),
    )
  // A job with one leg is no matrix, unless it has a toolchain of its own, such as the oldest that is supported.
  const pinsVersion = ({
    job: {
      legs: [leg],
    },
  }: ReadJob): boolean => versions.some((one) => /^\d[\d.]*$/.test(leg?.versions[one] ?? ''))
  const varied = jobs.filter((read, at) => at === 0 || read.job.legs.length > 1 || pinsVersion(read))
  const tested = legsWith('tests', varied)
  const built = legsWith(
    'build',
    varied.filter((read) => read.commands.some((one) => one.role === 'tool') || read.job.legs.length > 1),
  )
  const legs = distinct([...tested, ...built], keyOfLeg).map((leg) => ({
    leg,
    row: { ...placeOf(leg), checks: tested.includes(leg) ? 'build, tests' : 'build' } as Record<string, string>,
  }))
  if (legs.length < 2) return undefined

  const keys = Object.keys(legs[0]?.row ?? {}).filter(
    (key) => key === 'os' || legs.some(({ row }) => row[key] !== legs[0]?.row[key]),
  )
  const rows = legs.map(({ row }) => Object.fromEntries(keys.map((key) => [key, row[key] ?? ''])))
  const mainLeg = mainLegs(tested.length > 0 ? tested : built)[0] as Leg
  const isOtherLeg = (old: Leg): boolean =>
    keyOfLeg(old) !== keyOfLeg(mainLeg) && legs.some(({ leg }) => keyOfLeg(leg) === keyOfLeg(old))
  return {
    definition: definitionOf(rows, keys),
    keys,
    systems: new Set(legs.map(({ leg }) => leg.system)),
    isMain: Object.entries(placeOf(mainLeg))
      .flatMap(([key, value]) => (keys.includes(key) ? `matrix.${key} == '${value.replaceAll("'", "''")}'` : []))
      .join(' && '),
    isCoveredBy: (old, isTool) =>
      (isTool && old.every(isOtherLeg)) ||
      (distinct(old, keyOfLeg).length > 1 && legs.every(({ leg }) => old.some(({ system }) => system === leg.system))),
    hasAny: (old, check) =>
      legs.some(({ leg, row }) => row.checks?.includes(check) && old.some((one) => keyOfLeg(one) === keyOfLeg(leg))),
    withVersions(step) {
      const own = versions.filter(
        (version) => version.startsWith(`${actionOf(step.uses)} `) && keys.includes(keyOf(version)),
      )
      if (own.length === 0) return step
      const inputs = Object.fromEntries(
        own.map((version) => [version.split(' ')[1], `\${{ matrix.${keyOf(version)} }}`]),
      )
      // Rust's action takes a toolchain as an input only in its `master` version.
      const uses = step.uses?.replace(/(?<=rust-toolchain@)(?!v\d|[0-9a-f]{40}).+/, 'master')
      return { ...step, uses, with: { ...step.with, ...inputs } }
    },
  }
}
