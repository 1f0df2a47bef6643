// What a command means in its job, where later commands see what it did.
import type { Tree } from '../../projects/language.js'
import { within } from '../../types/paths.js'
import { UNKNOWN } from './expressions.js'
import { SUMS_UP_JOBS } from './job.js'
import { type JobCommand, NAMED_AS_CHECK } from './job-command.js'

const NAMED_AS_SET_UP = /^(install|set ?up|prepare|configure|initiali[sz]e|download|start|warm)\b(?!.*(\band\b|&))/i
const WRITES_FILE = /^(?:echo|printf|cat) [^|]*[^2&>]>>? *([\w.][\w./-]*)$/m
const MOVES_FILE = /^(?:sudo )?(?:cp|mv|ln|chmod|tar|unzip|install)(?: [-+]\S+| \d+)* ([\w.][^\s$]*)/

const isChecking = ({ role }: JobCommand): boolean => /^(tool|covered|check|mixed)$/.test(role)

const isUnknown = ({ role }: JobCommand): boolean => role === 'check'

function roleOf(command: JobCommand, all: readonly JobCommand[], tree: Tree): JobCommand['role'] {
  const [earlier, later] = [all.slice(0, all.indexOf(command)), all.slice(all.indexOf(command))]
  const { role, line, folder, step } = command
  const checks = role === 'tool' || (/^(check|mixed)$/.test(role) && NAMED_AS_CHECK.test(step.name))
  const { run, env, if: condition } = step.definition
  // The gate's last job does that.
  if (role !== 'tool' && SUMS_UP_JOBS.test(JSON.stringify([run, env, role === 'filter' && condition]))) return 'idle'
  // It hands values on to later steps.
  if (/GITHUB_(ENV|PATH)/.test(line) && !checks) return 'machine'
  if (/GITHUB_OUTPUT/.test(role === 'check' && !NAMED_AS_CHECK.test(line) ? (step.run ?? '') : line) && !checks)
    return 'idle'

  const isTracked = (word: string): boolean =>
    tree.has(within(folder, word)) || tree.below(within(folder, word)).length > 0
  const written = role === 'idle' ? WRITES_FILE.exec(line)?.[1] : undefined
  if (written) return isTracked(written) ? 'variant' : 'files'
  // What a build made is not there yet when the steps before the gate run.
  const moved = MOVES_FILE.exec(line)?.[1]
  const followsBuild = earlier.some((one) => isChecking(one) && /\b(build|compile|package|pack)\b/.test(one.line))
  if (moved && followsBuild && !isTracked(moved)) return 'variant'
  const isSetUp =
    /^(check|mixed)$/.test(role) &&
    command.uses.length === 0 &&
    NAMED_AS_SET_UP.test(step.name) &&
    !/\b(tests?|checks?|lint)$/i.test(step.name) &&
    !line.includes(UNKNOWN) &&
    later.some((one) => one.step !== step && isChecking(one) && !one.step.holdsSecret)
  if (isSetUp && !followsBuild) return 'machine'
  if (role !== 'files') return role === 'filter' ? 'check' : role
  const editsProject = /\bsed\b/.test(line) || (/^(rm|mv) /.test(line) && line.split(' ').slice(1).some(isTracked))
  return editsProject ? 'variant' : role
}

/** A step that downloads a server and starts it is one piece of set-up, though vetgate does not know the server. */
function withWholeSetUps(commands: readonly JobCommand[]): JobCommand[] {
  return commands.flatMap((command) => {
    const { step } = command
    const own = commands.filter((one) => one.step === step)
    const isSetUp =
      own.some(({ role, line }) => role === 'machine' && /\b(curl|wget|docker|systemctl|service) /.test(line)) &&
      own.some(isChecking) &&
      own.every((one) => !isChecking(one) || (one.role === 'check' && !NAMED_AS_CHECK.test(one.line + step.name))) &&
      /\b(start|launch|set ?up|install|wait|until|sleep)\b/i.test(`${step.name} ${step.run}`) &&
      commands.slice(commands.indexOf(command)).some((one) => one.step !== step && isChecking(one))
    if (!isSetUp) return command
    const whole = { line: step.run?.trim() ?? '', folder: step.folder, env: step.env }
    return command === own[0] ? { ...command, ...whole, role: 'machine' } : []
  })
}

/** A threshold on coverage can be checked anywhere, in one line with the command that runs the tests. */
function withCoverageRuns(commands: readonly JobCommand[]): JobCommand[] {
  const report = commands.find(({ role }) => role === 'report')
  const [run, ...others] = commands
    .slice(0, report ? commands.indexOf(report) : 0)
    .filter((one) => isChecking(one) && /\bcoverage run |\b(nyc|c8|(py)?test)\b/.test(one.line))
  if (!report || !run || others.length > 0 || run.folder !== report.folder || run.role === 'mixed') return [...commands]
  const both: JobCommand = { ...run, line: `${run.line} && ${report.line}`, role: 'check', step: report.step }
  return commands.flatMap((one) => (one === report ? both : one === run && run.role === 'check' ? [] : one))
}

/** Unknown commands of one step stay together after one that starts a program, which ends with its task. */
function withWholeSequences(commands: readonly JobCommand[]): JobCommand[] {
  const joined: JobCommand[] = []
  for (const one of commands) {
    const last = joined.at(-1)
    const goesOn = last?.step === one.step && last.folder === one.folder && [last, one].every(isUnknown)
    if (goesOn && /\b(start|serve|up)\b/.test(last.line))
      joined.splice(-1, 1, { ...last, line: `${last.line} && ${one.line}` })
    else joined.push(one)
  }
  return joined
}

/** One leg's commands, with the roles that their neighbours give them. */
export function withRolesInJob(commands: readonly JobCommand[], tree: Tree): JobCommand[] {
  const placed = commands.map((one) => ({ ...one, role: roleOf(one, commands, tree) }))
  return withWholeSequences(withCoverageRuns(withWholeSetUps(placed)))
}
