// The gate's matrix has systems and toolchain versions only. A job's may also vary its services or its dependencies.
import { actionOf, isSetUp } from '../../discover/workflows/actions.js'
import { contextsOf, interpolate, UNKNOWN } from '../../discover/workflows/expressions.js'
import type { Leg } from '../../discover/workflows/job.js'
import { firstElsewhere, type JobCommand, type ReadJob } from '../../discover/workflows/job-command.js'
import { placeOf } from '../../discover/workflows/legs.js'
import { isCheck } from '../../discover/workflows/obstacles.js'
import { distinct, groupBy } from '../../types/lists.js'
import { checkOfCommand } from './task-of-command.js'

/** Variables by which a Gemfile, Composer or uv picks other dependencies. */
const PICKS_DEPENDENCIES = /^(BUNDLE_(GEMFILE|WITH\w*)|UV_RESOLUTION|SYMFONY_REQUIRE)$/
const ASKS_FOR_VERSION = /^(?!(CI_)?RUBY)\w+_VERSION$|^(rails|rack|DB|DATABASE)$/i

/** On Windows a task runs in cmd.exe, which knows none of this. */
const NEEDS_SH = /^(\w+=|\.?\w*\/|bash )|['$`;\n]/

/** Whether legs of one system and toolchain are prepared in different ways, or only a run can tell what the legs are. */
export function variesItsSetUp({ job, commands }: ReadJob): boolean {
  const isOpen = (leg: Leg): boolean => placeOf(leg).includes(UNKNOWN)
  const needsOwnVersion = ({ matrix, versions }: Leg): boolean =>
    matrix === undefined ||
    /msrv|min(imum)?[-_]|oldest/i.test(job.id) ||
    Object.keys(versions).join().includes(' toolchain')
  if (job.legs.some((leg) => needsOwnVersion(leg) && isOpen(leg)))
    return commands.some((one) => /build|tests/.test(checkOfCommand(one, { job, commands })) && isCheck(one))

  // Such as `tox -f py${{ matrix.python }}`, which no one task can say.
  const namesItsVersion = ({ role, line, leg }: JobCommand): boolean =>
    role === 'check' &&
    Object.entries(leg.versions).some(
      ([key, version]) =>
        /\d\.\d/.test(version) && line.includes(version) && job.legs.some(({ versions }) => versions[key] !== version),
    )
  if (commands.some(namesItsVersion)) return true

  const isPreparing = ({ role }: JobCommand): boolean => /^(install|machine)$/.test(role)
  // Such as another version of a framework, for an older toolchain.
  if (commands.some((one) => isPreparing(one) && firstElsewhere(one, commands))) return true
  const isOnWindows = ({ step }: JobCommand): boolean =>
    job.legs.some(({ system, active }) => system === 'Windows' && active.has(step.index))
  if (commands.some((one) => one.role === 'check' && NEEDS_SH.test(one.line) && isOnWindows(one))) return true

  const preparing = new Set(commands.filter(isPreparing).map(({ step }) => step.definition))
  const setUpOf = ({ matrix, steps, versions }: Leg): string => {
    const hasBundler = Object.keys(versions).some((key) => key.startsWith('ruby/'))
    const picks = (name: string): boolean =>
      PICKS_DEPENDENCIES.test(name) || (hasBundler && ASKS_FOR_VERSION.test(name))
    const own = steps.filter(({ definition, uses }) => (uses ? isSetUp(actionOf(uses)) : preparing.has(definition)))
    const inputs = (given: Record<string, string>) =>
      Object.entries(given).filter(([name]) => !/cache|key|^(target|component)s?$/.test(name))
    return JSON.stringify([
      interpolate(JSON.stringify([job.definition.services, job.definition.container]), contextsOf({ matrix })),
      own.map((step) => [
        step.run,
        inputs(step.with),
        Object.entries(step.env).filter(([name]) => picks(name) || step.run?.includes(name)),
      ]),
    ])
  }
  const read = job.legs.filter(({ steps }) => steps.length > 0)
  const alike = groupBy(read, placeOf)
  return [...alike.values()].some((legs) => distinct(legs, setUpOf).length > 1)
}
