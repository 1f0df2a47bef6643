// Green tests count only if the change did not bend them.
import type { Repository } from '../projects/repository.js'
import type { TestAccess } from '../runner/test-access.js'
import type { Change } from '../types/change.js'
import { firstCharacters } from '../types/excerpt.js'
import { type RawFinding, severityRank } from '../types/finding.js'
import { distinct } from '../types/lists.js'
import type { ProofCheck } from '../types/proof.js'
import type { Settings } from '../types/settings.js'
import type { Task } from '../types/task.js'
import { isBent, type Verdict } from './broken-tests.js'
import { proveTask } from './prove-task.js'
import { touchedFiles } from './touched-files.js'

export interface ProofInput {
  change: Change
  settings: Pick<Settings, 'proof'>
  repository: Repository
  access: TestAccess
  /** The changed files that configure each task's runner. */
  runnerConfigs: ReadonlyMap<Task, readonly string[]>
  /** Each task as the base would start it, where that differs. */
  baseTasks: ReadonlyMap<Task, Task>
}

export interface Proof extends Pick<ProofCheck, 'tests'> {
  findings: RawFinding[]
  unknown: string[]
  ran: boolean
  /** The test files whose every test was accounted for. */
  provedPaths: Set<string>
}

const ADVICE: Record<Verdict['rule'], string> = {
  'silenced-test':
    'Let the test run again, and correct the code. If the new behaviour is meant, make the test expect it.',
  'weakened-test':
    'Restore the test, and correct the code. If the new behaviour is meant, make a test expect it exactly.',
  'changed-expectation': 'Check that the new behaviour is meant.',
  'edited-to-pass': 'Check that the test was wrong, and not the code.',
}

function findingOf({ rule, how, test, path, line, failure }: Verdict, task: Task, mode: Settings['proof']): RawFinding {
  const facts =
    rule === 'edited-to-pass'
      ? "fails on the base and on this change's code"
      : "passes on the base and fails on this change's code"
  return {
    check: 'proof',
    rule,
    severity: isBent({ rule }) ? 'high' : 'medium',
    path,
    line,
    message: `${test} ${facts}, and ${how}.`,
    detail: failure && firstCharacters(failure, 2000),
    advice: ADVICE[rule],
    blocking: mode === 'strict' || (mode === 'standard' && isBent({ rule })),
    origin: 'new',
    source: task.name,
    project: task.folder,
    test,
    anchor: test,
  }
}

const BEST_FIRST = ['proves', 'passes-without', 'unknown']

/** Runners differ in what they put before a test's own name. */
const lastWord = (name = ''): string | undefined => name.match(/\w+/g)?.at(-1)

/** Several tasks may run one test, each with other features. Its gravest finding stands, and its best result. */
function withoutRepeats({ findings, tests, ...proof }: Proof): Proof {
  const gravestFirst = findings.toSorted((a, b) => severityRank(b.severity) - severityRank(a.severity))
  const bestFirst = tests.toSorted((a, b) => BEST_FIRST.indexOf(a.result) - BEST_FIRST.indexOf(b.result))
  return {
    ...proof,
    findings: distinct(gravestFirst, ({ path, line, test }) => [path, line, line ? lastWord(test) : test]),
    tests: distinct(bestFirst, ({ path, name }) => [path, name]),
  }
}

/** Undefined when the change touches no test, no support file and no runner's settings. */
export async function prove({
  change,
  settings,
  repository,
  access,
  runnerConfigs,
  baseTasks,
}: ProofInput): Promise<Proof | undefined> {
  let proof: Proof | undefined
  // One at a time: all tasks share the two copies.
  for (const ran of access.ran) {
    const { task, tool, result } = ran
    const touched = await touchedFiles(change, tool, {
      folders: task.projects.length > 0 ? task.projects.map(({ path }) => path) : [task.folder],
      extensions: task.configKey
        ? []
        : task.projects.flatMap((id) => repository.project(id)?.language?.extensions ?? []),
      collected: new Set(result.tests?.results?.flatMap(({ path }) => path ?? [])),
      runnerConfigs: runnerConfigs.get(task) ?? [],
    })
    const baseTask = baseTasks.get(task)
    if (touched.tests.length + touched.support.length === 0 && !baseTask) continue

    const own = await proveTask(change, access, ran, { touched, baseTask })
    proof ??= { findings: [], tests: [], unknown: [], ran: false, provedPaths: new Set() }
    proof.findings.push(...own.verdicts.map((verdict) => findingOf(verdict, task, settings.proof)))
    proof.tests.push(...own.tests.map(({ testCase: _, ...test }) => test))
    proof.unknown.push(...own.unknown)
    proof.ran ||= own.ran
    if (own.ran && own.unknown.length === 0)
      for (const file of touched.tests.flatMap(({ base, head }) => [base, head]))
        if (file) proof.provedPaths.add(file.path)
  }
  return proof && withoutRepeats(proof)
}
