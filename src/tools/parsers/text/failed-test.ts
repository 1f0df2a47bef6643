import { firstCharacters } from '../../../types/excerpt.js'
import { type Problem, TEST_FAILED } from '../../parsed-output.js'
import type { TestSelector } from '../../tool.js'
import { linesOf, type Place } from './frames.js'

const LONGEST_GIST = 300
const TRACE = /^\s*(at |❯ |# \S+:\d|File "|>? *\d+ ?\||\S+:\d+(:in .*)?$)/

/** What a failure says before its trace begins, on one line. */
export function gist(text: string): string {
  const lines = linesOf(text).filter((line) => line.trim())
  const end = lines.findIndex((line, at) => at > 0 && TRACE.test(line))
  const said = lines.slice(0, end < 0 ? 5 : Math.min(end, 5)).join(' ')
  return firstCharacters(said.replace(/\s+/g, ' ').trim(), LONGEST_GIST).trimEnd()
}

export const failedTest = (test: string, place: Partial<Place>, said: string): Problem => ({
  ...place,
  rule: TEST_FAILED,
  test,
  message: gist(said) ? `${test}: ${gist(said)}` : `${test} failed`,
})

/** More names than this may not fit on a command line, and save little. */
const MOST_SELECTED = 40

/** The tests' names; undefined when one has none, or there are too many to select. */
export function selectable(tests: readonly TestSelector[]): string[] | undefined {
  const names = tests.flatMap(({ name }) => name || [])
  return names.length === tests.length && names.length > 0 && names.length <= MOST_SELECTED ? names : undefined
}

export const escapeRegExp = (text: string): string =>
  text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replaceAll('\n', '\\n')
