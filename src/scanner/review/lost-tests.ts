// Tests and assertions that the base has and the head does not.
import { splitLines } from '../../change/lines.js'
import { memoize } from '../../system/once.js'
import type { RawFinding } from '../../types/finding.js'
import { nameOf } from '../../types/paths.js'
import { isTest } from '../file-roles.js'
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

function weakened(
  pairs: Map<TestCase, TestCase>,
  before: readonly LexedFile[],
  after: readonly LexedFile[],
): RawFinding[] {
  const fewer = [...pairs].filter(([test, old]) => test.assertions.length < old.assertions.length)
  if (fewer.length === 0) return []
  const [had, has] = [assertionCounts(before), assertionCounts(after)]
  const inHelpers = (sources: readonly LexedFile[], counts: Map<string, number>): number =>
    [...counts.values()].reduce((sum, count) => sum + count, 0) -
    sources.flatMap(testsIn).flatMap(({ assertions }) => assertions).length
  const helpersGrew = inHelpers(after, has) > inHelpers(before, had)
  return fewer.flatMap(([{ path, line, name, assertions, body }, old]) => {
    const callsSomethingNew = body.some((one) => !old.body.includes(one) && !assertions.includes(one))
    const movedToAnotherTest = old.assertions.every((one) => (has.get(one) ?? 0) >= (had.get(one) ?? 0))
    if (movedToAnotherTest || (callsSomethingNew && helpersGrew)) return []
    const message = `The test "${name}" had ${counted(old.assertions.length, 'assertion')} and now has ${assertions.length}.`
    return reviewFinding('removed-assertion', { path, line, message, anchor: name })
  })
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`
const subjectOf = ({ path, language }: LexedFile): string =>
  language + nameOf(path).replace(/^test_|(?:[._-](?:test|spec)|Tests?)?\.\w+$/g, '')

export function lostTests(before: readonly LexedFile[], after: readonly LexedFile[], moves: Moves): RawFinding[] {
  const old = before.flatMap(testsIn)
  if (old.length === 0) return []
  const pairs = continued(old, after.flatMap(testsIn), moves)
  const kept = new Set(pairs.values())
  const newPaths = new Map(after.map(({ path }) => [moves.oldPath(path), path]))
  const gone = before.filter(({ path }) => !newPaths.has(path))
  const goneSubjects = new Set(gone.filter(({ path }) => !isTest(path)).map(subjectOf))
  const lost = old.filter((test) => !kept.has(test))

  const withTheirFile = gone.flatMap((source) => {
    const { path } = source
    const count = lost.filter((test) => test.path === path).length
    const severity = goneSubjects.has(subjectOf(source)) ? 'low' : 'medium'
    const message = `The file was deleted, and ${counted(count, 'test')} with it.`
    return count === 0 ? [] : reviewFinding('deleted-test', { path, severity, message, anchor: path })
  })
  const alone = lost.flatMap(({ path: oldPath, name, line }) => {
    const path = newPaths.get(oldPath)
    if (!path) return []
    return reviewFinding('deleted-test', {
      path,
      line: moves.nearLine(path, line),
      message: `The test "${name}" is gone.`,
      anchor: name,
    })
  })
  return [...withTheirFile, ...alone, ...weakened(pairs, before, after)]
}
