// The gate's job has one set of services and of the variables that point to them. Tests that need another stay behind.
import { isDeepStrictEqual } from 'node:util'
import { tableOf } from '../../projects/documents.js'
import { startsServer } from '../commands/roles.js'
import { jobVariables } from '../commands/variables.js'
import { actionOf, SERVICE } from './actions.js'
import { contextsOf, interpolate } from './expressions.js'
import { earlierInLeg, type JobCommand, mayTest, type ReadJob } from './job-command.js'
import { runsAllTests } from './partial-runs.js'

const OTHER_SERVICES = 'It needs other services, or other variables for them, than the tests that the gate runs.'

interface Needs {
  services: string[]
  variables: Record<string, string>
}

const SERVER =
  /\b(docker(-compose| compose)? (\S+ )*?(up|run)|(service|systemctl) .*\bstart|\w+-server|\w+[.:-](start|up))\b/

const isServer = ({ role, line, step }: JobCommand): boolean =>
  role === 'machine' && (step.uses ? SERVICE.test(actionOf(step.uses)) : startsServer(line) || SERVER.test(line))

function needsOf({ job, commands }: ReadJob, command: JobCommand): Needs {
  const { leg, env } = command
  const servers = earlierInLeg(command, commands).filter(isServer)
  const services = Object.entries(tableOf(job.definition.services)).map(([name, one]) => {
    const { image, env: settings, ports } = tableOf(one)
    return interpolate(JSON.stringify([name, image ?? one, settings, ports]), contextsOf({ matrix: leg.matrix }))
  })
  return { services: [...services, ...servers.map(({ line }) => line)], variables: jobVariables(env) }
}

const differ = (a: Needs, b: Needs): boolean =>
  (b.services.length > 0 && a.services.some((one) => !b.services.includes(one))) ||
  Object.entries(a.variables).some(([name, value]) => (b.variables[name] ?? value) !== value)

/** The jobs, with an obstacle for each run of tests that cannot share a job with those that come before it. */
export function withOneSetOfServices(jobs: readonly ReadJob[]): ReadJob[] {
  const runs = jobs
    .flatMap((read) =>
      read.commands.flatMap((command) =>
        mayTest(command) && !command.obstacle ? { command, needs: needsOf(read, command) } : [],
      ),
    )
    // A whole suite comes first, and then one that also runs on a laptop.
    .toSorted(
      (a, b) =>
        Number(runsAllTests(b.command)) - Number(runsAllTests(a.command)) ||
        Math.sign(a.needs.services.length) - Math.sign(b.needs.services.length),
    )
  const shared: typeof runs = []
  const apart = new Set<JobCommand>()
  for (const { command, needs } of runs) {
    const clashes = shared.some((other) =>
      other.command.line === command.line && other.command.folder === command.folder
        ? !isDeepStrictEqual(needs, other.needs)
        : differ(needs, other.needs),
    )
    if (clashes) apart.add(command)
    else shared.push({ command, needs })
  }
  return jobs.map(({ job, commands }) => ({
    job,
    commands: commands.map((one) => (apart.has(one) ? { ...one, obstacle: OTHER_SERVICES } : one)),
  }))
}
