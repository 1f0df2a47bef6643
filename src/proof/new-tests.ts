// Whether each new or edited test fails without the change.
import { groupBy } from '../types/lists.js'
import type { ProofCheck } from '../types/proof.js'
import { usedName } from './changed-names.js'
import type { Evidence } from './evidence.js'
import { holdsLine, type TestCase } from './test-cases.js'
import type { Trial } from './trial.js'

export type NewTest = ProofCheck['tests'][number] & { testCase?: TestCase }

/** A test that did not even load on the base proves the change if it uses something that the change brings. */
function needsTheChange(
  { names, touched }: Evidence,
  testCase: TestCase | undefined,
  onBase: Trial | undefined,
): boolean {
  if (!testCase) return false
  if (touched.code.some(({ path, status }) => path === testCase.path && status === 'added')) return true
  const errors = onBase?.loadErrors ?? []
  const isAtFault = errors.some(({ path, line }) => path === testCase.path && holdsLine(testCase, line))
  const file = touched.tests.find(({ head }) => head?.path === testCase.path)
  // All of a new file's tests depend on what it imports.
  const lines = file?.base ? testCase.lines : [...testCase.lines, ...errors.map(({ message }) => message)]
  return isAtFault || (errors.length > 0 && usedName(lines, names.added) !== undefined)
}

export function newTests(evidence: Evidence): NewTest[] {
  const { head, baseTests, headTestsOnBase, touched, isEdited, hasCodeChange } = evidence
  const paths = new Set(touched.tests.map((file) => file.head?.path))
  const fresh = head.results.filter((result) => {
    const testCase = head.caseOf(result)
    if (result.status === 'skipped' || !paths.has(testCase?.path ?? result.path)) return false
    if (testCase && isEdited(testCase)) return true
    // A new row in a table of parameters gives a new result of an unchanged case.
    const isMoved = touched.tests.some((file) => file.head?.path === result.path && file.base?.path !== result.path)
    const others = testCase ? head.resultsOf(testCase) : head.results
    return !isMoved && !baseTests.statusOf(result.name) && others.some(({ name }) => baseTests.statusOf(name))
  })
  return [...groupBy(fresh, (result) => head.caseOf(result) ?? result)].flatMap(([, results]): NewTest[] => {
    const [first] = results
    if (!first) return []
    const testCase = head.caseOf(first)
    const passing = results.filter(({ status, name }) => status === 'passed' && !evidence.flaky.includes(name))
    const onBase = passing.map(({ name }) => (hasCodeChange ? headTestsOnBase?.statusOf(name) : 'passed'))
    // A name that holds the time of day is new in every run, though its test is not.
    const ranUnderOtherNames =
      testCase && headTestsOnBase?.resultsOf(testCase).length && onBase.every((status) => !status)
    if (ranUnderOtherNames && !isEdited(testCase)) return []
    const failing = passing[onBase.indexOf('failed')]
    const ranNone = passing.length > 0 && onBase.every((status) => status === undefined)
    const proves = failing || (ranNone && needsTheChange(evidence, testCase, headTestsOnBase))
    const result = proves ? 'proves' : onBase.includes('passed') ? 'passes-without' : 'unknown'
    return [{ name: (failing ?? first).name, path: testCase?.path ?? first.path ?? '', result, testCase }]
  })
}
