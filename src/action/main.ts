import { statSync } from 'node:fs'
import { annotationsOf } from '../github/annotations.js'
import { connect } from '../github/api.js'
import { verdictLine } from '../render/markdown.js'
import { renderText } from '../render/text.js'
import { errorReport } from '../types/checks/table.js'
import { InputError, messageOf } from '../types/input-error.js'
import { readSettings, withDefaults } from '../types/read-settings.js'
import type { Report } from '../types/report.js'
import { cancellation } from './cancellation.js'
import { readEvent } from './event.js'
import { readInputs } from './inputs.js'
import { readJob } from './job.js'
import { logAnnotations, logError, logText, logWarning } from './log.js'
import { writeOutputs, writeSummary } from './outputs.js'
import { createPublisher, markdownOptions, type Publisher, type Target } from './publisher.js'
import { gitSetting } from './range/remote.js'
import { runStep, type Step } from './run-step.js'

const LOOK_UP_MS = 10_000

/** In a container job the workspace belongs to another user, and git would refuse to read it. */
function trustWorkspace(workspace: string): void {
  const owner = statSync(workspace, { throwIfNoEntry: false })?.uid
  if (process.getuid && owner !== process.getuid()) Object.assign(process.env, gitSetting('safe.directory', workspace))
}

async function decide(step: Step): Promise<{ report: Report; target: Target; publisher?: Publisher }> {
  const { job, inputs, signal, connection } = step
  let publisher: Publisher | undefined
  let head = ''
  try {
    const event = await readEvent(process.env, connection?.(LOOK_UP_MS, signal))
    head = event.head
    publisher = connection && createPublisher(connection, event, job, signal, inputs.github_token)
    // At once, whatever the gate is still doing.
    signal.addEventListener('abort', () => publisher?.cancel())
    return { ...(await runStep(step, event, publisher)), publisher }
  } catch (error) {
    const problems = error instanceof InputError ? error.problems : [`vetgate failed unexpectedly: ${messageOf(error)}`]
    return { report: errorReport(problems), target: { ...inputs, head }, publisher }
  }
}

/** A runner's file that cannot be written changes the verdict no more than GitHub's API does. */
function attempt(what: string, write: () => void): void {
  try {
    write()
  } catch (error) {
    logWarning(`${what} could not be written: ${messageOf(error)}`)
  }
}

async function rerunOnly(step: Step): Promise<void> {
  try {
    await (await import('./rerun.js')).rerun(step, process.env)
    process.exitCode = 0
  } catch (error) {
    logError(messageOf(error))
    process.exitCode = error instanceof InputError ? 2 : 1
  }
}

export async function main(): Promise<void> {
  process.exitCode = 1
  const job = readJob(process.env)
  const given = readInputs(process.env, job.workspace)
  const inputs = withDefaults((await readSettings(given.values, 'input')).values)
  trustWorkspace(job.workspace)

  const signal = cancellation()
  const connection = inputs.github_token ? connect({ ...job, token: inputs.github_token }) : undefined
  const step: Step = { given, inputs, job, connection, signal }
  if (inputs.rerun) return rerunOnly(step)
  const { report, target, publisher } = await decide(step)
  attempt('The outputs', () => writeOutputs(report, job.temp))
  logText(renderText(report))
  if (signal.aborted) return logError('Cancelled before a verdict.')
  process.exitCode = report.errors?.length ? 2 : report.status === 'pass' ? 0 : 1

  const { warnings, annotations } = (await publisher?.publish(report, target)) ?? {
    warnings: [],
    annotations: annotationsOf(report.findings),
  }
  attempt('The job summary', () => writeSummary(report, { ...markdownOptions(job, target.name), warnings }))
  if (warnings.length > 0) logWarning(warnings.join('\n'))
  const paths = new Set(report.fixed.map(({ path }) => path))
  if (paths.size > 0)
    logWarning(`Fixed on the runner only, until a later step commits them: ${[...paths].slice(0, 50).join(', ')}`)
  logAnnotations(annotations)
  if (report.status === 'fail')
    logError([`${target.name}: ${verdictLine(report)}`, ...(report.errors ?? [])].join('\n'))
}
