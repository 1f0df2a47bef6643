import { hunksBetween } from '../../change/lines.js'
import type { RawFinding } from '../../types/finding.js'
import type { Task } from '../../types/task.js'
import { hasPassed } from '../attempt-outcome.js'
import { artifactsOf, type TaskContext } from '../context.js'
import { runInWorkTree } from '../fixes/in-work-tree.js'
import { asCommitted } from '../fixes/line-ends.js'
import { artifactTest } from '../guard/artifacts.js'
import { type Rewrite, textsOf } from '../rewrite.js'
import { findingOf, resultOf, type TaskResult } from '../task-result.js'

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

/**
 * Runs a task that fails when it changes a file. What it writes is the patch, or with `fix: apply` stays. It runs in
 * the work tree, since what a bundler writes depends on where its dependencies lie.
 */
export async function runGenerator(context: TaskContext, task: Task): Promise<TaskResult> {
  const { fix } = context.settings
  const { tried, written, kept } = await runInWorkTree(context, task, {
    keeps: (_, one) => fix === 'apply' && hasPassed(one),
  })
  const problems = tried.problems.map((problem) => findingOf(task, problem))
  if (fix === 'apply' || !hasPassed(tried))
    return { ...resultOf(task, tried, problems, 0), fixed: kept.map(({ path }) => path) }

  const isArtifact = artifactTest(new Set(artifactsOf(context, task)), context.change.checkout)
  // With core.autocrlf, git would see no change in a file that only lost its CRs.
  const converted = new Map(
    (
      await asCommitted(
        context.change,
        written.map(({ path }) => path),
      )
    ).map(({ path, content }) => [path, content.toString('latin1')]),
  )
  const stale = written
    .map((one) => ({ ...one, before: converted.get(one.path) ?? one.before }))
    .filter(({ path, before, after }) => before !== after && !(before === null && isArtifact(path)))
  const findings = [...problems, ...stale.map((rewrite) => staleOutput(task, rewrite))]
  return { ...resultOf(task, tried, findings, 0), rewrites: fix === 'suggest' ? stale : [] }
}
