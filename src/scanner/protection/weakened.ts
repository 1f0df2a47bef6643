// Protection that is still there and lets more through. That is often meant, so most of it only informs.

import { blockEnd, declaredName, functionAround } from '../function-outline.js'
import { callsIn, type Edit, type FileVersion, linesAt } from './edits.js'
import { MISSING_AUTHORISATION, protectionOn } from './recognise.js'
import type { Loss } from './rewrites.js'
import {
  ACCESS_CHECK_WORDS,
  ACCESS_GUARD_WORDS,
  CAREFUL_WORDS,
  FRONT_END,
  LOOK_UP,
  OWNER,
  wordsOf,
} from './vocabulary.js'

const PRIVILEGE_WORDS = /\b(?:admin\w*|staff|superuser|owner|roles?|permissions?)\b/
const SIGN_IN_WORDS = /\b(?:login|log(?:ged)? in|sign(?:ed)? in|auth|authenticated?|user)\b/
/** Past this many lines an edit may hold several routes, and which guard took which one's place cannot be told. */
const MAX_SWAPPED_LINES = 3

const guardsOn = (file: FileVersion, lines: readonly number[]): { name: string; line: number }[] =>
  lines.flatMap((line) => protectionOn(file, line)).filter(({ form }) => form === 'guard')

/** A guard that asked for a privilege gives way to one that asks only for a signed-in user. */
function guardLowered({ before, after, removed, added }: Edit): Loss[] {
  if (removed.length === 0 || Math.max(removed.length, added.length) > MAX_SWAPPED_LINES) return []
  const old = guardsOn(before, removed).find(({ name }) => PRIVILEGE_WORDS.test(wordsOf(name)))
  const now = old && guardsOn(after, added).find(({ name }) => SIGN_IN_WORDS.test(wordsOf(name)))
  const code = linesAt(after, added).join(' ')
  if (!now || PRIVILEGE_WORDS.test(wordsOf(code.replace(/(["'`])\/.*?\1/g, '')))) return []
  const what = `replaces the guard \`${old.name}\` with \`${now.name}\`, which any signed-in user may pass`
  return [{ line: now.line, cwe: MISSING_AUTHORISATION, what, isSure: false }]
}

const MAX_GUARD_LINES = 40
const YES = /\breturn true;?\s*\}?$|(?:\|\||\bor) true;?$/i
/** A call that is named as a check may refuse by throwing. */
const WAY_OUT = /\b(?:return|throw|raise|abort|check|ensure|verify|assert|deny|require|authori[sz]e)\b/

/** Every way out of the function, the last line included, gives true. */
function alwaysSaysYes(lines: readonly string[], start: number): boolean {
  const body = lines.slice(start + 1, blockEnd(lines, start)).filter((line) => /\w/.test(line) && line.trim() !== 'end')
  const exits = body.filter((line) => WAY_OUT.test(wordsOf(line)))
  const last = body.at(-1) ?? ''
  return (
    body.length <= MAX_GUARD_LINES &&
    /^\s*return\b/.test(last) &&
    last.search(/\S/) === body[0]?.search(/\S/) &&
    exits.every((line) => YES.test(line.trim()))
  )
}

/** A guard keeps its tests, but none of them refuses any more. One that lost a test is told of as a removal. */
function refusalTurned({ before, after, at, removed, added }: Edit): Loss[] {
  if (removed.length !== 1 || added.length !== 1 || !YES.test(linesAt(after, added).join().trim())) return []
  const { name, start } = functionAround(after.lines, at)
  const words = wordsOf(name)
  if (!ACCESS_GUARD_WORDS.test(words) && !ACCESS_CHECK_WORDS.test(words)) return []
  const oldStart = before.lines.findIndex((line) => declaredName(line) === name)
  if (oldStart < 0 || !alwaysSaysYes(after.lines, start) || alwaysSaysYes(before.lines, oldStart)) return []
  return [{ line: start, cwe: MISSING_AUTHORISATION, what: `makes \`${name}\` always say yes`, isSure: true }]
}

const ALLOWED_PLACES_WORDS =
  /\b(?:allow(?:ed)?|trusted|permitted|white ?list\w*) (?:\w+ )?(?:hosts|origins|domains|ips|proxies|urls)\b/
const WILDCARD = /["'](?:\*|\.\*|0\.0\.0\.0\/0)["']/

/** A list of hosts or origins that gains an entry for all of them. */
function wildcardAllowed({ before, after, removed, added }: Edit): Loss[] {
  if (linesAt(before, removed).some((line) => WILDCARD.test(line))) return []
  return added.flatMap((line) => {
    if (!WILDCARD.test(after.lines[line] ?? '')) return []
    const statement = after.lines.slice(Math.max(0, line - 10), line + 1).join('\n')
    const name =
      /(\w+)["']? ?[:=] ?[[(][^\])]*["'](?:\*|\.\*|0\.0\.0\.0\/0)["'].*$/.exec(statement.slice(-1000))?.[1] ?? ''
    const isOld = ALLOWED_PLACES_WORDS.test(wordsOf(name)) && before.lines.some((one) => one.includes(name))
    return isOld ? { line, cwe: 183, what: `adds a wildcard to the allow-list \`${name}\``, isSure: false } : []
  })
}

const namesIn = (code: string): string[] => code.match(/[A-Za-z_]\w+/g) ?? []

/** Its declaration is still there, word for word, under the new name. */
function isRenamed({ before, after }: Edit, old: string, now: string): boolean {
  const declaration = before.lines.find(
    (line) => declaredName(line) === old || line.includes(`${old} =`) || line.includes(`${old} :=`),
  )
  return declaration !== undefined && after.lines.includes(declaration.replaceAll(old, now))
}

/** A name gives way to the same name without its careful word: `safeFetch` becomes `fetch`. */
function carefulNameDropped(edit: Edit): Loss[] {
  const { before, after, removed, added } = edit
  const had = removed.length > MAX_SWAPPED_LINES ? [] : linesAt(before, removed).flatMap(namesIn)
  return had.flatMap((old) => {
    const words = wordsOf(old).split(' ')
    const plain = words.filter((word) => !CAREFUL_WORDS.test(word)).join(' ')
    // A name that starts or ends with "filter" is a filter, not a careful version of something else.
    if (
      plain === words.join(' ') ||
      /^filter|filter$/i.test(old) ||
      linesAt(after, added).some((code) => code.includes(old))
    )
      return []
    return added.flatMap((line) => {
      const now = namesIn(after.lines[line] ?? '').find((one) => wordsOf(one) === plain && !had.includes(one))
      if (!now || declaredName(after.lines[line] ?? '') || isRenamed(edit, old, now)) return []
      return { line, cwe: 693, what: `uses \`${now}\` in place of \`${old}\``, isSure: false }
    })
  })
}

/** A record was looked up by its id and its owner, and now is by its id alone. */
function ownerDropped({ before, after, removed, added, at }: Edit): Loss[] {
  const ownersIn = (lines: readonly string[]): string[] => lines.join('\n').match(OWNER) ?? []
  const [owner] = ownersIn(linesAt(before, removed))
  if (
    !owner ||
    FRONT_END.test(after.path) ||
    removed.length > 2 * MAX_SWAPPED_LINES ||
    ownersIn(linesAt(after, added)).length > 0
  )
    return []
  const statement = ({ lines }: FileVersion, first: number, count: number): string => {
    let start = first
    while (
      start > first - 5 &&
      (/[,({[]\s*$/.test(lines[start - 1] ?? '') || /^\s*(?:\.|->)/.test(lines[start] ?? '')) &&
      !declaredName(lines[start - 1] ?? '')
    )
      start--
    return lines.slice(start, first + count + Number(added.length === 0)).join('\n')
  }
  const [old, now] = [statement(before, removed[0] ?? 0, removed.length), statement(after, at, added.length)]
  const verb = (code: string): string | undefined => wordsOf(LOOK_UP.exec(code)?.[0] ?? '').split(' ')[0]
  const isById =
    /\bid\b|\bpk\b/.test(wordsOf(now)) && !/user|owner/i.test(ownersIn([now]).join()) && !now.includes(owner)
  if (!verb(now) || verb(now) !== verb(old) || !isById || callsIn(now).length === 0) return []
  return [{ line: at, cwe: 639, what: `no longer limits a look-up by \`${owner}\``, isSure: false }]
}

/** Every field of the request is assigned, where a list of them was. */
function allFieldsAllowed({ before, after, removed, added }: Edit): Loss[] {
  const pattern = /\.permit!|fields = ["']__all__["']|\$guarded = \[\]/
  if (removed.length === 0 || linesAt(before, removed).some((code) => pattern.test(code))) return []
  const hadList = linesAt(before, removed).some((code) => /\.permit\(|\(\w+_params\)/.test(code))
  return added.flatMap((line) => {
    const mark = pattern.exec(after.lines[line] ?? '')?.[0]
    return mark ? { line, cwe: 915, what: `lets a request set every field, with \`${mark}\``, isSure: hadList } : []
  })
}

/** Django calls `clean_x` and `validate_x` by their names, so nothing else shows that one is gone. */
function validatorDeleted({ before, after, removed, at }: Edit): Loss[] {
  return linesAt(before, after.path.endsWith('.py') ? removed : []).flatMap((code) => {
    const [, name = '', field = ''] = /^\s+def ((?:validate|clean)_(\w+))\(self/.exec(code) ?? []
    const remains = (word: string): boolean => after.lines.some((line) => new RegExp(`\\b${word}\\b`).test(line))
    if (!name || remains(name) || !remains(field) || before.lines.some((line) => line.includes(`.${name}`))) return []
    const classes = ({ lines }: FileVersion): number => lines.filter((line) => line.startsWith('class ')).length
    return classes(after) < classes(before)
      ? []
      : { line: at, cwe: 20, what: `removes the validator \`${name}\` from a field that remains`, isSure: false }
  })
}

export const weakeningsIn = (edit: Edit): Loss[] =>
  [
    guardLowered,
    refusalTurned,
    wildcardAllowed,
    carefulNameDropped,
    ownerDropped,
    allFieldsAllowed,
    validatorDeleted,
  ].flatMap((find) => find(edit))
