import type { Host } from '../types/host.js'
import type { Report } from '../types/report.js'
import { interruptible } from './interrupt.js'
import type { CommandResult, Invocation } from './invocation.js'
import { progressView } from './progress.js'
import { reportOutcome, screenFor } from './report-outcome.js'
import { isAttended } from './terminal.js'

/** Runs the gate with progress on standard error, and with questions where someone can answer them. */
export function hosted(invocation: Invocation, gate: (host: Host) => Promise<Report>): Promise<CommandResult> {
  const { stderr } = process
  return interruptible(async (signal) => {
    const view = progressView(stderr, invocation.verbose)
    const host: Host = { signal, progress: view.show }
    if (process.env.PRE_COMMIT_REMOTE_BRANCH) {
      const { pushedRange } = await import('./pushed-branch.js')
      const range = await pushedRange(process.cwd(), invocation.given.values.base as string | undefined)
      if (range) host.range = async () => range
    }
    if (invocation.request === undefined && isAttended()) {
      const { questionsFor } = await import('./questions.js')
      const screen = screenFor(invocation, stderr)
      host.questions = questionsFor({ input: process.stdin, output: stderr, screen, view, signal })
    }
    return reportOutcome(await gate(host).finally(view.hide), invocation)
  })
}
