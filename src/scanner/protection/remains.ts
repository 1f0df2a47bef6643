// Whether the code that a removed protection stood before is still there.

import { isTemplate } from '../flow/languages.js'
import { blockEnd, declaredName, type FunctionOutline, functionAround } from '../function-outline.js'
import { callsIn, type Edit, type FileVersion, linesAt, squeezed, variablesIn } from './edits.js'
import { cweOf, DECORATOR, MISSING_AUTHORISATION, type Protection, protectionOn, routeLine } from './recognise.js'
import {
  ACCESS_WORDS,
  CAREFUL_WORDS,
  PROTECTIVE_CALL_WORDS,
  RAW_OUTPUT,
  SECURITY_WORDS,
  THREATS,
  type Threat,
  wordsOf,
} from './vocabulary.js'

/** What is left without its protection. */
interface Exposure {
  line: number
  /** The kind of sink that the value still goes to, if one is in sight. */
  threat?: Threat
  /** The very call that had the option is still made. */
  isSameCall?: boolean
}

const MAX_LINES_TO_SINK = 80
const NEARBY_LINES = 12
/** Templates that print values as they are. */
const UNESCAPED_TEMPLATE = /\.(?:jinja2?|j2|jspf?|tag|vm|ftl)$/
/** Calls that protect nothing, so that putting one in a sanitiser's place does not replace it. */
export const PLAIN_CALL =
  /^(?:[jJ]oin|resolve|format|[sS]printf|Errorf|concat|toString|to_s|String|str|len|[tT]rim\w*|[lr]?strip|(?:to)?(?:[lL]ower|[uU]pper)(?:Case)?|get|append|push|print\w*|write|File|Path|\w*[eE]xists|isset|empty|is_?[aA]rray|stat|raw|html|json_(?:en|de)code|stringify|status|send|Error|Exception|error|warn\w*|info|debug|log|function|func|async|for|while|switch|catch)$/
/** A line that may ask who the caller is: a condition, a call made for its effect, or any use of the caller. */
const MAY_CHECK_ACCESS =
  /\b(?:if|unless)\b|^\s*(?:await )?[\w$.:>-]+[(!]|user|owner|auth|perm|scope|policy|session|^\s*@/i

/** A value that is bound to a query, or is one of a list of arguments, needs no escaping. */
const SAFE_FORMS: Partial<Record<Threat['flaw'], RegExp>> = {
  'sql-injection': /[=(,] ?(?:\?|\$\d|:\w|%s(?!.*["'] %))/,
  'command-injection': /^(?!.*(?:shell ?[=:] ?[tT]rue|["']-c["'])).*\((?:["'][\w/]+["'], )?\[/,
}

/** Every line of a template is markup, and most engines escape what it prints. */
const printsRaw = (path: string, code: string): boolean =>
  UNESCAPED_TEMPLATE.test(path) || code.search(RAW_OUTPUT) >= 0 || /<\?=|\becho\b|\{\$|>[^<>]*["'] ?\+/.test(code)

/** The first sink, from this line on, that the variables reach through assignments. */
function sinkAfter(
  file: FileVersion,
  start: number,
  end: number,
  { subjects, cwe, form }: Protection,
): Exposure | undefined {
  const { path, lines } = file
  const threats = THREATS.filter((threat) =>
    cwe === undefined ? threat.flaw !== 'prototype-pollution' : cweOf(threat) === cwe,
  )
  const carriers = new Set(subjects)
  for (let line = start; line < Math.min(end, start + MAX_LINES_TO_SINK); line++) {
    const code = lines[line] ?? ''
    if (!variablesIn(code).some((name) => carriers.has(name)) || /\b(?:log\w*|console)\b/i.test(code)) continue
    if (
      protectionOn(file, line).some(
        (one) => one.form === 'sanitiser' && one.subjects.some((name) => carriers.has(name)) && line > start,
      )
    )
      continue
    const statement = /[,(+.]\s*$/.test(lines[line - 1] ?? '') ? `${lines[line - 1]} ${code}` : code
    const threat = threats.find(({ sink, flaw }) =>
      flaw === 'cross-site-scripting' && isTemplate(path) ? printsRaw(path, statement) : sink.test(statement),
    )
    const isSafeForm =
      threat && SAFE_FORMS[threat.flaw]?.test(statement) && !(threat.flaw === 'command-injection' && form === 'check')
    if (threat && !isSafeForm) return { line, threat }
    const assigned = /(\w+)(?:, \w+)?(?:: [\w<>]+)? ?[:+.]?=(?![=>])/.exec(code)?.[1]
    if (assigned) carriers.add(assigned)
  }
  return undefined
}

/** The added lines near the edit, in its function. */
function addedNear(edit: Edit, edits: readonly Edit[]): number[] {
  const { start, end } = functionAround(edit.after.lines, edit.at)
  const [from, to] = [Math.max(start, edit.at - NEARBY_LINES), Math.min(end, edit.at + 2 * NEARBY_LINES)]
  return [...new Set([...edit.added, ...edits.flatMap(({ added }) => added.filter((at) => at >= from && at < to))])]
}

/** Whether the lines call something that the file's removed lines did not, which may do the protection's work now. */
export function callsSomethingNew(lines: readonly string[], edits: readonly Edit[]): boolean {
  const known = new Set(edits.flatMap(({ before, removed }) => linesAt(before, removed).flatMap(callsIn)))
  return lines.flatMap(callsIn).some((name) => !known.has(name) && !PLAIN_CALL.test(name))
}

/** A new call may be protection, unless the file made it before under a plain name, or it is a careful one's plain twin. */
export function mayProtectAnew({ before, after, removed, added }: Edit, edits: readonly Edit[]): boolean {
  const isFamiliar = (name: string): boolean =>
    ![PROTECTIVE_CALL_WORDS, SECURITY_WORDS, ACCESS_WORDS].some((words) => words.test(wordsOf(name))) &&
    before.lines.some((line) => line.includes(`${name}(`))
  const plain = new Set(
    linesAt(before, removed)
      .flatMap(callsIn)
      .map((name) => wordsOf(wordsOf(name).replace(CAREFUL_WORDS, ''))),
  )
  const calls = linesAt(after, added)
    .flatMap(callsIn)
    .flatMap((name) => (isFamiliar(name) || plain.has(wordsOf(name)) ? [] : `${name}(`))
  return calls.length > 0 && callsSomethingNew(calls, edits)
}

/** The head's version of the function that held the line, unless the edit took that function away. */
function sameFunction({ before, after, at }: Edit, line: number): FunctionOutline | undefined {
  const [old, now] = [functionAround(before.lines, line), functionAround(after.lines, at)]
  const had = new Set(before.lines.slice(line + 1, old.end).map((one) => one.trim()))
  const isCode = (one: string): boolean => /\w.*\W+\w/.test(one)
  const goesOn = after.lines.slice(at, now.end).some((one) => isCode(one) && had.has(one.trim()))
  if (old.name === now.name && goesOn) return now
  // A check that ends its function protects what the caller does next.
  const above = functionAround(after.lines, at - 1)
  const wasLast = !before.lines.slice(blockEnd(before.lines, line), old.end).some(isCode)
  return wasLast && old.name !== '' && old.name === above.name && before.lines[line - 1] === after.lines[at - 1]
    ? above
    : undefined
}

/** Output that escapes by itself, or is no page. Escaping before it was done twice. */
const ESCAPES_ITSELF = /render|json|\bview\(|template|textContent|innerText|\.(?:text|val)\([^)]/i

export function mayEscapeTwice({ path, lines }: FileVersion, line: number): boolean {
  const { start, end } = functionAround(lines, line)
  const near = lines.slice(Math.max(start + 1, line - 3), Math.min(end, line + NEARBY_LINES))
  return isTemplate(path) || /\.(?:[jt]sx|vue|svelte)$/.test(path) || near.some((code) => ESCAPES_ITSELF.test(code))
}

/** With no sink in the function, the value goes on to one elsewhere, unless the sink was here and went too. */
function outOfSight(lost: Protection, { before, after }: Edit, line: number): Exposure | undefined {
  const old = sinkAfter(before, lost.line, functionAround(before.lines, lost.line).end, lost)
  if (old && !isTemplate(after.path) && !after.lines.some((code) => code.trim() === before.lines[old.line]?.trim()))
    return undefined
  return { line }
}

type Finder = (lost: Protection, edit: Edit, edits: readonly Edit[]) => Exposure | undefined

const unsanitised: Finder = (lost, edit, edits) => {
  const { before, after } = edit
  const { subjects } = lost
  const old = before.lines[lost.line] ?? ''
  const holdsValue = (at: number): boolean => {
    const names = variablesIn(after.lines[at] ?? '')
    return subjects.every((name) => names.includes(name))
  }
  const cleansInPlace = subjects.length > 0 && new RegExp(`^\\W*${subjects.join('\\W+')}\\W* =`).test(old)
  const holdsOwner = (at: number): boolean =>
    edit.added.length === 1 && variablesIn(after.lines[at] ?? '').includes(subjects[0] ?? '')
  const isSpelt = (at: number): boolean => squeezed(after.lines[at]).includes(squeezed(lost.value))
  const line =
    subjects.length > 0
      ? (addedNear(edit, edits).find(holdsValue) ?? edit.added.find(holdsOwner))
      : edit.added.find((at) => /\w\(/.test(lost.value ?? '') && isSpelt(at))
  if (line === undefined && !(cleansInPlace && sameFunction(edit, lost.line))) return undefined
  const from = line ?? edit.at
  const { name, start, end } = functionAround(after.lines, from)
  // The value may now be cleaned where it is made.
  const origins = edits
    .flatMap(({ added }) => added)
    .filter((at) => at > start && at < from && subjects.includes(DERIVED.exec(after.lines[at] ?? '')?.[1] ?? ''))
  if (callsSomethingNew(linesAt(after, [...origins, ...(line === undefined ? edit.added : [line])]), edits))
    return undefined
  // Outside a function, as in a template, a later line that names the value is another matter.
  const isOutput = name === '' && line !== undefined && !/^\s*[\w$ ]+=/.test(after.lines[line] ?? '')
  return (
    sinkAfter(after, from, isOutput ? from + 1 : end, { ...lost, subjects: subjects.slice(-1) }) ??
    outOfSight(lost, edit, from)
  )
}

const DERIVED = /^\s*(?:for |const |let |var |final )?(?:[\w<>]+ )?\$?(\w+)(?:, \w+)?(?:: [\w<>]+)? (?::?=|in|of) (.*)/

/** A check of a value that was worked out only for it is a check of what that value came from. */
function withOrigins(lost: Protection, { before, removed }: Edit): Protection {
  const subjects = new Set(lost.subjects)
  for (const line of linesAt(
    before,
    removed.filter((at) => at < lost.line),
  ).reverse()) {
    const [, name = '', value = ''] = DERIVED.exec(line) ?? []
    if (subjects.has(name)) for (const one of variablesIn(value.replace(/\b\w+\.(?=\w+\(\w)/g, ''))) subjects.add(one)
  }
  return { ...lost, subjects: [...subjects] }
}

/** `if (!isOwner && locked) refuse()` without its first part refuses owners too. */
export function refusesMore({ name, line }: Protection, { before, after, added }: Edit): boolean {
  const code = before.lines[line] ?? ''
  const isExcuse = /(?:!\s*|\bnot )$/.test(code.slice(0, code.indexOf(name))) || name.startsWith('not ')
  return (
    isExcuse &&
    /&&|\band\b/.test(code) &&
    !/\|\||\bor\b/.test(code) &&
    linesAt(after, added).some((one) => /\bif\b/.test(one) && callsIn(one).some((call) => code.includes(call)))
  )
}

const unchecked: Finder = (check, edit, edits) => {
  const lost = withOrigins(check, edit)
  const { after, at } = edit
  const outline = sameFunction(edit, lost.line)
  if (!outline) return undefined
  const isAccess = lost.cwe === MISSING_AUTHORISATION
  const mentionsSubject = (line: string): boolean => variablesIn(line).some((name) => lost.subjects.includes(name))
  if (
    callsSomethingNew(
      linesAt(after, addedNear(edit, edits)).filter((line) =>
        isAccess ? MAY_CHECK_ACCESS.test(line) : mentionsSubject(line),
      ),
      edits,
    )
  )
    return undefined
  if (isAccess) return { line: at }
  const isUsed = after.lines.slice(outline.start, outline.end).some(mentionsSubject)
  return sinkAfter(after, at, outline.end, lost) ?? (isUsed ? outOfSight(lost, edit, at) : undefined)
}

const unguarded: Finder = (lost, edit, edits) => {
  const { before, after, removed, added, at } = edit
  const route = routeLine(before.lines, lost.line) ?? lost.line
  const isDecorator = DECORATOR.test(before.lines[route] ?? '')
  const guarded = isDecorator
    ? before.lines.findIndex(
        (line, index) =>
          index > lost.line && (/\bclass \w/.test(line) || (!DECORATOR.test(line) && declaredName(line))),
      )
    : route
  const old = before.lines[guarded] ?? ''
  // A diff may pair the first line of a deleted route with that of the next one.
  const title = isDecorator
    ? declaredName(old)
    : /["'`][/:][^"'`]*["'`]/.exec(before.lines.slice(route, lost.line + 1).join())?.[0]
  const uses = ({ lines }: FileVersion): number =>
    lines.filter((line) => title && line.includes(title) && (!isDecorator || declaredName(line) === title)).length
  if (uses(after) < uses(before)) return undefined
  const label = isDecorator ? declaredName(old) : /\w+\(\s*["'`][^"'`]*["'`]|class \w+/.exec(old)?.[0]
  const line = added.find((index) => label && after.lines[index]?.includes(label))
  const inItsPlace = linesAt(after, line === undefined || isDecorator ? added : [line])
  const had = new Set(linesAt(before, removed).flatMap(variablesIn))
  const isRenamed = inItsPlace.some((code) => variablesIn(code).some((name) => !had.has(name)))
  if (isRenamed || callsSomethingNew(inItsPlace, edits)) return undefined
  if (!edits.some((one) => one.removed.includes(guarded))) return { line: at }
  // A line that only put a guard on a group is gone, and the routes after it are not.
  const isAlone = lost.isStrong && !isDecorator && removed.length <= 3 && !/["'`]\//.test(old)
  return line === undefined && !isAlone ? undefined : { line: line ?? at }
}

const unhardened: Finder = (lost, edit, edits) => {
  const old = callsIn(edit.before.lines[lost.line] ?? '')
  const line = edit.added.find((at) => callsIn(edit.after.lines[at] ?? '').some((name) => old.includes(name)))
  if (callsSomethingNew(linesAt(edit.after, edit.added), edits)) return undefined
  if (line !== undefined) return { line, isSameCall: true }
  return edit.removed.length <= NEARBY_LINES && sameFunction(edit, lost.line) ? { line: edit.at } : undefined
}

const FINDERS: Record<Protection['form'], Finder> = {
  sanitiser: unsanitised,
  check: unchecked,
  guard: unguarded,
  option: unhardened,
}

/** Undefined when the protected code went too, or something else took the protection's place. `edits` are the file's. */
export const exposureOf: Finder = (lost, edit, edits) => FINDERS[lost.form](lost, edit, edits)
