import { type Problem, UNFORMATTED } from '../tools/tool.js'
import type { RawFinding } from '../types/finding.js'
import { hasBaseline, isChanged } from './baseline/base-side.js'
import { oldProblems } from './baseline/lint-baseline.js'
import { asExisting, formatFindings, wholeFileFinding } from './fixes/format-findings.js'
import { editsOf } from './fixes/format-lines.js'
import { leftAlone, rewritesOn } from './fixes/rewrites.js'
import { type InPlaceRun, runInPlace } from './in-place.js'
import type { Job, JobContext } from './job.js'
import { hasPassed, unlessHalted } from './parse-output.js'
import { pause } from './retry.js'
import { findingOf, type Rewrite, resultOf, type TaskResult } from './task-result.js'

const troubledFiles = (job: Job, problems: readonly { path?: string }[]): string[] => {
  const troubled = new Set(problems.map((problem) => problem.path))
  return job.files.filter((path) => troubled.has(path))
}

/** With `fix: apply`: fixes and checks again, until it is clean or fixing changes nothing. */
async function applyFixes(
  context: JobContext,
  job: Job,
  first: InPlaceRun,
): Promise<{ pass: InPlaceRun; retries: number; fixed: string[] }> {
  const { tool } = job.step
  const fixed = new Set(first.rewrites.map(({ path }) => path))
  let [pass, retries, waits] = [first, 0, 0]
  while (retries < context.settings.max_retries && !pass.stopped && !pass.incomplete) {
    const files = tool.fix ? troubledFiles(job, pass.problems) : []
    const fixer = files.length > 0 ? await runInPlace(context, { ...job, files }, true) : undefined
    if (fixer?.incomplete || fixer?.stopped)
      return { pass: { ...pass, ...fixer, problems: pass.problems }, retries, fixed: [...fixed] }
    const rewrites = [...pass.rewrites, ...(fixer?.rewrites ?? [])]
    // A format command is its own fixer, so its failure is tried again even when nothing changed.
    if (rewrites.length === 0 && !(job.check === 'formatter' && tool.line && !hasPassed(pass))) break
    if (retries > 0 || rewrites.length === 0) await pause(context, waits++)
    retries++
    pass = await runInPlace(context, job)
    for (const { path } of [...rewrites, ...pass.rewrites]) fixed.add(path)
  }
  return { pass, retries, fixed: [...fixed] }
}

/** Findings for files that differ from their formatted selves, and the text that would mend them. */
async function judgeLayout(
  context: JobContext,
  job: Job,
  pass: InPlaceRun,
): Promise<{ findings: RawFinding[]; rewrites: Rewrite[] }> {
  const { tool } = job.step
  const flagged = pass.problems.filter((problem) => problem.rule === UNFORMATTED && problem.path && !problem.warning)
  const untouched = context.settings.fix !== 'apply' || context.settings.max_retries === 0
  const inCopy = tool.fix && untouched && pass.rewrites.length === 0
  const rewrites = inCopy ? await rewritesOn(context, job, 'head', troubledFiles(job, flagged)) : pass.rewrites
  const [located, own] = [new Set(rewrites.map(({ path }) => path)), new Set(job.files)]
  // An unknown command answers for all that it names; a known formatter only for the files that it was given.
  const counts = (path = ''): boolean => !located.has(path) && (own.has(path) || tool.rewrites === true)
  const strays = hasBaseline(context) ? [] : pass.strays.map((path) => ({ path, rule: UNFORMATTED, message: '' }))
  const suspects = flagged.filter(({ path, suspected }) => suspected && counts(path))
  const cleared = new Set(await leftAlone(context, job, troubledFiles(job, suspects)))
  const unlocated = [
    ...flagged.filter(({ path = '' }) => counts(path) && !cleared.has(path)),
    ...(context.settings.fix === 'apply' ? [] : strays),
  ]
  return {
    findings: [
      ...(await formatFindings(context, job, rewrites)),
      ...unlocated.map((one) => wholeFileFinding(context, job, one)),
    ],
    rewrites,
  }
}

/** Gives each finding the part of the fixer's rewrite that covers its line. */
function withSuggestions(findings: readonly RawFinding[], rewrites: readonly Rewrite[]): RawFinding[] {
  const editsByPath = new Map(rewrites.map((rewrite) => [rewrite.path, editsOf(rewrite)]))
  return findings.map((finding) => {
    const { path = '', line = 0, origin } = finding
    const edit = editsByPath.get(path)?.find(({ start_line, end_line }) => line >= start_line && line <= end_line)
    if (!edit || origin !== 'new') return finding
    return { ...finding, suggestion: { start_line: edit.start_line, end_line: edit.end_line, lines: edit.lines } }
  })
}

async function judgeProblems(
  context: JobContext,
  job: Job,
  all: Problem[],
  halted: boolean | undefined,
): Promise<{ findings: RawFinding[]; rewrites: Rewrite[] }> {
  const { tool } = job.step
  const old = await oldProblems(context, job, { problems: all, halted })
  // A tool that reads a whole project finds its whole backlog. Only what is old in the changed files is worth a mention.
  const problems = all.filter((problem) => !old.has(problem) || isChanged(context.change, problem.path ?? ''))
  const findings = problems.map((problem) =>
    old.has(problem) ? asExisting(findingOf(job, problem)) : findingOf(job, problem),
  )
  if (context.settings.fix !== 'suggest' || !tool.fix || tool.slowFix) return { findings, rewrites: [] }
  const fresh = findings.filter(({ origin }) => origin === 'new')
  const rewrites = await rewritesOn(context, job, 'head', troubledFiles(job, fresh))
  return { findings: withSuggestions(findings, rewrites), rewrites }
}

/** Runs a formatter or a linter. */
export async function runFileCheck(context: JobContext, job: Job): Promise<TaskResult> {
  const first = await runInPlace(context, job)
  const { pass, retries, fixed } =
    context.settings.fix === 'apply' ? await applyFixes(context, job, first) : { pass: first, retries: 0, fixed: [] }
  if (pass.stopped) return { ...resultOf(job, pass, [], retries), fixed }

  const named = pass.problems.flatMap(({ path }) => path ?? [])
  const isExcluded = named.length > 0 ? await context.change.excludes([...new Set(named)]) : () => false
  const problems = pass.problems.filter(({ path }) => !path || !isExcluded(path))
  const layout = await judgeLayout(context, job, { ...pass, problems })
  const others = await judgeProblems(
    context,
    job,
    problems.filter(({ rule, path }) => rule !== UNFORMATTED || !path),
    pass.halted,
  )
  if (context.signal.aborted && problems.length > 0)
    return { ...resultOf(job, { ...pass, stopped: true }, [], retries), fixed }

  const findings = [...layout.findings, ...others.findings]
  const needsFix = new Set(findings.flatMap(({ path, origin }) => (origin === 'new' ? path : [])))
  const offered = new Map([...others.rewrites, ...layout.rewrites].map((rewrite) => [rewrite.path, rewrite]))
  const rewrites =
    context.settings.fix === 'suggest' ? [...offered.values()].filter(({ path }) => needsFix.has(path)) : []
  return { ...resultOf(job, unlessHalted(job, pass, findings), findings, retries), rewrites, fixed }
}
