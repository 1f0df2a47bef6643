// A fixer writes in place, so one that fails may leave half a file, often with the exit status of any other problem.
import { isDiskFull } from '../../system/files.js'
import type { ProcessResult } from '../../system/process.js'
import type { Task } from '../../types/task.js'
import { type Attempt, type AttemptOutcome, hasEnded, incomplete } from '../attempt-outcome.js'
import type { Rewrite } from '../rewrite.js'

const UNWRITABLE = /no space left on device|disk quota exceeded|not enough space on the disk|read-only file system/i
/** What Python, Go, Rust, the JVM, .NET, Node, Ruby, PHP and the shell print when a program dies. */
const CRASH =
  /^(Traceback \(most recent call last\)|goroutine \d+ \[running\]|thread '.*' .*panicked at|Exception in thread "|Unhandled exception\.|Node\.js v\d+\.|FATAL ERROR: |\s+from \S+:\d+:in |PHP Fatal error: +(Uncaught|Allowed memory))|Segmentation fault|\(core dumped\)/m
/** A shell's status for a command that a signal ended. */
const SIGNALLED = { from: 129, to: 159 }

/** Why a command that may have rewritten files cannot be trusted, by how it ended. */
export function crashOf({ name }: Task, { code, tail }: ProcessResult, cwd: string): AttemptOutcome | undefined {
  const cause = isDiskFull(cwd) ? 'the disk is full' : code !== 0 && UNWRITABLE.exec(tail)?.[0].toLowerCase()
  if (cause) return incomplete(`${name} could not write (${cause}), so no fix of it is kept.`)
  const hasCrashed = code && (CRASH.test(tail) || (code >= SIGNALLED.from && code <= SIGNALLED.to))
  return hasCrashed ? incomplete(`${name} crashed, so no fix of it is kept. See its last lines.`, true) : undefined
}

const lettersOf = (text: string | null): string => (text ?? '').replace(/[^\w\x80-\xff]+/g, '').toLowerCase()

/** A formatter may reorder a file and drop some of it, but then the file's last words are still somewhere. */
function lostItsEnd({ before, after }: Rewrite): boolean {
  const [was, is] = [lettersOf(before), lettersOf(after)]
  return is.length < was.length && !is.includes(lettersOf(before?.match(/.*\w.*/g)?.at(-1) ?? ''))
}

/** As `crashOf`, by what it wrote. No fixer has a reason to remove a file, or to fail and leave less than it found. */
export function cutShort(task: Task, tried: Attempt, rewrites: readonly Rewrite[]): AttemptOutcome | undefined {
  if (task.generates || !hasEnded(tried)) return undefined
  const isUnexplained = tried.outcome.type === 'failed' && task.line !== undefined && !task.canFix
  const losesText = task.check === 'formatter' || isUnexplained ? lostItsEnd : () => false
  const damaged = rewrites.find(
    (one) => one.after === null || (tried.code !== 0 && (losesText(one) || (one.after === '' && tried.code !== 1))),
  )
  return (
    damaged && incomplete(`${task.name} left ${damaged.path} cut short, so no fix of it is kept. See its last lines.`)
  )
}
