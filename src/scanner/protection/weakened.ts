// Protection that is still there and lets more through. That is often meant, so most of it only informs.

import { blockEnd, declaredName, functionAround } from '../function-outline.js'
import { callsIn, type Edit, type FileVersion, linesAt, namesIn } from './edits.js'
import { MISSING_AUTHORISATION } from './recognise.js'
import type { Loss } from './rewrites.js'
import { ACCESS_CHECK_WORDS, ACCESS_GUARD_WORDS, FRONT_END, IS_CALLER, LOOK_UP, OWNER, wordsOf } from './vocabulary.js'

const PRIVILEGES = [
  /\b(?:admin\w*|staff|superuser|owner|roles?)\b/,
  /\b(?:writer?|edit(?:or)?|update|manage|delete|permissions?)\b/,
]

/** Which privilege a guard or a check asks for: 0 is the highest. Undefined if the line asks for none. */
function privilegeOn(code: string): number | undefined {
  const words = wordsOf(code.replace(/(["'`])\/.*?\1/g, ''))
  const asks = ACCESS_CHECK_WORDS.test(words) || namesIn(code).some((name) => ACCESS_GUARD_WORDS.test(wordsOf(name)))
  const rank = PRIVILEGES.findIndex((pattern) => pattern.test(words))
  return asks ? (rank < 0 ? PRIVILEGES.length : rank) : undefined
}

/** One name changes on a line that asked for a privilege, and the line now asks for a lesser one. */
function guardLowered({ before, after, removed, added }: Edit): Loss[] {
  if (removed.length !== added.length || FRONT_END.test(after.path)) return []
  return added.flatMap((line, at) => {
    const [old, now] = [before.lines[removed[at] ?? 0] ?? '', after.lines[line] ?? '']
    const [had, has] = [new Set(namesIn(old)), new Set(namesIn(now))]
    const [gone, come] = [[...had].filter((name) => !has.has(name)), [...has].filter((name) => !had.has(name))]
    if (gone.length === 0 || gone.length > 2 || come.length !== 1 || declaredName(now)) return []
    const isOtherCall = gone.some((name) => callsIn(old).includes(name) && privilegeOn(name) === undefined)
    if (isOtherCall || (privilegeOn(old) ?? Infinity) >= (privilegeOn(now) ?? -1)) return []
    const what = `replaces \`${gone[0]}\` with \`${come[0]}\`, which lets more callers through`
    return { line, cwe: MISSING_AUTHORISATION, what, isSure: false }
  })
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

const MAX_LOOK_UP_LINES = 6

/** A record was looked up by its id and its owner, and now is by its id alone. */
function ownerDropped({ before, after, removed, added, at }: Edit): Loss[] {
  const ownersIn = (lines: readonly string[]): string[] => lines.join('\n').match(OWNER) ?? []
  const [owner] = ownersIn(linesAt(before, removed))
  if (
    !owner ||
    FRONT_END.test(after.path) ||
    removed.length > MAX_LOOK_UP_LINES ||
    ownersIn(linesAt(after, added)).length > 0 ||
    // The line only moved.
    ownersIn(after.lines).length >= ownersIn(before.lines).length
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
  const isSameLookUp = verb(now) && verb(now) === verb(old) && isById && callsIn(now).length > 0
  // A list of the caller's own records is often widened on purpose.
  const isWholeList = IS_CALLER.test(owner) && verb(old) && /\.all\b|::all\(/.test(now) && !now.includes(owner)
  if (!isSameLookUp && !isWholeList) return []
  return [
    {
      line: at,
      cwe: 639,
      what: `no longer limits a look-up by \`${owner}\``,
      isSure: false,
      isSureIfSmall: !isWholeList,
    },
  ]
}

/** Every field of the request is assigned, where a list of them was. */
function allFieldsAllowed({ before, after, removed, added }: Edit): Loss[] {
  const pattern =
    /\.permit!|\.to_unsafe_h|Object\.assign\(\w+, (?:req\.)?body\)|(?:fill|create|update)\(\$request->all\(|fields = ["']__all__["']|\$guarded = \[\]/
  if (removed.length === 0 || linesAt(before, removed).some((code) => pattern.test(code))) return []
  const hadList = linesAt(before, removed).some((code) => /\.permit\(|->(?:only|validated)\(|\(\w+_params\)/.test(code))
  return added.flatMap((line) => {
    const mark = pattern.exec(after.lines[line] ?? '')?.[0]
    return mark ? { line, cwe: 915, what: `lets a request set every field, with \`${mark}\``, isSure: hadList } : []
  })
}

export const weakeningsIn = (edit: Edit): Loss[] =>
  [guardLowered, refusalTurned, wildcardAllowed, ownerDropped, allFieldsAllowed].flatMap((find) => find(edit))
