import { hunksBetween } from '../../change/lines.js'
import type { RawFinding } from '../../types/finding.js'
import type { Task } from '../../types/task.js'
import { attempt } from '../attempt.js'
import type { TaskContext } from '../context.js'
import { contentOf, textsOf } from '../fixes/rewrites.js'
import { hasPassed } from '../parse-output.js'
import { findingOf, type Rewrite, resultOf, type TaskResult } from '../task-result.js'

function staleOutput(task: Task, rewrite: Rewrite): RawFinding {
  const { path, before, after } = rewrite
  const texts = textsOf(rewrite)
  const line = before ? hunksBetween(texts.before, texts.after)[0]?.oldStart : undefined
  const verb = before === null ? 'creates' : after === null ? 'removes' : 'changes'
  return {
    ...findingOf(task, {
      path,
      line,
      rule: 'stale-output',
      message: `${path} is out of date: ${task.name} ${verb} it.`,
    }),
    anchor: `${task.name} ${path}`,
    advice: 'Run `vetgate --fix`, or apply the suggested patch.',
  }
}

/** Runs a task that fails when it changes a file. What it writes is the patch, or with `fix: apply` stays. */
export async function runGenerator(context: TaskContext, task: Task): Promise<TaskResult> {
  const { root } = context.change
  const applies = context.settings.fix === 'apply'
  const { tried, written } = await context.guard.rewriting(
    { folder: '.', files: [] },
    () => attempt(context, task, { root }),
    (tried, rewritten, created) => {
      const paths = hasPassed(tried) ? [...rewritten, ...created] : []
      const written = paths.map((path) => ({ path, after: contentOf(root, path) }))
      return { result: { tried, written }, keep: applies ? paths : [] }
    },
  )
  const problems = tried.problems.map((problem) => findingOf(task, problem))
  if (applies) return { ...resultOf(task, tried, problems, 0), fixed: written.map(({ path }) => path) }
  const rewrites = written.map((one) => ({ ...one, before: contentOf(root, one.path) }))
  const findings = [...problems, ...rewrites.map((rewrite) => staleOutput(task, rewrite))]
  return { ...resultOf(task, tried, findings, 0), rewrites: context.settings.fix === 'suggest' ? rewrites : [] }
}
