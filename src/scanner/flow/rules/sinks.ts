// The effects that make findings.

import { siteOf } from '../engine/library.js'
import {
  IS_HTML,
  MAY_NOT_BE_HTML,
  markupTaints,
  NOT_HTML,
  noteHit,
  READS_INPUT,
  reach,
  reachSecret,
  WITHOUT_INPUT,
} from '../engine/report.js'
import type { Effect, Use } from '../engine/run.js'
import type { FlawName } from '../flaws.js'
import { lastName } from '../ir.js'
import { asString, contentsOf, isList, itemsOf, ownField, taintsOfAll } from '../values/objects.js'
import { format, looksLikeSql } from '../values/strings.js'
import { flawBits, type Taint } from '../values/taint.js'
import { ANYTHING, shapeOf, type Value } from '../values/value.js'
import { both, type Condition, inFunctionWith, textMatches, unless } from './conditions.js'
import { incidental, notable, only, sets } from './effects.js'
import { type Operand, picked } from './operands.js'

const SQL_FRAGMENT = /\b(?:select|insert|update|delete|where|from|like|in|asc|desc|order by|limit|join)\b|[=<>]/i

/** What shows, in the arguments themselves, that a call which is known only by a name is the sink that it seems. */
const EVIDENCE: Partial<Record<FlawName, RegExp>> = {
  'sql-injection': SQL_FRAGMENT,
  'cross-site-scripting': /<\/?\w/,
  'command-injection': /^[a-z][\w./-]* (?:.*[-/|]|\0)/,
  'path-traversal': /[/\\]/,
  'request-forgery': /^https?:/,
  'xpath-injection': /\/.*\[/,
  'ldap-injection': /\(\w+=/,
}

/** Names that together leave no doubt. */
const DATABASE_CALL = /^\$?(?:db|database|cursor|pool|pdo|wpdb)\.(?:query|execute|exec)$/i

function isEvident(flaw: FlawName, { args, object, name }: Use, taints: readonly Taint[]): boolean {
  if (flaw === 'sql-injection' && object && DATABASE_CALL.test(`${lastName(object)}.${name}`)) return true
  const texts = args
    .flatMap((arg) => [arg, ...contentsOf(arg).flatMap(({ fields }) => [...fields.values()])])
    .map((one) => asString(one).text ?? '')
  const isJoinedPath = flaw === 'path-traversal' && taints.some(({ isNormalised }) => isNormalised !== undefined)
  return isJoinedPath || texts.some((text) => EVIDENCE[flaw]?.test(text))
}

/** What is passed to a statement that was prepared is bound to it, and is never SQL. */
const PREPARED = /(?:[pP]repare\w*|Stmt\w*)\(\)(?:\.\w+\(\))*$|\b(?:Stmt|NamedStmt|PreparedStatement|PDOStatement)$/

export function reaches(flaw: FlawName, taintsOf: (use: Use) => readonly Taint[]): Effect {
  const effect: Effect = (use) => {
    // What a function of another file returns may be input.
    use.run.needsImports ||=
      use.args.some((arg) => !arg.constants && (arg.text !== undefined || arg.name?.endsWith('()'))) &&
      !/^(?:get|all|filter)$/.test(use.name) &&
      use.run.entry.unit.has(use.run.entry.unit.conventions.hint)
    const taints = taintsOf(use)
    const isBound =
      flaw === 'sql-injection' && [use.receiver?.name, use.receiver?.type].some((name) => PREPARED.test(name ?? ''))
    if (taints.length === 0 || isBound) return undefined
    const isGuess = use.isGuess === true && !isEvident(flaw, use, taints)
    reach(use.run, use.scope.module.unit, flaw, { ...siteOf(use), isMinor: isGuess }, taints)
    return undefined
  }
  return flawBits(flaw) & WITHOUT_INPUT ? notable(effect) : effect
}

const allPicked = (use: Use, picks: Operand[]): Value[] =>
  (picks.length > 0 ? picks : [0]).flatMap((pick) => picked(use, pick) ?? [])

const hostSetIn = (url: Value): Value | undefined =>
  /\bUR[LI]\b/.test(`${url.name} ${url.type}`)
    ? ['hostname', 'host', 'Host'].map((name) => ownField(url, name)).find(Boolean)
    : undefined

/** The chosen arguments, by default the first, must not be input. What they only hold as fields does not count. */
export const sink = (flaw: FlawName, ...picks: Operand[]): Effect =>
  reaches(flaw, (use) => allPicked(use, picks).flatMap((value) => (hostSetIn(value) ?? asString(value)).taints))

/** As `sink`, for lists and objects too. */
export const deepSink = (flaw: FlawName, ...picks: Operand[]): Effect =>
  reaches(flaw, (use) => taintsOfAll(allPicked(use, picks)))

/** A query is a string: a whole request body or an object passed in its place is a filter for a query builder. */
export const sql = (...picks: Operand[]): Effect =>
  reaches('sql-injection', (use) =>
    allPicked(use, picks).flatMap((value) => markupTaints(isList(value) ? (itemsOf(value)[0] ?? ANYTHING) : value)),
  )

/** Where the receiver is unknown, the text itself must show that it is SQL. */
export const evidentSql: Effect = incidental(
  reaches('sql-injection', (use) => {
    const query = use.args
      .flatMap((arg) => [arg, ownField(arg, 'text') ?? ownField(arg, 'sql') ?? ANYTHING])
      .find(looksLikeSql)
    return query ? asString(query).taints : []
  }),
)

/** A piece of SQL for a method that also takes plain values, so that only text built around input counts. */
export const builtSql = (...picks: Operand[]): Effect =>
  reaches('sql-injection', (use) =>
    allPicked(use, picks).flatMap((value) =>
      /[\s=]/.test(shapeOf(asString(value))) ? asString(value).taints.filter(({ pasted }) => pasted) : [],
    ),
  )

export const html = (...picks: Operand[]): Effect =>
  reaches('cross-site-scripting', (use) => allPicked(use, picks).flatMap(markupTaints))

export const htmlFrom = (first: number): Effect =>
  reaches('cross-site-scripting', (use) => taintsOfAll(use.args.slice(first)))

export const formattedHtml = (first: number): Effect =>
  reaches(
    'cross-site-scripting',
    ({ args }) => format(args[first] ?? ANYTHING, args.slice(first + 1), 'percent').taints,
  )

export const MARKUP = /<\/?\w+[\s>]/

/** Where a string may as well be sent as text, it must show that it is a page. */
export const evidentHtml = (pick: Operand = 0): Effect => only(textMatches(pick, MARKUP), html(pick))

const evident = (flaw: FlawName, shape: RegExp): Effect =>
  reaches(flaw, (use) =>
    use.args
      .flatMap((arg) => [asString(arg), ownField(arg, 'filter') ?? ANYTHING])
      .flatMap((value) => (shape.test(value.text ?? '') ? value.taints : [])),
  )

export const evidentLdap = evident('ldap-injection', /^\([&|!(]*\w+[~<>]?=/)
export const evidentXpath = evident('xpath-injection', /^[\w(]*\.?\/.*\[[^\]]*[=,]/)

const CLIENT = /^(?!.*(?:redis|cache|db|s3|store|test))(?:.*(?:http|client)|.*[._]session)(?:\(\))?$/i
const ADDRESS = /ur[li]$|link$|endpoint|webhook/i

/** A client of no known type is taken to speak HTTP when what it is given is called an address. */
export const evidentFetch: Effect = only(({ receiver, object, node, args }) => {
  const given = node?.args[0]
  return (
    given !== undefined &&
    args[0]?.taints[0] !== undefined &&
    ADDRESS.test(lastName(given)) &&
    [receiver?.name, object && lastName(object)].some((name) => CLIENT.test(name ?? ''))
  )
}, sink('request-forgery'))

export const namesOtherType = (value: Value | undefined): boolean => {
  const text = value?.constants || value?.text ? shapeOf(value) : (value?.name ?? '')
  return (
    /json|plain|text$|csv|octet|image|pdf|javascript|event-stream|txt|css|zip/i.test(text) && !/html|svg/i.test(text)
  )
}

/** A content type that the request does not choose, and that shows no sign of being a page's. */
export const namesNoPage = (type: Value | undefined): boolean =>
  type !== undefined && !type.taints[0] && !/html|svg/i.test(`${shapeOf(type)} ${type.name}`)

/** Sets the response's content type from the chosen argument. */
export const contentType =
  (pick: Operand): Effect =>
  (use) => {
    const type = picked(use, pick)
    const isOther = namesOtherType(type)
    if (namesNoPage(type)) use.run.settings.add(MAY_NOT_BE_HTML)
    use.run.settings.add(isOther ? NOT_HTML : IS_HTML)
    use.run.settings.delete(isOther ? IS_HTML : NOT_HTML)
    return undefined
  }

/** A response header given as a name and a value. */
export const header: Effect[] = [
  only(textMatches(0, /content.?type$/i), contentType(1)),
  only(textMatches(0, /(^|\.)location$/i), sink('open-redirect', 1)),
  only(both(textMatches(0, /disposition$/i), textMatches(1, /^attachment/)), sets(NOT_HTML)),
]

/** The first argument was built as a name, and is not an upload's content. */
export const isPath: Condition = ({ args: [first] }) =>
  first?.taints.some(({ pasted, isNormalised }) => pasted !== undefined || isNormalised !== undefined) ?? false

/** A value of a parsed body may be an object such as `{ "$ne": null }`, unless it was made or shown to be a string. */
const mayBeOperator = ({ key, pasted }: Taint): boolean =>
  !pasted && /^(?:request|req)\.(?:body|json|get_json|payload)\b[^#]*$/.test(key)

export const mongoFilter: Effect = reaches('nosql-injection', ({ args: [filter = ANYTHING] }) =>
  [
    filter,
    ...contentsOf(filter).flatMap(({ fields }) =>
      [...fields].flatMap(([name, value]) => (name === 'where' ? [] : value)),
    ),
  ]
    .flatMap(({ taints }) => taints)
    .filter(mayBeOperator),
)

const NEARBY = 300
/** A condition on a setting by which users ask for no check of certificates. */
const OPTS_OUT =
  /\b(?:if|unless)\b[^\n{]*(?:insecure|verif|unauthori|self.?signed|skip|ignore|trust)[^\n{]*(?:\{\s*|\n\s*)[^\n]*$|(?:insecure|verif|unauthori|self.?signed)[^\n{]*\s*\?\s[^\n]*$/i

/** The use is a flaw in itself. */
export const flags = (flaw: FlawName): Effect =>
  notable((use) => {
    const { unit } = use.scope.module
    const isAskedFor =
      flaw === 'disabled-tls-check' && OPTS_OUT.test(unit.text.slice(Math.max(0, use.at - NEARBY), use.at))
    if (unit === use.run.entry.unit && !isAskedFor) noteHit(use.run, unit, flaw, siteOf(use), [])
    return undefined
  })

const PROTECTS = /passw|pwd|secret|token|credential|signature|\bsign|api_?key|salt|auth(?!or\b)/i
const IDENTIFIES =
  /etag|cache|checksum|fingerprint|gravatar|avatar|dedup|content.?md5|usedforsecurity|websocket|shard|bucket|colou?r/i

/** A weak hash matters only where the code around it is about secrets, or it digests input for no other stated end. */
export const weakHash: Effect = only(({ run, scope, at, args }) => {
  const { node } = run.frame
  // Where the call shows what it digests, other input in the function is beside the point.
  const digestsInput = args.every((arg) => arg.constants ?? arg.name?.match(/md5|sha/i))
    ? run.settings.has(READS_INPUT)
    : taintsOfAll(args).some(({ kind }) => kind === 'input')
  const around = scope.module.unit.text.slice(node?.at ?? Math.max(0, at - NEARBY), node?.end ?? at + NEARBY)
  if (/usedforsecurity\s*=\s*False/.test(around)) return false
  return IDENTIFIES.test(around) ? /passw/i.test(around) : PROTECTS.test(around) || digestsInput
}, flags('weak-hash'))

export const namedHash: Effect = only(textMatches(0, /^(?:md[245]|sha-?1?|ripemd-?(?:128)?)$/i), weakHash)

export const namedCipher: Effect = only(
  textMatches(0, /^(?:des|3des|tripledes|rc[24]|arcfour|blowfish|bf\b|idea|aes$|(?!rsa).*[-/]ecb)/i),
  flags('weak-cipher'),
)

/** The arguments serve as a secret. */
export const secret: Effect = (use) => {
  reachSecret(use.run, taintsOfAll(use.args), use.scope.module.unit, use.at, `a secret by ${use.name}`)
  return undefined
}

export const SESSION = /sess|token|auth|jwt|sid\b|remember/i

/** A cookie whose flags are set afterwards: it holds a session, and the function neither secures nor removes it. */
export const bareCookie = (holdsSession: Condition): Effect =>
  only(both(holdsSession, unless(inFunctionWith(/secure|max_?age\W+(?:0|-1)|remov/i))), flags('insecure-cookie'))

/** A cookie's flags are named in the call: it is insecure if it says so, or holds a session and does not say otherwise. */
export const cookie = (secureOf: (use: Use) => Value | undefined): Effect =>
  only((use) => {
    const secure = secureOf(use)
    if (secure) return secure.constants?.every((one) => one === false) ?? false
    const isSpelt = use.args.slice(2).every((arg) => arg.constants ?? (arg.objects && !arg.objects[0]?.held?.rest))
    return isSpelt && (textMatches(0, SESSION)(use) || textMatches('key', SESSION)(use)) && shapeOf(use.args[1]) !== ''
  }, flags('insecure-cookie'))

/** A session may hold a visitor's preferences. Input matters as an entry's name, or where the entry says who they are. */
export const sessionEntry =
  (key: Operand, value: Operand): Effect =>
  (use) =>
    sink(
      'trust-boundary',
      key,
      ...(textMatches(key, /user|role|admin|auth|account|tenant|perm/i)(use) ? [value] : []),
    )(use)

/** A sink that does too little harm to block a change. */
export const minorSink =
  (flaw: FlawName, pick: Operand): Effect =>
  (use) => {
    reach(
      use.run,
      use.scope.module.unit,
      flaw,
      { ...siteOf(use), isMinor: true },
      picked(use, pick)?.taints.filter(({ kind }) => kind === 'input') ?? [],
    )
    return ANYTHING
  }

/** Asks whether a file exists, which gives away little and often comes before the check of the path. */
export const existenceCheck = (pick: Operand): Effect => minorSink('path-traversal', pick)
