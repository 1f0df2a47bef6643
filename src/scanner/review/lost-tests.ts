// Tests and assertions that the base has and the head does not.
import { splitLines } from '../../change/lines.js'
import { memoize } from '../../system/once.js'
import { counted } from '../../types/counts.js'
import type { RawFinding } from '../../types/finding.js'
import { sum } from '../../types/lists.js'
import { nameList } from '../../types/name-list.js'
import type { LexedFile } from '../lexer.js'
import type { Moves } from '../moves.js'
import { pairUp } from '../pairing.js'
import { reviewFinding } from './rules.js'
import { assertionsOn, type TestCase, testsIn } from './test-cases.js'

const wordsOf = ({ name, body }: TestCase): Set<string> => new Set([name, ...body].join(' ').match(/\w+/g))

function likeness(left: Set<string>, right: Set<string>): number {
  return [...left].filter((word) => right.has(word)).length / Math.max(left.size, right.size, 1)
}

/** Each of the head's tests with the base's test that it continues. */
function continued(before: readonly TestCase[], after: readonly TestCase[], moves: Moves): Map<TestCase, TestCase> {
  const words = memoize(wordsOf)
  return pairUp<TestCase>(before, after, [
    { key: (test, side) => JSON.stringify([moves.baseFile(test, side), test.name, test.body]) },
    { key: (test, side) => JSON.stringify([moves.baseFile(test, side), test.name]) },
    { key: (test) => `${test.language} ${test.name}` },
    { key: (test) => test.body.join('\n') || undefined },
    { key: moves.baseFile, accepts: (old, test) => moves.replaces(test.path, test.line, old.line) },
    { key: (test) => test.language, accepts: (old, test) => likeness(words(old), words(test)) >= 0.7 },
  ])
}

/** How often each line of assertions stands in the sources, helpers included. */
function assertionCounts(sources: readonly LexedFile[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const { text, code } of sources.filter(({ language }) => language)) {
    const lines = splitLines(text)
    for (const [index, line] of splitLines(code).entries()) {
      const written = lines[index]?.slice(0, 300).trim() ?? ''
      for (const _ of assertionsOn(line)) counts.set(written, (counts.get(written) ?? 0) + 1)
    }
  }
  return counts
}

/** The tests that assert less than they did, unless the assertions went to a helper or to another test. */
function weakened(
  pairs: Map<TestCase, TestCase>,
  before: readonly LexedFile[],
  after: readonly LexedFile[],
): TestCase[] {
  const fewer = [...pairs].filter(([test, old]) => test.assertions.length < old.assertions.length)
  if (fewer.length === 0) return []
  const [had, has] = [assertionCounts(before), assertionCounts(after)]
  const inHelpers = (sources: readonly LexedFile[], counts: Map<string, number>): number =>
    sum([...counts.values()]) - sources.flatMap(testsIn).flatMap(({ assertions }) => assertions).length
  const helpersGrew = inHelpers(after, has) > inHelpers(before, had)
  return fewer.flatMap(([test, old]) => {
    const callsSomethingNew = test.body.some((one) => !old.body.includes(one) && !test.assertions.includes(one))
    const movedToAnotherTest = old.assertions.every((one) => (has.get(one) ?? 0) >= (had.get(one) ?? 0))
    return movedToAnotherTest || (callsSomethingNew && helpersGrew) ? [] : [test]
  })
}

const named = (tests: readonly TestCase[]): string => nameList(tests.map(({ name }) => `"${name}"`))

/** One finding for each file that lost tests or assertions. Read from the text alone, a rename can look like a loss. */
export function lostTests(before: readonly LexedFile[], after: readonly LexedFile[], moves: Moves): RawFinding[] {
  const old = before.flatMap(testsIn)
  if (old.length === 0) return []
  const pairs = continued(old, after.flatMap(testsIn), moves)
  const kept = new Set(pairs.values())
  const newPaths = new Map(after.map(({ path }) => [moves.oldPath(path), path]))
  const [lost, thinned] = [old.filter((test) => !kept.has(test)), weakened(pairs, before, after)]

  return before.flatMap(({ path: oldPath }) => {
    const path = newPaths.get(oldPath)
    const gone = lost.filter((test) => test.path === oldPath)
    const fewer = thinned.filter((test) => test.path === path)
    const first = gone[0] ?? fewer[0]
    if (!first) return []
    if (!path) {
      const message = `The file was deleted, and ${counted(gone.length, 'test')} with it.`
      return reviewFinding('deleted-test', { path: oldPath, message, anchor: oldPath })
    }
    const sentences = [
      gone.length > 0 &&
        `${counted(gone.length, 'test')} seem${gone.length === 1 ? 's' : ''} to be gone: ${named(gone)}.`,
      fewer.length > 0 &&
        `${counted(fewer.length, 'test')} now assert${fewer.length === 1 ? 's' : ''} less: ${named(fewer)}.`,
    ]
    return reviewFinding(gone.length > 0 ? 'deleted-test' : 'removed-assertion', {
      path,
      line: gone.length > 0 ? moves.nearLine(path, first.line) : first.line,
      message: sentences.filter(Boolean).join(' '),
      anchor: first.name,
    })
  })
}
