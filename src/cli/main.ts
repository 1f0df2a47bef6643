import { errorReport } from '../types/checks/table.js'
import { InputError, messageOf } from '../types/input-error.js'
import { VERSION } from '../types/version.js'
import { readArguments } from './arguments.js'
import type { CommandName, CommandResult, Invocation } from './invocation.js'
import { reportOutcome } from './report-outcome.js'
import { screenOf, write } from './terminal.js'

const LOADERS: Record<
  Exclude<CommandName, 'hook'>,
  () => Promise<{ run(invocation: Invocation): Promise<CommandResult> }>
> = {
  gate: () => import('./commands/gate.js'),
  init: () => import('./commands/init.js'),
  plan: () => import('./commands/plan.js'),
  scan: () => import('./commands/scan.js'),
  merge: () => import('./commands/merge.js'),
  verify: () => import('./commands/verify.js'),
  'validate-research': () => import('./commands/validate-research.js'),
  unblock: () => import('./commands/unblock.js'),
}

async function perform(invocation: Invocation): Promise<CommandResult> {
  if (invocation.version) return { code: 0, stdout: `${VERSION}\n` }
  if (invocation.help)
    return { code: 0, stdout: (await import('./help.js')).helpText(invocation.command, screenOf(process.stdout)) }
  if (invocation.command === 'hook') return (await import('./hook/main.js')).answerAgent(process.argv.slice(2))
  if (invocation.command === 'init' && invocation.agent !== undefined)
    return (await import('./hook/install.js')).installHook(invocation, invocation.agent)
  return (await LOADERS[invocation.command]()).run(invocation)
}

function problemsOf(error: unknown): readonly string[] {
  if (error instanceof InputError) return error.problems
  if (process.env.VETGATE_DEBUG && error instanceof Error && error.stack) return [error.stack]
  return [`vetgate could not finish: ${messageOf(error)}\nTo see where, run again with VETGATE_DEBUG=1.`]
}

export async function main(): Promise<void> {
  // A reader that goes away must not end the process while a formatter has files rewritten.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})

  const invocation = await readArguments(process.argv.slice(2))
  const crashed = new Promise<never>((_, reject) => {
    process.on('uncaughtException', reject)
    process.on('beforeExit', () => reject(new Error('it stopped with work unfinished')))
  })
  const { code, stdout, stderr } = await Promise.race([perform(invocation), crashed]).catch((error: unknown) =>
    reportOutcome(errorReport(problemsOf(error)), invocation),
  )

  const failure = await write(process.stdout, stdout)
  await write(process.stderr, failure ? `The result could not be written: ${failure.message}\n` : (stderr ?? ''))
  process.exit(failure ? 2 : code)
}
