import { type Problem, UNFORMATTED } from '../../tools/parsed-output.js'
import type { RawFinding } from '../../types/finding.js'
import type { Task } from '../../types/task.js'
import { type Attempt, hasEnded, hasPassed, isWhole } from '../attempt-outcome.js'
import { hasBaseline, isChanged } from '../baseline/base-side.js'
import { hiddenByConfig } from '../baseline/hidden-by-config.js'
import { baselineOf } from '../baseline/lint-baseline.js'
import type { Upgrade } from '../baseline/moved-version.js'
import type { TaskContext } from '../context.js'
import { formatFindings, wholeFileFinding } from '../fixes/format-findings.js'
import { fixesOn, runInCopy } from '../fixes/in-copy.js'
import { type FileRun, runSafely } from '../fixes/run-safely.js'
import { suggestionFinder } from '../fixes/suggestions.js'
import { failedExit, unlessStoppedEarly } from '../parse-output.js'
import type { Rewrite } from '../rewrite.js'
import { asExisting, findingOf, resultOf, STOPPED, type TaskResult } from '../task-result.js'
import { pause } from './retry.js'

type Judged = Pick<TaskResult, 'findings' | 'rewrites'> & { baseStatus?: number | null }

function troubledFiles(task: Task, problems: readonly { path?: string }[]): string[] {
  const troubled = new Set(problems.map((problem) => problem.path))
  return task.files.filter((path) => troubled.has(path))
}

/** Checks, and with `fix: apply` fixes and checks again, until it is clean or fixing changes nothing. */
async function checkAndFix(
  context: TaskContext,
  task: Task,
): Promise<{ last: FileRun; retries: number; fixed: string[] }> {
  let [last, retries, waits] = [await runSafely(context, task), 0, 0]
  if (context.settings.fix !== 'apply') return { last, retries, fixed: [] }
  const fixed = new Set(last.fixed)
  const isFixable = (path: string): boolean => isChanged(context.change, path)
  while (retries < context.settings.max_retries && hasEnded(last)) {
    const files = task.canFix ? troubledFiles(task, last.problems).filter(isFixable) : []
    const fixer = files.length > 0 ? await runSafely(context, { ...task, files }, true) : undefined
    if (fixer && !hasEnded(fixer)) return { last: { ...fixer, problems: last.problems }, retries, fixed: [...fixed] }
    const rewrites = [...last.rewrites, ...(fixer?.rewrites ?? [])].filter(({ path }) => isFixable(path))
    // A format command is its own fixer, so its failure is tried again even when nothing changed.
    const isOwnFixer = task.check === 'formatter' && task.line && !task.canFix
    if (rewrites.length === 0 && !(isOwnFixer && !hasPassed(last))) break
    if (retries > 0 || rewrites.length === 0) await pause(context, waits++)
    retries++
    last = await runSafely(context, task)
    for (const path of [...(fixer?.fixed ?? []), ...last.fixed]) fixed.add(path)
  }
  return { last, retries, fixed: [...fixed] }
}

/** Those of these files that the task's fixer leaves as they are. A fixer that fails clears none. */
async function leftAlone(context: TaskContext, task: Task, files: readonly string[]): Promise<Set<string>> {
  const fixer = files.length > 0 ? await runInCopy(context, task, { side: 'head', files, fix: true }) : undefined
  return new Set(
    fixer && isWhole(fixer) ? files.filter((file) => !fixer.rewrites.some(({ path }) => path === file)) : [],
  )
}

/** Findings for files that differ from their formatted selves, and the text that would mend them. */
async function judgeLayout(context: TaskContext, task: Task, tried: FileRun): Promise<Judged> {
  const { fix } = context.settings
  const flagged = tried.problems.filter(({ rule, path, warning }) => rule === UNFORMATTED && path && !warning)
  const rewrites =
    task.canFix && tried.rewrites.length === 0
      ? await fixesOn(context, task, 'head', troubledFiles(task, flagged))
      : tried.rewrites
  const [located, own] = [new Set(rewrites.map(({ path }) => path)), new Set(task.files)]
  // An unknown command answers for all that it names; a known formatter only for the files that it was given.
  const named = flagged.filter(({ path = '' }) => !located.has(path) && (own.has(path) || task.rewrites))
  const suspects = named.filter(({ suspected }) => suspected)
  const cleared = await leftAlone(context, task, troubledFiles(task, suspects))
  const strays = hasBaseline(context) || fix === 'apply' ? [] : tried.strays
  const unlocated = [
    ...named.filter(({ path = '' }) => !cleared.has(path)),
    ...strays.map((path) => ({ path, rule: UNFORMATTED, message: '' })),
  ]
  const wholeFiles = unlocated.map((problem) => wholeFileFinding(context, task, problem))
  return { findings: [...(await formatFindings(context, task, rewrites)), ...wholeFiles], rewrites }
}

function withSuggestions(findings: readonly RawFinding[], rewrites: readonly Rewrite[]): RawFinding[] {
  const finders = new Map(rewrites.map((rewrite) => [rewrite.path, suggestionFinder(rewrite, false)]))
  return findings.map((finding) => {
    const { path = '', line = 0, origin } = finding
    return origin === 'new' ? { ...finding, suggestion: finders.get(path)?.(line) } : finding
  })
}

async function judgeProblems(context: TaskContext, task: Task, tried: Attempt): Promise<Judged> {
  const { old, baseStatus } = await baselineOf(context, task, tried)
  const findings = tried.problems.map((problem) =>
    old.has(problem) ? asExisting(findingOf(task, problem)) : findingOf(task, problem),
  )
  if (context.settings.fix !== 'suggest' || !task.canFix || context.toolOf(task).slowFix)
    return { findings, rewrites: [], baseStatus }
  const fresh = findings.filter(({ origin }) => origin === 'new')
  const rewrites = await fixesOn(context, task, 'head', troubledFiles(task, fresh))
  return { findings: withSuggestions(findings, rewrites), rewrites, baseStatus }
}

/** Old problems explain a command's failure only up to the exit status that they gave on the base. */
function unlessFailedAnew(task: Task, tried: Attempt, { findings, baseStatus }: Judged): Attempt {
  const isWorse = task.line !== undefined && baseStatus && (tried.code ?? 0) > baseStatus
  if (!isWorse || !isWhole(tried) || findings.some(({ blocking }) => blocking)) return tried
  const reason = `${failedExit(task, tried.code)} Its old problems gave status ${baseStatus} on the base.`
  return { ...tried, outcome: { type: 'failed', reason } }
}

/** The base's copy would run the new version too, and so excuse all that the upgrade brings to light. */
async function upgradeOf(context: TaskContext, task: Task, tried: FileRun): Promise<Upgrade | undefined> {
  if (!hasBaseline(context) || tried.problems.length + tried.rewrites.length === 0) return undefined
  return (await import('../baseline/moved-version.js')).movedVersion(context, task)
}

function withUpgradeAdvice(finding: RawFinding, name: string): RawFinding {
  const why = `The change moves ${name} to another version. The old one is not installed, so no problem counts as old.`
  return { ...finding, advice: `${why} ${finding.advice ?? 'Fix this along with the upgrade.'}` }
}

/** Runs a formatter or a linter. */
export async function runFileCheck(context: TaskContext, task: Task): Promise<TaskResult> {
  const { last, retries, fixed } = await checkAndFix(context, task)
  if (last.outcome.type === 'aborted') return { ...STOPPED, fixed }

  const named = last.problems.flatMap(({ path }) => path ?? [])
  const isExcluded = named.length > 0 ? await context.change.excludes([...new Set(named)]) : () => false
  const problems = last.problems.filter(({ path }) => !path || !isExcluded(path))
  const isLayout = ({ rule, path }: Problem): boolean => rule === UNFORMATTED && path !== undefined
  const { name, oldInstall } = (await upgradeOf(context, task, last)) ?? {}
  const upgraded = oldInstall ? undefined : name
  const judged = oldInstall ? { ...task, onBase: { ...task.onBase, ownInstall: oldInstall } } : task
  const judging: TaskContext = upgraded ? { ...context, settings: { ...context.settings, baseline: 'off' } } : context
  const layout = await judgeLayout(judging, judged, { ...last, problems })
  const others = await judgeProblems(judging, judged, { ...last, problems: problems.filter((one) => !isLayout(one)) })
  if (context.signal.aborted && problems.length > 0) return { ...STOPPED, fixed }

  // A tool that reads a whole project finds its whole backlog. Only what is old in the changed files is worth a mention.
  const findings = [...layout.findings, ...others.findings].filter(
    ({ origin, path = '' }) => origin === 'new' || isChanged(context.change, path),
  )
  const needsFix = new Set(findings.flatMap(({ path, origin }) => (origin === 'new' ? path : [])))
  const offered = new Map([...others.rewrites, ...layout.rewrites].map((rewrite) => [rewrite.path, rewrite]))
  const rewrites =
    context.settings.fix === 'suggest' ? [...offered.values()].filter(({ path }) => needsFix.has(path)) : []
  const advised = upgraded ? findings.map((finding) => withUpgradeAdvice(finding, upgraded)) : findings
  const all = [...advised, ...(await hiddenByConfig(context, task, last))]
  const ended = unlessFailedAnew(task, unlessStoppedEarly(task, last, findings), { ...others, findings })
  return { ...resultOf(task, ended, all, retries), rewrites, fixed }
}
