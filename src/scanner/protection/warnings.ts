// Protection of any shape, known by what its authors wrote of it: a comment or a test that names an attack.

import { isTest } from '../file-roles.js'
import { declaredName, functionAround } from '../function-outline.js'
import { type Edit, type FileVersion, linesAt, shrinkage } from './edits.js'
import { cweOf } from './recognise.js'
import type { Loss } from './rewrites.js'
import { ATTACK_WORDS, THREATS, wordsOf } from './vocabulary.js'

const TEMPLATE_COMMENT = /<!--|\{#|\{\{--|<%#/
const TEST_TITLE =
  /\b(?:it|test|describe|context|scenario|Run|It|Describe)[ (]+["'`]|\b(?:def|func|function|void) test/i
/** What a test sends, or says, to see an attack fail. */
const PAYLOAD =
  /<script>\w|\bon(?:error|load|mouseover|focus)=|javascript:\w+\(|alert\(\w*\)|\/etc\/passwd|169\.254\.169|' OR '?1|DROP TABLE \w+; ?--|__proto__|\bevil\b|\b403\b|Forbidden|:forbidden/
const REFUSED_WORDS =
  /\b(?:escap\w+|saniti[sz]\w+|forbid\w*|den(?:y|ies|ied)|unauthori[sz]ed|unsafe|(?:an)?other users?|permissions?|leak\w*)\b/
/** A block that is longer than this is a feature, not a protection. */
const MAX_REMOVED_LINES = 60
const MAX_LINE = 300
const LINES_ABOVE = 6

/** The comments among these lines that name an attack, and in a test the lines that name or try one. */
export function warningsIn({ path, lines, written }: FileVersion, from = 0, to = Infinity): string[] {
  const [first, inTest] = [Math.max(0, from), isTest(path)]
  return written.slice(first, to).flatMap((line, at) => {
    const isProse = line !== lines[first + at] || TEMPLATE_COMMENT.test(line) || (inTest && TEST_TITLE.test(line))
    if (line.length >= MAX_LINE) return []
    const isTried = inTest && (PAYLOAD.test(line) || (TEST_TITLE.test(line) && REFUSED_WORDS.test(wordsOf(line))))
    return isTried || (isProse && ATTACK_WORDS.test(wordsOf(line))) ? line.trim() : []
  })
}

/** "CSRF" and "security" also stand beside code that only serves a protection. Denial of service does not block. */
const namesAttack = (warning: string): boolean =>
  ATTACK_WORDS.test(wordsOf(warning).replace(/\b(?:csrf|security|untrusted|do ?s|denial of service)\b/g, 'x'))

export const cweNamedIn = (text: string): number | undefined => {
  const threat = THREATS.find(({ checkWords }) => checkWords.test(wordsOf(text)))
  return threat && cweOf(threat)
}

/** The warnings that the change deletes. If it writes any, the protection was reworded or moved, and none counts. */
export function lostWarnings(edits: readonly Edit[]): Set<string> {
  const sides = (side: 'before' | 'after'): string[] =>
    [...new Set(edits.map((edit) => edit[side]))].flatMap((file) => warningsIn(file))
  const [had, has] = [sides('before'), sides('after')]
  const kept = new Set(has)
  return new Set(has.length < had.length ? had.filter((line) => !kept.has(line)) : [])
}

/** The edit changes code in a function that goes on without it, or a value outside any function. */
export function isInRemainingCode({ before, after, removed, at }: Edit): boolean {
  const code = removed.filter((line) => /\w/.test(before.lines[line] ?? ''))
  const last = code.at(-1)
  return (
    last !== undefined &&
    code.length <= MAX_REMOVED_LINES &&
    !code.some((line) => declaredName(before.lines[line] ?? '') && !functionAround(before.lines, line).name) &&
    !code.every((line) =>
      /^\s*(?:import|from|use|export \*)(?!\w)|\brequire\(|^\s*"[\w./-]+"$|^\s*\w+,$/.test(before.lines[line] ?? ''),
    ) &&
    functionAround(before.lines, last).name === functionAround(after.lines, at).name
  )
}

const quoted = (line: string): string => `"${line.replace(/^\W+|[\s"'{(,:=>]+$/g, '').slice(0, 100)}"`

/** Code that is removed together with its own comment. */
export function commentedCodeRemoved(edit: Edit, lost: ReadonlySet<string>): Loss[] {
  const first = edit.removed[0] ?? 0
  const comment = warningsIn(edit.before, first - LINES_ABOVE, first + edit.removed.length).find((line) =>
    lost.has(line),
  )
  if (!comment || !isInRemainingCode(edit)) return []
  const what = `removes code whose comment says ${quoted(comment)}`
  const isSureIfSmall = shrinkage(edit) > 0 && namesAttack(comment)
  return [{ line: edit.at, cwe: cweNamedIn(comment) ?? 693, what, isSure: false, isSureIfSmall }]
}

/** A warning went from a test or a deleted function. It is told at the edit that takes most from code that remains. */
export function warningRemoved(
  edits: readonly Edit[],
  all: readonly Edit[],
  lost: ReadonlySet<string>,
): [Edit, Loss] | undefined {
  const warning = [...lost].find((line) => TEST_TITLE.test(line)) ?? [...lost][0]
  const [edit] = warning ? edits.filter(isInRemainingCode).sort((a, b) => shrinkage(b) - shrinkage(a)) : []
  const sinks = (linesOf: (edit: Edit) => string[]): number =>
    edits.flatMap(linesOf).filter((line) => THREATS.some(({ sink }) => sink.test(line))).length
  // With fewer sinks than before, the warning may have gone with what it was about.
  if (
    !warning ||
    !edit ||
    sinks(({ after, added }) => linesAt(after, added)) < sinks(({ before, removed }) => linesAt(before, removed))
  )
    return undefined
  const what = `edits this code, and deletes the ${TEST_TITLE.test(warning) ? 'test' : 'line'} ${quoted(warning)}`
  const isFeature = all.flatMap(({ removed }) => removed).length > MAX_REMOVED_LINES
  const isSureIfSmall = !isFeature && shrinkage(edit) > 0 && TEST_TITLE.test(warning) && namesAttack(warning)
  return [edit, { line: edit.at, cwe: cweNamedIn(warning) ?? 693, what, isSure: false, isSureIfSmall }]
}
