// Edits that leave a task in the config file and take its effect away. Later pull requests would run the edited task.
import type { Contribution } from '../../checks/run.js'
import { matcher } from '../../system/globs.js'
import { parseShell, type ShellCommand } from '../../system/shell-line.js'
import type { Snapshot } from '../../types/change.js'
import { noteOn } from '../../types/name-list.js'
import type { ConfigTask } from '../../types/task-settings.js'
import type { Configs } from './config-changes.js'
import { policyFinding } from './policy-finding.js'

const DOES_NOTHING = /^(true|:|echo|printf|exit 0)( |$)/
const IGNORES_FAILURE = /^[^\n]*\|\|\s*(true|:|exit 0|echo\b[^;&|\n]*)\s*$/

/** Several lines stop at the first failure, and so may these. */
const STOPS_EARLY = /\n|\bset +-\w*e|\berrexit\b|\bexit\b(?! 0)/

const doesNothing = ({ calls }: ShellCommand): boolean =>
  calls.length > 0 && calls.every((words) => DOES_NOTHING.test(words.join(' ')))

function cannotFail({ run, output, generates }: ConfigTask): boolean {
  const commands = parseShell(run)
  // A report or a changed file fails the task whatever its status is.
  if (output !== 'text' || generates) return commands.every(doesNothing)
  // Any other line has the status of its last `a && b` chain.
  const from = STOPS_EARLY.test(run.trim()) ? 0 : commands.findLastIndex(({ isChained }) => !isChained)
  return commands.slice(from).every((command) => doesNothing(command) || IGNORES_FAILURE.test(command.text))
}

const filesOf = ({ files }: ConfigTask, paths: readonly string[]): readonly string[] =>
  files ? paths.filter(matcher(files)) : paths

export async function judgeTaskChanges(files: Snapshot, { base, head }: Configs): Promise<Contribution> {
  if (head.problems.length > 0) return {}
  const paths = await files.paths()
  const now = head.values.tasks ?? {}
  const narrowed: string[] = []
  const findings = Object.entries(base.values.tasks ?? {}).flatMap(([name, before]) => {
    // A task that is gone is found when the base's plan is compared with the head's.
    const named = now[name]
    const successors = [...(named ? [named] : []), ...Object.values(now).filter(({ run }) => run === before.run)]
    const [after] = successors
    if (!after) return []
    const taken = new Set(successors.flatMap((task) => filesOf(task, paths)))
    const had = filesOf(before, paths)
    const lost = had.filter((path) => !taken.has(path))
    const how = [
      successors.every(cannotFail) && !cannotFail(before) && 'its command can no longer fail',
      had.length > 0 && taken.size === 0 && 'no file starts it any more',
      before.generates && !after.generates && after.run === before.run && 'it no longer fails on stale output',
    ].find(Boolean)
    if (!how && lost.length > 0) narrowed.push(name)
    if (!how) return []
    const message = `Check removed: this change edits the task ${name} so that ${how}.`
    const advice = 'Restore the task, or have the removal waived.'
    return policyFinding({ check: before.check, rule: 'check-removed', path: head.path, message, advice })
  })
  return { findings, notes: noteOn(narrowed, (names) => `After this change, fewer files start these tasks: ${names}.`) }
}
