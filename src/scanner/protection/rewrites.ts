// Edits that take protection away by changing code, not by deleting it.

import { blockEnd, declaredName, functionAround } from '../function-outline.js'
import { callsIn, type Edit, linesAt, variablesIn } from './edits.js'
import { cweOf, MISSING_AUTHORISATION, protectionOn } from './recognise.js'
import {
  ACCESS_CHECK_WORDS,
  ACCESS_GUARD_WORDS,
  ATTACK_WORDS,
  RAW_OUTPUT,
  SQL_TEXT,
  THREATS,
  wordsOf,
} from './vocabulary.js'

export interface Loss {
  line: number
  cwe: number
  /** What the change did, as the rest of a sentence that starts with "The change". */
  what: string
  /** What was protected is plainly still there and within an attacker's reach. */
  isSure: boolean
}

export const rawMarks = (path: string, code: string): string[] => [
  // `<%-` prints raw only in EJS. It trims in ERB, and escapes in Underscore's templates.
  ...(code.match(RAW_OUTPUT) ?? []).filter((mark) => mark !== '<%-' || path.endsWith('.ejs')),
  ...((/\.(?:haml|pug|jade|slim)$/.test(path) && code.match(/(?<!\s\S*\s)(?:!=|==) |!\{/g)) || []),
]

/** Markup that the application made or cleaned itself, and translations. */
const MEANT_AS_MARKUP_WORDS =
  /html|markup|markdown|render|icon|svg|saniti|purif|escape|safe|json|\b(?:t|trans|translate|lang|gettext|i 18 n)\b/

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
      names.length === 0 ||
      !wasEscaped ||
      /\b__\(|\b_\(/.test(value) ||
      callsIn(value).some((name) => !oldCalls.has(name))
    )
      return []
    const isSure = !MEANT_AS_MARKUP_WORDS.test(wordsOf(value))
    return { line, cwe: 79, what: `turns off the escaping of \`${value.trim().slice(0, 60)}\``, isSure }
  })
}

const PLACEHOLDER = /(?<=[=<>(,]|LIKE|like|IN|LIMIT) ?(?:\?|\$\d+|[:@][a-z]\w*|%s(?!.*["'] %)|%\(\w+\)s)(?![\w.])/g
const PASTED =
  /(?:[=<>(,]|LIKE|like|LIMIT) ?\\?['"]?%?(?:[$#]?\{([^}]+)\}|(\$[a-z_][\w>-]*)|["'] ?[+.] ?([$\w.>-]+)|(%[sv])(?='))/g

function boundValuePasted({ before, after, removed, added, at }: Edit): Loss[] {
  const [old, now] = [linesAt(before, removed).join('\n'), linesAt(after, added).join('\n')]
  const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0
  const isQuery = SQL_TEXT.test(after.lines.slice(Math.max(0, at - 3), at + added.length).join('\n'))
  if (!isQuery || count(now, PLACEHOLDER) >= count(old, PLACEHOLDER)) return []
  return added.flatMap((line) => {
    const code = after.lines[line] ?? ''
    const value = [...code.matchAll(PASTED)]
      .find(([whole]) => !old.includes(whole))
      ?.slice(1)
      .find(Boolean)
    // A constant, a list of placeholders, and the result of a call may all be safe.
    if (!value || !SQL_TEXT.test(code) || /^[A-Z_.]+$|\(|[pP]laceholder|[bB]ind|[mM]arks|sql|[cC]lause/.test(value))
      return []
    if (protectionOn(after, line).length > 0) return []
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
  const sanitises = THREATS.find(({ sanitiserWords }) => sanitiserWords.test(words))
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

const MAX_COMMENTED_LINES = 40

const EXEMPTION =
  /\bskip_before_action :(?:authenticate|authori[sz]e|require_|verify_authenticity)\w*|@csrf_exempt|\[AllowAnonymous\]|\bAllowAny\b|\.permitAll\(\)|@PermitAll|csrf\(\)\.disable\(\)/

/** Only a small edit counts: a new route that is public from the start has lost nothing. */
function exemptionAdded({ before, after, removed, added }: Edit): Loss[] {
  if (added.length > 2 || linesAt(before, removed).some((line) => EXEMPTION.test(line))) return []
  return added.flatMap((line) => {
    const mark = /^\s*(?:from|import)\b/.test(after.lines[line] ?? '')
      ? undefined
      : EXEMPTION.exec(after.lines[line] ?? '')?.[0]
    const cwe = /csrf|authenticity/.test(mark ?? '') ? 352 : MISSING_AUTHORISATION
    return mark ? { line, cwe, what: `exempts existing code from a guard with \`${mark}\``, isSure: false } : []
  })
}

/** Deleted code whose own comment names an attack, in a function that goes on without it. */
export function commentedCodeRemoved(edit: Edit, isStillWritten: (line: string) => boolean): Loss[] {
  const { before, after, removed, added, at } = edit
  const size = (lines: string[]): number => lines.join('').replace(/\W/g, '').length
  const first = removed[0] ?? 0
  if (size(linesAt(before, removed)) <= size(linesAt(after, added)) || removed.length > MAX_COMMENTED_LINES) return []
  const comment = before.written
    .slice(Math.max(0, first - 3), first + removed.length)
    .find(
      (line) => /^\s*(?:\/\/|#|\/?\*)/.test(line) && ATTACK_WORDS.test(wordsOf(line)) && !isStillWritten(line.trim()),
    )
  const last = removed.findLast((line) => /\w/.test(before.lines[line] ?? '')) ?? first
  if (
    !comment ||
    linesAt(before, removed).some(declaredName) ||
    functionAround(before.lines, last).name !== functionAround(after.lines, at).name
  )
    return []
  const threat = THREATS.find(({ checkWords }) => checkWords.test(wordsOf(comment)))
  const what = `removes code whose comment says "${comment.replace(/^\W+/, '').slice(0, 100).trim()}"`
  return [{ line: at, cwe: threat ? cweOf(threat) : 693, what, isSure: false }]
}

export const rewritesIn = (edit: Edit): Loss[] =>
  [escapingTurnedOff, boundValuePasted, guardEmptied, exemptionAdded].flatMap((find) => find(edit))
