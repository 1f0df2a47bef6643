// Edits that take protection away by changing code, not by deleting it.

import { sum } from '../../types/lists.js'
import { isTemplate } from '../flow/languages.js'
import { blockEnd, declaredName, functionAround } from '../function-outline.js'
import { callsIn, type Edit, type FileVersion, linesAt, variablesIn } from './edits.js'
import { cweOf, MISSING_AUTHORISATION, protectionOn } from './recognise.js'
import { ACCESS_CHECK_WORDS, ACCESS_GUARD_WORDS, RAW_OUTPUT, SQL_TEXT, THREATS, wordsOf } from './vocabulary.js'

export interface Loss {
  line: number
  cwe: number
  /** What the change did, as the rest of a sentence that starts with "The change". */
  what: string
  /** What was protected is plainly still there and within an attacker's reach. */
  isSure: boolean
  /** It is sure if the change is small, and so cannot have built the protection anew. */
  isSureIfSmall?: boolean
}

export const rawMarks = (path: string, code: string): string[] => [
  // `<%-` prints raw only in EJS. It trims in ERB, and escapes in Underscore's templates.
  ...(code.match(RAW_OUTPUT) ?? []).filter((mark) => mark !== '<%-' || path.endsWith('.ejs')),
  ...((/\.(?:haml|pug|jade|slim)$/.test(path) && code.match(/(?<!\s\S*\s)(?:!=|==) |!\{/g)) || []),
]

/** Markup that the application made or cleaned itself, and translations. */
const MEANT_AS_MARKUP_WORDS =
  /html|markup|markdown|render|icon|svg|saniti|purif|escape|safe|json|\b(?:t|trans|translate|lang|gettext|i 18 n)\b/

function isBuiltOfTags({ lines }: FileVersion, line: number, names: readonly string[]): boolean {
  const above = lines.slice(Math.max(line - 40, functionAround(lines, line).start), line + 1)
  return above.some((code) => /<[a-z]+[ >].*(?:escape|\bh\()/i.test(code) && names.some((name) => code.includes(name)))
}

function escapingTurnedOff({ before, after, removed, added }: Edit): Loss[] {
  const marksIn = (lines: string[]): number => lines.flatMap((line) => rawMarks(after.path, line)).length
  const old = linesAt(before, removed)
  if (old.length === 0 || marksIn(linesAt(after, added)) <= marksIn(old)) return []
  const oldCalls = new Set(old.flatMap(callsIn))
  return added.flatMap((line) => {
    const code = after.lines[line] ?? ''
    const [mark] = rawMarks(after.path, code)
    if (!mark) return []
    const at = code.indexOf(mark)
    const follows = /^(?:\||\.html_safe|\?no_esc|nofilter)/.test(mark)
    const value = follows
      ? (code
          .slice(0, at)
          .split(/\{\{|<%=|\{(?=\$)|\$\{| = /)
          .at(-1) ?? '')
      : (code
          .slice(at + mark.length)
          .replace(/^=(?:"|\{\{ ?__html:)/, '')
          .split(/%>|!!\}|\}\}|"[ >]|;/)[0] ?? '')
    const names = variablesIn(value.replace(/<[^>]*>/g, ''))
    const wasEscaped = old.some(
      (one) =>
        rawMarks(after.path, one).length < rawMarks(after.path, code).length &&
        names.every((name) => variablesIn(one).includes(name)),
    )
    if (
      names.every((name) => /^[A-Z_]+$/.test(name)) ||
      old.some((one) => one.includes(code.slice(Math.max(0, at - 12), at + mark.length))) ||
      (follows && value.split('(').length < value.split(')').length) ||
      !wasEscaped ||
      /\b(?:__?|t|\w*escape)\(/.test(value) ||
      callsIn(value).some((name) => !oldCalls.has(name))
    )
      return []
    // A value that was put together from tags may have been escaped piece by piece.
    const isSure =
      !MEANT_AS_MARKUP_WORDS.test(wordsOf(value)) && (isTemplate(after.path) || !isBuiltOfTags(after, line, names))
    return { line, cwe: 79, what: `turns off the escaping of \`${value.trim().slice(0, 60)}\``, isSure }
  })
}

const AS_TEXT = /(?:\.text\(|createTextNode\(|\.(?:textContent|innerText) = )([\w$.[\]]+)(?![\w$.[\](])/g

/** A value that was put in the page as text is now part of markup. */
function textTurnedToMarkup({ before, after, removed, added }: Edit): Loss[] {
  const values = [...linesAt(before, removed).join('\n').matchAll(AS_TEXT)].map(([, value = '']) => value)
  return (values.length > 0 ? added : []).flatMap((line) => {
    const code = (after.lines[line] ?? '').replace(/\s/g, '')
    const isPasted = (one: string): boolean =>
      /["'`][^"'`]*<\/?[a-z]/.test(code) && ['"+', "'+", '${'].some((lead) => code.includes(lead + one))
    const value = values.find(isPasted)
    return value
      ? { line, cwe: 79, what: `pastes \`${value}\` into markup, where it was set as text`, isSure: true }
      : []
  })
}

const PLACEHOLDER =
  /(?<=[=<>(,]|LIKE|like|IN|LIMIT) ?(?:\?|["']\?["']|\$\d+|\$%d|[:@][a-z]\w*|%s(?!.*["'] %)|%\(\w+\)s)(?![\w.])/g
const PASTED =
  /(?:[=<>(,]|LIKE|like|LIMIT) ?\\?['"]?%?(?:[$#]?\{([^}]+)\}|(\$[a-z_][\w>-]*)|["'] ?[+.] ?([$\w.>-]+)|(%[sv])(?='))/g

const placeholdersIn = (lines: string[]): number => lines.join('\n').match(PLACEHOLDER)?.length ?? 0

export const bindsMore = (edits: readonly Edit[]): boolean =>
  sum(edits.map(({ after, added }) => placeholdersIn(linesAt(after, added)))) >
  sum(edits.map(({ before, removed }) => placeholdersIn(linesAt(before, removed))))

function boundValuePasted({ before, after, removed, added, at }: Edit): Loss[] {
  const [old, now] = [linesAt(before, removed).join('\n'), linesAt(after, added).join('\n')]
  const isQuery =
    SQL_TEXT.test(after.lines.slice(Math.max(0, at - 3), at + added.length).join('\n')) || /\$(?:\d|%d)/.test(old)
  // A query builder binds the values that it is handed.
  const wasBuilt = /\b(?:where|filter|find)\w*\(/i.test(old) && !SQL_TEXT.test(old) && old.search(PASTED) < 0
  const wasBound = placeholdersIn([now]) < placeholdersIn([old])
  if (!isQuery || !(wasBound || wasBuilt)) return []
  return added.flatMap((line) => {
    const code = after.lines[line] ?? ''
    const value = [...code.matchAll(PASTED)]
      .find(([whole]) => !old.includes(whole))
      ?.slice(1)
      .find(Boolean)
    // A constant, a list of placeholders, and the result of a call may all be safe.
    if (
      !value ||
      !(SQL_TEXT.test(code) || code.includes(`'${value}'`)) ||
      /^[A-Z_.]+$|\(|[pP]laceholder|[bB]ind|[mM]arks|sql|[cC]lause/.test(value)
    )
      return []
    const isSameValue = /'%?(?:[$#{]|" ?[+.])/.test(code) && old.includes(value)
    if (protectionOn(after, line).length > 0 || !(wasBound || isSameValue)) return []
    return { line, cwe: 89, what: `pastes \`${value}\` into a query that had it as a bound parameter`, isSure: true }
  })
}

const SAYS_YES = /^(?:(?:return )?(?:true|True|next\(\))|return (?:nil|Ok\(\(\)\)|\$next\(\$request\))|pass);?$/

function firstStatement(lines: readonly string[], start: number): string {
  const inline = /(?:=>|\{) ?([^{}]+?)[ };]*$/.exec(lines[start] ?? '')?.[1]
  const body = lines.slice(start + 1, blockEnd(lines, start)).filter((line) => !/^\s*(?:[{)]|"""|$)/.test(line))
  return (inline ?? body[0] ?? '').trim()
}

function guardEmptied({ before, after, at }: Edit): Loss[] {
  const start =
    [at, at - 1].find((line) => declaredName(after.lines[line] ?? '')) ?? functionAround(after.lines, at).start
  const name = declaredName(after.lines[start] ?? '')
  if (!name) return []
  const words = wordsOf(name)
  const now = firstStatement(after.lines, start)
  const returned = /^(?:return )?\$?(\w+);?$/.exec(now)?.[1] ?? ''
  const sanitises = THREATS.find(({ sanitiserWords }) => sanitiserWords?.test(words))
  const passesAll = sanitises ? variablesIn(after.lines[start] ?? '').includes(returned) : SAYS_YES.test(now)
  const oldStart = passesAll ? before.lines.findIndex((line) => declaredName(line) === name) : -1
  const old = firstStatement(before.lines, oldStart)
  if (oldStart < 0 || old === now || /^(?:return )?false;?$/i.test(old)) return []
  const threat = sanitises ?? THREATS.find(({ checkWords }) => checkWords.test(words))
  const isAccess = ACCESS_GUARD_WORDS.test(words) || ACCESS_CHECK_WORDS.test(words)
  if (!threat && !isAccess && !/\b(?:safe|valid|allowed|trusted|verify|validate|permitted)\b/.test(words)) return []
  const cwe = threat ? cweOf(threat) : isAccess ? MISSING_AUTHORISATION : 20
  return [
    {
      line: start,
      cwe,
      what: `makes \`${name}\` let everything through`,
      isSure: cwe !== 20 || /safe|allowed|trusted|verify/.test(words),
    },
  ]
}

const EXEMPTION =
  /\bskip_before_action :(?:authenticate|authori[sz]e|require_|verify_authenticity)\w*|@csrf_exempt|\[AllowAnonymous\]|\bAllowAny\b|\.permitAll\(\)|@PermitAll|csrf\(\)\.disable\(\)|[eE]scape\w*(?:\(|["']? ?(?::|=>) ?)false/

/** Only a small edit counts: a new route that is public from the start has lost nothing. */
function exemptionAdded({ before, after, removed, added }: Edit): Loss[] {
  if (added.length > 2 || linesAt(before, removed).some((line) => EXEMPTION.test(line))) return []
  return added.flatMap((line) => {
    const mark = /^\s*(?:from|import)\b/.test(after.lines[line] ?? '')
      ? undefined
      : EXEMPTION.exec(after.lines[line] ?? '')?.[0]
    const cwe = /csrf|authenticity/.test(mark ?? '') ? 352 : /scape/.test(mark ?? '') ? 79 : MISSING_AUTHORISATION
    return mark ? { line, cwe, what: `exempts existing code from a guard with \`${mark}\``, isSure: false } : []
  })
}

const DECLARES_ROUTE = /^\s*@\w+\.(?:route|get|post|put|patch|delete)\(/

/** Python applies decorators from the bottom up, so the route is registered without a guard that stands above it. */
function guardAboveRoute({ after, added }: Edit): Loss[] {
  return (after.path.endsWith('.py') ? added : []).flatMap((line) => {
    const above = DECLARES_ROUTE.test(after.lines[line] ?? '') ? line - 1 : line
    const guard = protectionOn(after, above).find(({ form }) => form === 'guard')
    if (!guard || DECLARES_ROUTE.test(after.lines[above] ?? '') || !DECLARES_ROUTE.test(after.lines[above + 1] ?? ''))
      return []
    const what = `puts the guard \`${guard.name}\` above its route, where it has no effect`
    return { line: above, cwe: MISSING_AUTHORISATION, what, isSure: true }
  })
}

export const rewritesIn = (edit: Edit): Loss[] =>
  [escapingTurnedOff, textTurnedToMarkup, boundValuePasted, guardEmptied, exemptionAdded, guardAboveRoute].flatMap(
    (find) => find(edit),
  )
