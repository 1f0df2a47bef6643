// Runs the tests across the two sides, as few of them as will do.
import type { TestAccess } from '../runner/test-access.js'
import type { Change } from '../types/change.js'
import { type ChangedNames, changedNames } from './changed-names.js'
import { loadableVersion } from './loadable-tests.js'
import { asLaidOver, type RunTrial, withBaseCases } from './sides.js'
import { bodyOf, successorsOf, type TestCase, type TestFile } from './test-cases.js'
import { bearsOnAllTests, type TouchedFiles } from './touched-files.js'
import { type Trial, trialOf } from './trial.js'

export interface Evidence {
  touched: TouchedFiles
  names: ChangedNames
  hasCodeChange: boolean
  flaky: readonly string[]
  successors: ReadonlyMap<TestCase, TestCase>
  /** Whether a case of the head is new, or differs from the base's. */
  isEdited(testCase: TestCase): boolean
  /** The gate's own run. */
  head: Trial
  /** The base's tests on the head's code. */
  baseTests: Trial
  /** Some of the base's test files did not load on the head's code as they are. */
  hadLoadErrors: boolean
  /** Runs `baseTests` again. */
  repeatBaseTests(): Promise<Trial>
  /** The base's tests on the base's code. Absent when none of them failed on the head's. */
  base?: Trial
  /** The new and edited tests on the base's code. Absent when that would tell nothing. */
  headTestsOnBase?: Trial
}

const NOT_RUN = trialOf({ outcome: { type: 'complete' }, problems: [] }, [])

function headTrial({ result }: TestAccess['ran'][number], touched: TouchedFiles): Trial {
  const problems = result.findings.filter(({ rule, blocking, test }) => test ?? (blocking && rule !== 'check-removed'))
  const files = touched.tests.flatMap((file) => file.head ?? [])
  return trialOf({ outcome: { type: 'complete' }, problems, tests: result.tests }, files)
}

const MAX_RELOADS = 2

/** Tries again the edited tests that did not load on the base's code only because of their neighbours. */
async function withReloads(
  first: Trial,
  { touched, names, isEdited }: Pick<Evidence, 'touched' | 'names' | 'isEdited'>,
  run: RunTrial,
): Promise<Trial> {
  const wanted = touched.tests.flatMap(({ head }) => head?.cases.filter(isEdited) ?? [])
  let files = touched.tests.flatMap((file) => asLaidOver(file, 'head', 'base') ?? [])
  let trial = first
  for (let round = 0; round < MAX_RELOADS && trial.loadErrors.length > 0; round++) {
    const edited = files.map((file) => loadableVersion(file, names.added, trial.loadErrors))
    const isUntried = ({ path, name }: TestCase): boolean =>
      wanted.some((one) => one.path === path && one.name === name) &&
      !trial.results.some((result) => trial.caseOf(result)?.name === name)
    const isSame = edited.every(({ text }, index) => text.trim() === files[index]?.text.trim())
    if (isSame || !edited.some(({ cases }) => cases.some(isUntried))) break
    trial = await run({ tests: 'head', code: 'base', paths: edited.map(({ path }) => path), edited })
    files = edited
  }
  return trial.results.length > first.results.length ? { ...trial, loadErrors: first.loadErrors } : first
}

/** For each of the base's test files that gave no result on the head's code: the head's file, with the base's cases. */
function loadableBaseFiles(
  evidence: Pick<Evidence, 'touched' | 'names' | 'successors' | 'isEdited' | 'baseTests'>,
): TestFile[] {
  const { touched, names, successors, isEdited, baseTests } = evidence
  const usesRemovedName = ({ lines }: TestCase): boolean =>
    lines.some((line) => line.match(/\w+/g)?.some((word) => names.removed.has(word)))
  const isEditedOrDeleted = (old: TestCase): boolean => {
    const now = successors.get(old)
    return !now || isEdited(now)
  }
  return touched.tests.flatMap(({ base, head, crossed }) => {
    if (!base || !head || crossed || base.cases.some((one) => baseTests.resultsOf(one).length > 0)) return []
    // A case that uses a removed name could keep the whole file from compiling.
    const cases = base.cases.filter((one) => isEditedOrDeleted(one) && !usesRemovedName(one))
    return { ...withBaseCases(base, head, cases, successors), path: base.path }
  })
}

export async function gatherEvidence(
  change: Change,
  ran: TestAccess['ran'][number],
  touched: TouchedFiles,
  run: RunTrial,
  isScriptEdited: boolean,
): Promise<Evidence> {
  const head = headTrial(ran, touched)
  const successors = successorsOf(touched.tests)
  const unchanged = new Set([...successors].flatMap(([old, now]) => (bodyOf(old) === bodyOf(now) ? now : [])))
  const isEdited = (testCase: TestCase): boolean => !unchanged.has(testCase)
  const hasCodeChange = touched.code.length > 0
  const runsAll = isScriptEdited || touched.support.some(bearsOnAllTests)
  const oldPaths = runsAll ? undefined : touched.tests.flatMap((file) => file.base?.path ?? [])
  const paths = touched.tests.flatMap((file) => file.head?.path ?? [])

  let request: Parameters<RunTrial>[0] = { tests: 'base', code: 'head', paths: oldPaths }
  let [baseTests, headTestsOnBase, names] = await Promise.all([
    oldPaths?.length === 0 ? NOT_RUN : run(request),
    hasCodeChange && paths.length > 0 ? run({ tests: 'head', code: 'base', paths }) : undefined,
    changedNames(change, touched),
  ])
  headTestsOnBase &&= await withReloads(headTestsOnBase, { touched, names, isEdited }, run)
  const failed = baseTests.results.filter(({ status }) => status === 'failed')
  const failedPaths =
    failed.every(({ path }) => path) && !baseTests.gap ? [...new Set(failed.map(({ path = '' }) => path))] : oldPaths
  const hadLoadErrors = baseTests.loadErrors.length > 0
  const needsBase = failed.length > 0 || hadLoadErrors
  const base = !needsBase
    ? undefined
    : hasCodeChange
      ? await run({ tests: 'base', code: 'base', paths: failedPaths })
      : baseTests

  if (base && hadLoadErrors) {
    const edited = loadableBaseFiles({ touched, names, successors, isEdited, baseTests })
    const again = edited.length > 0 ? await run({ ...request, edited }) : baseTests
    if (again.results.length > baseTests.results.length) [baseTests, request] = [again, { ...request, edited }]
  }

  // Tests that fail in every copy, and pass in the work tree, show that the copies lack something.
  const failsEverywhere = failed.some(
    ({ name }) => head.statusOf(name) === 'passed' && base?.statusOf(name) === 'failed',
  )
  if (failsEverywhere) {
    const control = await run({ tests: 'head', code: 'head', paths: runsAll ? undefined : paths })
    const trusted = (trial: Trial): Trial => ({
      ...trial,
      statusOf: (name) => (control.statusOf(name) === 'failed' ? undefined : trial.statusOf(name)),
    })
    ;[baseTests, headTestsOnBase] = [trusted(baseTests), headTestsOnBase && trusted(headTestsOnBase)]
  }
  return {
    touched,
    names,
    hasCodeChange,
    flaky: ran.result.flaky,
    successors,
    isEdited,
    head,
    baseTests,
    hadLoadErrors,
    repeatBaseTests: () => run({ ...request, paths: failedPaths }),
    base,
    headTestsOnBase,
  }
}
