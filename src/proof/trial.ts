// One run of some tests, read case by case.
import type { Attempt } from '../runner/attempt-outcome.js'
import type { Problem, TestResult } from '../tools/parsed-output.js'
import { groupBy } from '../types/lists.js'
import { casesOf, type TestCase, type TestFile } from './test-cases.js'

export interface Trial {
  results: readonly TestResult[]
  statusOf(name: string): TestResult['status'] | undefined
  caseOf(result: TestResult): TestCase | undefined
  resultsOf(testCase: TestCase): readonly TestResult[]
  failureOf(name: string): Problem | undefined
  /** What kept files from loading or compiling, so that their tests did not run. */
  loadErrors: readonly Problem[]
  /** Why some tests may have no result: a time-out, a crash, or a file that did not load. */
  gap?: string
}

/** `files` are the versions of the test files that ran, as far as they matter. */
export function trialOf(
  { outcome, problems, tests }: Pick<Attempt, 'outcome' | 'problems' | 'tests'>,
  files: readonly TestFile[],
): Trial {
  const reported = tests?.results ?? []
  const cases = casesOf(reported, files)
  // Runners report a file or a package that did not load as one failed test, named after it.
  const hasCases = (path?: string): boolean => files.some((file) => file.path === path && file.cases.length > 0)
  const isWholeFile = (result: TestResult): boolean =>
    result.status === 'failed' &&
    !cases.has(result) &&
    hasCases(result.path) &&
    reported.every((one) => one === result || one.path !== result.path)
  const results = reported.filter((result) => !isWholeFile(result))
  const byName = new Map(results.map((result) => [result.name, result]))
  const byCase = groupBy(results, (result) => cases.get(result))
  const failures = problems.filter(({ warning }) => !warning)
  const loadErrors = failures.filter(({ test }) => !byName.has(test ?? ''))
  const isWhole = outcome.type === 'complete' || outcome.type === 'skipped'
  return {
    results,
    statusOf: (name) => byName.get(name)?.status,
    caseOf: (result) => cases.get(result),
    resultsOf: (testCase) => byCase.get(testCase) ?? [],
    failureOf: (name) => failures.find(({ test }) => test === name),
    loadErrors,
    gap:
      loadErrors[0]?.message.split('\n')[0] ??
      (isWhole ? undefined : 'reason' in outcome ? outcome.reason : 'The run ended early.'),
  }
}
