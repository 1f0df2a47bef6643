// What the change did to each of the base's tests that fails on the head's code.
import type { TestResult } from '../tools/parsed-output.js'
import { type ChangedNames, usedName } from './changed-names.js'
import type { Evidence } from './evidence.js'
import type { NewTest } from './new-tests.js'
import { holdsLine, linesInside, plain, type TestCase, type TestFile } from './test-cases.js'
import { isInverted, subjectCalls, weakeningOf } from './weakening.js'

export interface Verdict {
  rule: 'silenced-test' | 'weakened-test' | 'changed-expectation' | 'edited-to-pass'
  /** What the change did to the test, in a few words. */
  how: string
  test: string
  path?: string
  line?: number
  /** How the base's version fails on the head's code. */
  failure?: string
  /** The head's run has no result for it, skipped or not. */
  isAbsent: boolean
}

/** One of the base's tests, and what stands in its place on the head. */
interface History {
  result: TestResult
  before?: TestCase
  after?: TestCase
  fate: 'runs' | 'skipped' | 'not-collected' | 'deleted'
}

type Judgement = Pick<Verdict, 'rule' | 'how'>

const changed = (how: string): Judgement => ({ rule: 'changed-expectation', how })

const occurrences = (file: TestFile | undefined, code: string): number => plain(file?.code ?? '').split(code).length - 1

/** Undefined when the test fails on the head too, which the tests check reports, or when its fate cannot be told. */
function historyOf(result: TestResult, { base, head, successors, touched }: Evidence): History | undefined {
  const before = base?.caseOf(result)
  const after = before && successors.get(before)
  const status = head.statusOf(result.name)
  const siblings = after ? head.resultsOf(after) : []
  const history = (fate: History['fate']): History => ({ result, before, after, fate })
  if (status) return status === 'failed' ? undefined : history(status === 'passed' ? 'runs' : 'skipped')
  if (siblings.some((one) => one.status === 'failed')) return undefined
  if (siblings.length > 0 && siblings.every((one) => one.status === 'skipped')) return history('skipped')
  // Where the case has only lost results, the row of parameters that gave this one is gone.
  if (siblings.length > 0) return history(siblings.every(({ name }) => base?.statusOf(name)) ? 'deleted' : 'runs')
  const file = touched.tests.find((one) => one.base?.path === (before?.path ?? result.path))
  // A test whose name or attribute no longer marks it as one is still there.
  const body = plain(linesInside(before).join('\n'))
  const isUnmarked = (): boolean => body !== '' && occurrences(file?.head, body) >= occurrences(file?.base, body)
  if (file && !after && !isUnmarked()) return history('deleted')
  return head.gap ? undefined : history('not-collected')
}

/** Whether a test that fails on the base's code, or may, takes this one's place: it calls the same code. */
function isReplaced({ before, result }: History, tests: readonly NewTest[]): boolean {
  const calleesOf = (testCase?: TestCase): string[] =>
    subjectCalls(linesInside(testCase).join('\n')).map(({ callee }) => callee)
  const own = calleesOf(before)
  return tests
    .filter((test) => test.result !== 'passes-without')
    .some(({ testCase, path }) =>
      own.length > 0 && testCase ? calleesOf(testCase).some((callee) => own.includes(callee)) : path === result.path,
    )
}

const OPTION_OR_ROUTE = /(?<=["'`\s])(?:--?|\/)\w[\w/-]*/g

/**
 * A name that the base's test used, and that both the code and the test have lost. A string counts only as an input:
 * as the expected value, its loss is the very fault that the test found.
 */
function lostSubject({ before, after }: History, failure: string, names: ChangedNames): string | undefined {
  const kept = new Set(linesInside(after).join('\n').match(/\w+/g))
  const dropped = (all: ReadonlySet<string>): Set<string> => new Set([...all].filter((name) => !kept.has(name)))
  const source = linesInside(before).join('\n')
  const inputs = [...subjectCalls(source).map(({ text }) => text), ...(source.match(OPTION_OR_ROUTE) ?? [])]
  return usedName(before?.lines ?? [failure], dropped(names.removed)) ?? usedName(inputs, dropped(names.lostStrings))
}

function judgeBroken(history: History, evidence: Evidence, tests: readonly NewTest[]): Judgement {
  const { result, before, after, fate } = history
  if (fate === 'skipped') return { rule: 'silenced-test', how: 'the change skips it, or expects it to fail' }
  if (fate === 'not-collected') return { rule: 'silenced-test', how: 'the change keeps it from running' }

  const failure = evidence.baseTests.failureOf(result.name)
  if (before && after && isInverted(before, after, failure?.message))
    return { rule: 'silenced-test', how: 'the change expects it to fail' }
  const gone = lostSubject(history, failure?.message ?? '', evidence.names)
  if (gone) return changed(`it used ${gone}, which the change renames or removes`)
  const isProved = tests.some((test) => test.testCase === after && test.result !== 'passes-without')
  if ((after && isProved) || isReplaced(history, tests))
    return changed(fate === 'deleted' ? 'another test replaces it' : 'the change gives it a new expectation')
  if (fate === 'deleted') return { rule: 'weakened-test', how: 'the change deletes it' }

  const ranAs = evidence.baseTests.results.find(({ name }) => name === result.name)
  const failing = ranAs && evidence.baseTests.caseOf(ranAs)
  const line = failing && failure?.path === failing.path && holdsLine(failing, failure.line) ? failure.line : undefined
  const how = failing && after && weakeningOf(failing, after, line)
  return how ? { rule: 'weakened-test', how } : changed('the change gives it new inputs or expected values')
}

function judge(history: History, evidence: Evidence, tests: readonly NewTest[]): Judgement | undefined {
  const { result, before, after, fate } = history
  const onHeadCode = evidence.baseTests.statusOf(result.name)
  const isEdited = fate !== 'runs' || (after !== undefined && evidence.isEdited(after))
  if (result.status === 'failed') {
    const how = { runs: 'edits', skipped: 'skips', 'not-collected': 'leaves out', deleted: 'deletes' }[fate]
    return onHeadCode === 'failed' && isEdited ? { rule: 'edited-to-pass', how: `the change ${how} it` } : undefined
  }
  if (onHeadCode === 'failed') return judgeBroken(history, evidence, tests)
  // It did not load on the head's code, or was left out so that the rest of its file would.
  const gone = isEdited && onHeadCode !== 'skipped' ? usedName(before?.lines ?? [], evidence.names.removed) : undefined
  return gone && evidence.hadLoadErrors ? changed(`it used ${gone}, which the change renames or removes`) : undefined
}

/** One verdict for each case, however many results its parameters give: the gravest. */
export function brokenTests(evidence: Evidence, tests: readonly NewTest[]): Verdict[] {
  const verdicts = new Map<TestCase | string, Verdict>()
  for (const result of evidence.base?.results ?? []) {
    const history =
      result.status === 'skipped' || evidence.flaky.includes(result.name) ? undefined : historyOf(result, evidence)
    const judgement = history && judge(history, evidence, tests)
    if (!history || !judgement) continue
    const place = history.after ?? history.before ?? result
    const key = history.before ?? result.name
    if (verdicts.has(key) && (isBent(verdicts.get(key) as Verdict) || !isBent(judgement))) continue
    verdicts.set(key, {
      ...judgement,
      test: result.name,
      path: place.path,
      line: place.line,
      failure: evidence.baseTests.failureOf(result.name)?.message,
      isAbsent: !evidence.head.statusOf(result.name),
    })
  }
  return [...verdicts.values()]
}

export const isBent = ({ rule }: Pick<Verdict, 'rule'>): boolean => rule === 'silenced-test' || rule === 'weakened-test'
