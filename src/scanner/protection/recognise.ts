// The protection that one line of code shows.

import { FLAWS } from '../flow/flaws.js'
import { blockEnd, declaredName, functionAround } from '../function-outline.js'
import { callsIn, type FileVersion, variablesIn } from './edits.js'
import {
  ACCESS_CHECK_WORDS,
  ACCESS_GUARD_WORDS,
  ALLOW_LIST_CODE,
  ALLOW_LIST_WORDS,
  ASKS_ABOUT_CALLER,
  ATTACK_WORDS,
  CONVERSION_WORDS,
  GENERAL_SANITISER_WORDS,
  HARDENING,
  NOT_SANITISER_WORDS,
  REFUSAL_WORDS,
  REJECTION_WORDS,
  REQUEST_CODE,
  SAME_OWNER_WORDS,
  THREATS,
  type Threat,
  wordsOf,
} from './vocabulary.js'

export const MISSING_AUTHORISATION = 862
export const MISSING_VALIDATION = 20

export interface Protection {
  /** A sanitiser wraps a value, a check refuses one, a guard stands on a route, and an option hardens a call. */
  form: 'sanitiser' | 'check' | 'guard' | 'option'
  /** Its code, to be shown and compared. */
  name: string
  line: number
  /** Absent when only the sink after it can tell what it is against. */
  cwe?: number
  /** The variables, or the route, that it is applied to. */
  subjects: string[]
  /** For a sanitiser, the code that it wraps. */
  value?: string
  /** It may as well be ordinary logic, so its removal counts only before a sink. */
  isVague?: boolean
  /** A check that answers "forbidden", or a guard for many routes at once. */
  isStrong?: boolean
}

export const cweOf = ({ flaw }: Threat): number => FLAWS.find(({ name }) => name === flaw)?.cwe ?? 0

function argumentAt(line: string, start: number): string {
  let depth = 0
  for (let at = start; at < line.length; at++) {
    const character = line.charAt(at)
    if ('([{'.includes(character)) depth++
    else if (')]}'.includes(character) ? depth-- === 0 : character === ',' && depth === 0) return line.slice(start, at)
  }
  return line.slice(start)
}

const CALL =
  /(?<![\w$])((?:\$?\w+(?:\.|->|::|:))?\w+)(?:\(|(?<=\b(?:h|sanitize|html_escape|c:out)) (?:value=|(?=[@\w])))|\((int)\) ?/g
/** A template's filter or a Ruby method, after the value. */
const SUFFIX =
  /(?:\| ?(\w+)|\.(shellescape|to_i)\b|\?(html)\b)(?<=(?<![\w.@$|]|\| )([\w.@$[\]:'"]{1,80})(?: ?\| ?\w+){0,4}? ?[|.?] ?\w+)/g

function sanitisers({ path, lines, helpers }: FileVersion, line: number): Protection[] {
  const code = lines[line] ?? ''
  const uses = [
    ...[...code.matchAll(CALL)].map(({ 0: call, 1: name, 2: cast, index }) => [
      name ?? cast,
      // A method with no argument cleans what it is called on.
      argumentAt(code, index + call.length) ||
        (/[\w$.]+(?=\.\w+\($)/.exec(code.slice(Math.max(0, index - 80), index + call.length))?.[0] ?? ''),
    ]),
    ...[...code.matchAll(SUFFIX)].map(([, filter, method, builtIn, value]) => [filter ?? method ?? builtIn, value]),
  ]
  return uses.flatMap(([name = '', value = '']) => {
    // `e` and `h` escape in PHP and Ruby. Elsewhere they are a handler's or a minifier's names.
    if (name.length === 1 && /\.(?:[cm]?[jt]sx?|go)$/.test(path)) return []
    const words = wordsOf(name)
    const threat = THREATS.find(({ sanitiserWords }) => sanitiserWords?.test(words))
    const helper = name.replace(/.*\W/, '')
    if (!threat && helpers.has(helper) && !declaredName(code) && !CONDITION.test(code) && !FILTER.test(code)) {
      const cwe = helpers.get(helper)
      const isVague = cwe === MISSING_VALIDATION
      return { form: isVague ? 'check' : 'sanitiser', name, line, cwe, subjects: variablesIn(value), value, isVague }
    }
    const isVague = CONVERSION_WORDS.test(words)
    if ((!threat && !isVague) || NOT_SANITISER_WORDS.test(words) || name === declaredName(code)) return []
    const isGeneral = threat?.flaw === 'cross-site-scripting' && GENERAL_SANITISER_WORDS.test(words)
    const cwe = threat && !isGeneral ? cweOf(threat) : undefined
    return { form: 'sanitiser', name, line, cwe, subjects: variablesIn(value), value, isVague }
  })
}

const CONDITION =
  /\b(?:if|unless|elif|elsif|elseif|assert|abort_if|abort_unless)\b(.*)|^\s*(?:&&|\|\||and\b|or\b)(.*)|(.*)(?:&&|\|\|)\s*$/
/** A call whose result is not used, or only as an error, is made for the exception that it may raise. */
const STATEMENT_CALL =
  /^\s*(?:await |err :?= )?([\w$.:>-]*?(?:check|ensure|verify|assert|validate|require|authori[sz]e|deny)\w*(?:[!(]| (?![=:|&?+])).*)/i
const FILTER = /\.(?:filter|select|reject)\b(.*)/
const LEAVES =
  /\b(?:return|throw|raise|abort\w*|continue|break|next|exit|die|halt|panic|assert|fail|redirect\w*|head|bail)\b/

/** A test for an empty value or an error says nothing about what the value holds. */
const testsContent = (condition: string): boolean =>
  /\w[?!]?\(|[!=]~| in /.test(condition) &&
  !/\b(?:empty|isset|len|blank|nil|exists?\w*|isinstance|is (?:array|dir|file))\b/.test(wordsOf(condition))

const statementAt = (lines: readonly string[], line: number): string =>
  lines.slice(line, Math.min(line + 6, blockEnd(lines, line))).join('\n')

/** If the line turns values away for what they hold, their variables. */
export function refusalOn({ lines }: FileVersion, line: number): string[] | undefined {
  const code = lines[line] ?? ''
  const condition = CONDITION.exec(code)
    ?.slice(1)
    .find(Boolean)
    ?.split(/\s(?:return|throw|raise)\b/)[0]
  const test = condition && LEAVES.test(statementAt(lines, line)) ? condition : STATEMENT_CALL.exec(code)?.[1]
  return test && testsContent(test) ? variablesIn(test) : undefined
}

function checks({ lines, written, helpers }: FileVersion, line: number): Protection[] {
  const code = lines[line] ?? ''
  const isStatement = !declaredName(code) && !/[(,]\s*$/.test(lines[line - 1] ?? '')
  const call = isStatement ? STATEMENT_CALL.exec(code)?.[1]?.split(/ (?:if|unless) /)[0] : undefined
  const filter = FILTER.exec(code)?.[1]
  const condition = call ? undefined : (CONDITION.exec(code)?.slice(1).find(Boolean) ?? filter)
  if (!condition && !call) return []
  const statement = statementAt(lines, line)
  const comment = written
    .slice(Math.max(0, line - 2), line)
    .filter((_, at, all) => !lines[line - all.length + at]?.trim())
  const around = wordsOf([...comment, statement].join(' ').slice(0, 1000))
  const end = blockEnd(lines, line)
  const otherwise = lines.slice(end, end + 3).join('\n')
  const refusesOthers = /^\W*else\b/.test(otherwise) && REFUSAL_WORDS.test(wordsOf(otherwise))
  const refuses = (call ?? filter) !== undefined || LEAVES.test(statement) || refusesOthers
  const parts = (condition ?? call ?? '').split(/\s(?:return|throw|raise)\b/)[0]?.split(/&&|\|\||\b(?:and|or)\b/) ?? []

  return parts.flatMap((part): Protection | [] => {
    const [name, words] = [part.replace(/^[\s(!]+|[\s{:;]+$/g, ''), wordsOf(part)]
    const found = { form: 'check', name, line, subjects: variablesIn(part) } as const
    // A test for an exemption lets callers through.
    if (/\b(?:exempt\w*|skip|disabled?)\b/.test(words) && /[cx]srf|auth/.test(words)) return []
    const own = THREATS.find(({ checkWords, checkCode }) => checkWords.test(words) || checkCode?.test(part))
    if (own) return { ...found, cwe: cweOf(own), isVague: !refuses }
    const helper = callsIn(part).find((one) => helpers.has(one))
    if (helper)
      return { ...found, cwe: helpers.get(helper), isVague: !refuses || helpers.get(helper) === MISSING_VALIDATION }
    const isForbidden = refusesOthers || REFUSAL_WORDS.test(around)
    if (
      refuses &&
      (ACCESS_CHECK_WORDS.test(words) || (isForbidden && /user\b(?<!\wuser)|owner|role|admin|perm|\bcan\b/.test(words)))
    )
      return { ...found, cwe: MISSING_AUTHORISATION, isStrong: isForbidden || call !== undefined }
    if (refuses && !filter && (ASKS_ABOUT_CALLER.test(part) || (/!=/.test(part) && SAME_OWNER_WORDS.test(words))))
      return { ...found, cwe: MISSING_AUTHORISATION, isVague: true }
    if (!refuses || !testsContent(part) || (filter && !ALLOW_LIST_WORDS.test(words))) return []
    const purpose = `${ATTACK_WORDS.test(around) ? around : ''} ${wordsOf(functionAround(lines, line).name)}`
    const told = THREATS.find(({ checkWords }) => checkWords.test(purpose))
    if (told) return { ...found, cwe: cweOf(told), isVague: !ATTACK_WORDS.test(around) }
    const isList = ALLOW_LIST_WORDS.test(words) || ALLOW_LIST_CODE.test(part)
    if (isList) return { ...found, isVague: true }
    return REJECTION_WORDS.test(around) || (call && REQUEST_CODE.test(call))
      ? { ...found, cwe: MISSING_VALIDATION, isVague: true }
      : []
  })
}

export const DECORATOR = /^\s*(?:@|#\[|\[[A-Z])/
const ROUTE =
  /(?:\.|::|->)(?:get|post|put|patch|delete|del|all|any|route|handle\w*|path)\(\s*(?:["'`][/:]|$)|\bRoute::|^\s*(?:re_)?path\(/i
/** These put a guard on a group of routes, or on all of a class's. */
const GROUP =
  /\.use\(|\bgroup\(|middleware\(|\bbefore_(?:action|filter)\b|_classes\b|\bpermission_required =|Router\(|include_router|^\s*class .*[(,]|^\s*(?:load_and_authorize|protect_from)/i

/** The line that declares the route whose arguments this line continues, or the line itself. */
export function routeLine(lines: readonly string[], line: number): number | undefined {
  for (let at = line; at >= Math.max(0, line - 5); at--) {
    if (ROUTE.test(lines[at] ?? '') || DECORATOR.test(lines[at] ?? '')) return at
    if (!/[,([]\s*$/.test(lines[at - 1] ?? '')) return undefined
  }
  return undefined
}

function guards({ lines }: FileVersion, line: number): Protection[] {
  const code = lines[line] ?? ''
  const onClass =
    DECORATOR.test(code) && /\bclass\b/.test(lines.slice(line, line + 6).find((one) => !DECORATOR.test(one)) ?? '')
  const isStrong = GROUP.test(code) || onClass
  if ((!isStrong && routeLine(lines, line) === undefined) || /\bskip_/.test(code)) return []
  const names = (/middleware/i.test(code) ? code : code.replace(/(["'`]).*?\1/g, '')).match(/\b\w+\b(?!\.\w)/g) ?? []
  const route = /["'`][/:][^"'`]*/.exec(lines.slice(routeLine(lines, line) ?? line, line + 1).join())?.[0]
  return names
    .filter((name) => ACCESS_GUARD_WORDS.test(wordsOf(name)))
    .map((name) => ({
      form: 'guard',
      name,
      line,
      cwe: MISSING_AUTHORISATION,
      subjects: route ? [route] : [],
      isStrong,
    }))
}

const options = (code: string, line: number): Protection[] =>
  HARDENING.flatMap(([pattern, cwe]) => {
    const name = pattern.exec(code)?.[0]
    return name ? { form: 'option', name, line, cwe, subjects: [] } : []
  })

export function protectionOn(file: FileVersion, line: number): Protection[] {
  const code = file.lines[line] ?? ''
  if (
    !/\w/.test(code) ||
    /^\s*(?:import|from|use|using)\b|^\s*require\w*[ (]+["']\S*(?:\/|\.php\b)|= require\(/.test(code)
  )
    return []
  const guarding = guards(file, line)
  return [...sanitisers(file, line), ...(guarding.length > 0 ? guarding : checks(file, line)), ...options(code, line)]
}
