import { changedConfigsOf } from '../discover/config-edits.js'
import type { ComparedPlanning } from '../discover/planning.js'
import { coverageReports } from '../proof/coverage/reports.js'
import type { Proof } from '../proof/prove.js'
import type { TestAccess } from '../runner/test-access.js'
import { isTest } from '../scanner/file-roles.js'
import { INCOMPLETE, type RawFinding } from '../types/finding.js'
import type { ProofCheck } from '../types/proof.js'
import type { Task } from '../types/task.js'
import { type Contribution, elapsedSince, type Run } from './run.js'

/** The built-in review's guesses at what proof knows. */
const GUESSES = ['deleted-test', 'removed-assertion']

const commandOf = ({ program, args, globs, line, env }: Task): object => ({ program, args, globs, line, env })

/** The test tasks that the base would start in another way, each as the base has it. */
function editedTasks(tasks: readonly Task[], { baseTestTasks = [] }: ComparedPlanning): Map<Task, Task> {
  const isSame = (a: Task, b: Task): boolean => JSON.stringify(commandOf(a)) === JSON.stringify(commandOf(b))
  return new Map(
    tasks.flatMap((task) => {
      const alike = baseTestTasks.filter(({ tool, folder }) => tool === task.tool && folder === task.folder)
      const [old] = alike.filter((one) => !tasks.some((other) => isSame(one, other)))
      return old && !alike.some((one) => isSame(one, task))
        ? [[task, { ...task, ...commandOf(old), options: old.options }] as const]
        : []
    }),
  )
}

/** A change that touches no test loads none of proof's code. */
async function proveTests(
  { change, settings }: Run,
  planning: ComparedPlanning,
  access: TestAccess,
): Promise<Proof | undefined> {
  if (settings.proof === 'off' || !change.base) return undefined
  const runnerConfigs = new Map(
    await Promise.all(
      access.ran.map(async ({ task, tool }) => [task, await changedConfigsOf(change, [tool])] as const),
    ),
  )
  const baseTasks = editedTasks(
    access.ran.map(({ task }) => task),
    planning,
  )
  const touchesTests = access.ran.some(({ task, tool, result }) => {
    const collected = new Set(result.tests?.results?.map(({ path }) => path))
    const isTests = change.files.some(
      ({ path, oldPath = path }) => isTest(path) || isTest(oldPath) || collected.has(path),
    )
    return isTests || tool.withTestsOf || runnerConfigs.get(task)?.length || baseTasks.has(task)
  })
  if (!touchesTests) return undefined
  const { prove } = await import('../proof/prove.js')
  return prove({ change, settings, repository: planning.repository, access, runnerConfigs, baseTasks })
}

async function measure(
  { change, settings }: Run,
  access: TestAccess,
): Promise<Pick<ProofCheck, 'coverage'> & { findings: RawFinding[]; faults: string[] }> {
  const { coverage, min_coverage, coverage_reports } = settings
  const reports = await coverageReports(change, access, coverage_reports)
  const isAsked = coverage || min_coverage !== undefined || coverage_reports !== undefined
  if (reports.length === 0 && !isAsked) return { findings: [], faults: [] }
  const { measureCoverage, isMeasured } = await import('../proof/coverage/changed-lines.js')
  const measured = await measureCoverage(change, reports, min_coverage)
  if (!isAsked || !change.files.some(isMeasured)) return { ...measured, faults: [] }
  const absence = "The tests wrote no coverage report. Install the project's coverage tool, or set coverage_reports."
  const faults = measured.coverage || measured.faults.length > 0 ? measured.faults : [absence]
  const findings =
    min_coverage === undefined
      ? []
      : faults.map(
          (fault): RawFinding => ({
            check: 'proof',
            rule: INCOMPLETE,
            severity: 'high',
            message: `min_coverage cannot be checked. ${fault}`,
            advice: 'Make the tests write an LCOV, Cobertura, JaCoCo or Go report.',
            blocking: true,
            origin: 'new',
            source: 'vetgate',
          }),
        )
  return { coverage: measured.coverage, findings: [...measured.findings, ...findings], faults }
}

/** It runs after the tests, while the runner still has its copies of both sides. */
export async function runProof(run: Run, planning: ComparedPlanning, access: TestAccess): Promise<Contribution> {
  if (access.ran.length === 0) return {}
  const started = performance.now()
  const { coverage, faults, findings } = await measure(run, access)
  const proof = await proveTests(run, planning, access)
  if (!proof && !coverage && faults.length === 0) return {}
  const isStopped: boolean = run.stop.signal.aborted
  const result: ProofCheck = {
    status: proof?.ran || coverage ? 'pass' : 'skipped',
    reason: [...new Set([...(proof?.unknown ?? []), ...faults])].slice(0, 5).join(' ') || undefined,
    ...(findings.some(({ rule }) => rule === INCOMPLETE) && { incomplete: true }),
    ...(isStopped && { status: 'skipped', stopped: true, reason: String(run.stop.signal.reason) }),
    tests: proof?.tests ?? [],
    coverage,
    execution_time_ms: elapsedSince(started),
  }
  return {
    checks: { proof: result },
    findings: [...(proof?.findings ?? []), ...findings],
    supersedes: ({ rule, path = '' }) => GUESSES.includes(rule) && proof?.provedPaths.has(path) === true,
  }
}
