// The systems and toolchain versions that the old workflows build and test on.
import { actionOf } from '../../discover/workflows/actions.js'
import { UNKNOWN } from '../../discover/workflows/expressions.js'
import type { Leg } from '../../discover/workflows/job.js'
import type { JobCommand, ReadJob } from '../../discover/workflows/job-command.js'
import { distinct } from '../../types/lists.js'
import { isTaken } from './sort-jobs.js'
import type { WorkflowStep } from './toolchains.js'

export interface Matrix {
  /** As it stands under `strategy`. */
  definition: Record<string, unknown>
  /** The names of its keys. */
  keys: readonly string[]
  systems: ReadonlySet<Leg['system']>
  /** The step, with the matrix's version in place of its own. */
  withVersions(step: WorkflowStep): WorkflowStep
}

export const runsTests = (command: JobCommand): boolean =>
  isTaken(command) &&
  (command.uses.some(({ draft }) => draft.tool.kind === 'test-runner') ||
    (command.role !== 'tool' && /test|spec|\b(tox|nox|rake)$/.test(command.line)))

const builds = (command: JobCommand): boolean =>
  isTaken(command) && command.uses.some(({ draft }) => draft.tool.kind === 'build')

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
  const [main] = jobs.flatMap(({ commands }) => commands.filter(isTaken)).map(({ leg }) => leg)
  const hasServices = jobs.some(({ job }) => job.definition.services || job.definition.container)
  const versions = Object.keys(main?.versions ?? {}).filter((version) =>
    steps.some(({ uses }) => version.startsWith(`${actionOf(uses)} `)),
  )
  const all = jobs.flatMap(({ job, commands }) =>
    job.legs.flatMap((leg) => {
      const has = (test: (command: JobCommand) => boolean): boolean =>
        commands.some((one) => test(one) && leg.active.has(one.step.index))
      const values = Object.fromEntries(
        versions.map((version) => [keyOf(version), leg.versions[version] || main?.versions[version] || '']),
      )
      const row: Record<string, string> = {
        os: leg.runsOn,
        ...values,
        checks: has(runsTests) ? 'build, tests' : 'build',
      }
      const isPossible =
        /^\S+$/.test(leg.runsOn) && !JSON.stringify(row).includes(UNKNOWN) && (leg.system === 'Linux' || !hasServices)
      return isPossible && (has(runsTests) || has(builds)) ? { row, system: leg.system } : []
    }),
  )
  const place = ({ row }: (typeof all)[number]): string => JSON.stringify({ ...row, checks: undefined })
  const tested = new Set(all.filter(({ row }) => row.checks !== 'build').map(place))
  const legs = distinct(
    all.filter((leg) => leg.row.checks !== 'build' || !tested.has(place(leg))),
    place,
  )
  if (legs.length < 2) return undefined

  const keys = Object.keys(legs[0]?.row ?? {}).filter(
    (key) => key === 'os' || legs.some(({ row }) => row[key] !== legs[0]?.row[key]),
  )
  const rows = legs.map(({ row }) => Object.fromEntries(keys.map((key) => [key, row[key] ?? ''])))
  return {
    definition: definitionOf(rows, keys),
    keys,
    systems: new Set(legs.map(({ system }) => system)),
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
