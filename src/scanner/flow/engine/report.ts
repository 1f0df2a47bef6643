// Where taints begin, and where they are noted as having reached a sink.

import { groupBy } from '../../../types/lists.js'
import { INPUT_NOTE } from '../../result.js'
import type { FlawName } from '../flaws.js'
import type { JumpNode, Span } from '../ir.js'
import type { Unit } from '../unit.js'
import { asString, isList, itemsOf, ownField, taintsOfAll } from '../values/objects.js'
import { flawBits, knownSafe, type Taint } from '../values/taint.js'
import { constantOf, type Scope, tainted, type Value } from '../values/value.js'
import { functionName, type Run } from './run.js'

/** The response is known not to be a page. */
export const NOT_HTML = 'not html'
export const IS_HTML = 'html'
/** Its content type was set to something that is not known here. */
export const MAY_NOT_BE_HTML = 'may not be html'
/** A signature was compared, so that what is read afterwards is the server's own. */
export const SIGNED = 'signed'
/** Code runs before the handler, and ends the request if it answers. */
export const IN_FILTER = 'in a filter'
/** A form, a validator or the script that includes this file may have checked any field of the request. */
export const REQUEST_CHECKED = 'request checked'
export const READS_INPUT = 'reads input'

export function inputAt(run: Run, unit: Unit, at: number, key: string, more: Partial<Taint> = {}): Value {
  run.needsImports = true
  run.settings.add(READS_INPUT)
  const step = { unit, at, note: `${INPUT_NOTE} ${key}` }
  return tainted([{ kind: 'input', key, source: `${run.rootName}:${key}`, safe: 0, step, ...more }])
}

export interface SinkSite extends Span {
  isMinor?: boolean
  place: number
  name: string
}

export function noteHit(run: Run, unit: Unit, flaw: FlawName, site: SinkSite, taints: readonly Taint[]): void {
  run.hits.push({ ...site, flaw, unit, within: functionName(run), taints })
}

export const WITHOUT_INPUT = flawBits('sql-injection', 'command-injection', 'code-injection', 'unsafe-deserialisation')

/** The ways in which libraries are asked whether an address is private. */
export const SCREENS_ADDRESSES =
  /\b(?:is_?(?:private|loopback|global|site_?local|link_?local|non_?public)\w*|(?:private|loopback)\?|request-filtering-agent|ssrf\w*|advocate|(?:safe|restricted|guarded)_?(?:url|http|curl|dial|client|transport|agent|fetch)\w*|NoPrivateNetwork\w*|private_address_check|FILTER_FLAG_NO_PRIV_RANGE|169\.254\.\d)|\.range\(\)/i

/** An imported file asks that, so the client or the address that it supplies may be screened. */
export const IMPORTS_SCREEN = 'imports a screen of addresses'

const CHECK_NAME =
  /^_?(?:is[_A-Z]|has[_A-Z]|can\b|can[_A-Z]|check|verify|ensure|assert)|saniti[sz]|exists|allowed|valid|permitted|\?$|or_?(?:404|fail|throw)$|^find\w*!$/i
/** A model runs its validations when it is saved. */
const CHECKS_RECEIVER = /valid|^save!?$|^full_clean$/i
const NOT_OF_CONTENT = /empty|blank|nil|null|present|string|array|instance|isset|password/i
/** What is named so, and is given the whole request, may check any of its fields. */
export const VALIDATES_REQUEST =
  /^(?!.*(?:token|jwt|csrf|auth|session|user|key|result)).*(?:validat|saniti[sz]|celebrate|schema)/i

/** A call that cannot be followed may have checked its input, if it is named as a check or a branch depends on it. */
export function noteCheck(
  run: Run,
  name: string,
  given: readonly Value[],
  { receiver, isTested }: { receiver?: Value; isTested?: boolean } = {},
): void {
  const checksItself = receiver && CHECKS_RECEIVER.test(name)
  const args = checksItself ? [receiver, ...given] : given
  const { isRequest } = run.entry.unit.conventions
  if (args.some((arg) => arg.name && isRequest.test(arg.name)) && VALIDATES_REQUEST.test(name))
    run.settings.add(REQUEST_CHECKED)
  if (!args.some((arg) => arg.taints[0] ?? arg.objects)) return
  if (!(isTested || checksItself || CHECK_NAME.test(name)) || NOT_OF_CONTENT.test(name)) return
  // A check of a whole collection is of the field that it names, if it names one.
  const field = args.map(constantOf).find((one) => typeof one === 'string')
  for (const { key, isCollection } of taintsOfAll(args))
    run.settings.add(`checked ${isCollection && field ? `${key}.${field}` : key}`)
}

function mayBeChecked({ settings }: Run, { key }: Taint): boolean {
  if (settings.has(REQUEST_CHECKED)) return true
  return key.split('.').some((_, at, parts) => settings.has(`checked ${parts.slice(0, at + 1).join('.')}`))
}

/** Another site cannot choose the headers that a victim's browser sends, except for the address that it came from. */
const OWN_HEADER = /header(?!.*(?:referr?er|user.?agent))|HTTP_X_/i

export function reach(run: Run, unit: Unit, flaw: FlawName, site: SinkSite, taints: readonly Taint[]): void {
  const bit = flawBits(flaw)
  if (flaw === 'cross-site-scripting' && run.settings.has(NOT_HTML)) return
  if (flaw === 'unsafe-deserialisation' && run.settings.has(SIGNED)) return
  const counts = ({ kind, pasted, isUrlEncoded }: Taint): boolean =>
    (kind === 'input' && !(isUrlEncoded && flaw === 'cross-site-scripting')) ||
    (kind === 'parameter' && (bit & WITHOUT_INPUT) !== 0 && (pasted !== undefined || flaw !== 'sql-injection'))
  const live = taints.filter((taint) => counts(taint) && ((taint.safe | knownSafe(run.state.facts, taint)) & bit) === 0)
  if (live.length === 0) return
  run.needsImports = true
  // Whether such a screen holds depends on name resolution and redirects, which cannot be seen here.
  const isScreened = flaw === 'request-forgery' && unit.has(SCREENS_ADDRESSES)
  const { at = 0, end = 0 } = run.frame.node ?? {}
  if (isScreened && SCREENS_ADDRESSES.test(unit.text.slice(at, end))) return
  // An address in a signed message, such as a webhook's, may be the signer's choice.
  const mayBeScreened =
    isScreened || (flaw === 'request-forgery' && (run.settings.has(IMPORTS_SCREEN) || run.settings.has(SIGNED)))
  const mayBeHarmless = (taint: Taint): boolean =>
    mayBeChecked(run, taint) ||
    (flaw === 'cross-site-scripting' && (run.settings.has(MAY_NOT_BE_HTML) || OWN_HEADER.test(taint.key))) ||
    (flaw === 'path-traversal' && taint.isSegment === true)
  const isDoubtful = (taint: Taint): boolean => mayBeScreened || ((bit & WITHOUT_INPUT) === 0 && mayBeHarmless(taint))
  for (const [isMinor, some] of groupBy(live, isDoubtful))
    noteHit(run, unit, flaw, isMinor ? { ...site, isMinor } : site, some)
}

/** The taints of a value that is sent as it is. Objects and lists are sent as JSON, which no browser runs. */
export const markupTaints = (value: Value): readonly Taint[] =>
  asString(value).taints.filter((taint) => !taint.isCollection)

/** A predictable number matters once it is used as a secret. The finding stands where it was drawn. */
export function reachSecret(run: Run, taints: readonly Taint[], unit: Unit, at: number, use: string): void {
  for (const taint of taints) {
    if (taint.kind !== 'random') continue
    let origin = taint.step
    while (origin.previous) origin = origin.previous
    const step = { unit, at, note: `is used as ${use}`, previous: taint.step }
    const site = { at: origin.at, end: origin.at + taint.source.length, place: origin.at, name: taint.source }
    if (origin.unit === run.entry.unit || unit === run.entry.unit)
      noteHit(run, origin.unit, 'weak-random', site, [{ ...taint, step }])
  }
}

const SECRET =
  /token(?!s|i[sz]|_?(?:count|ind|len|id))|secret|passw(?:or)?d|passcode|nonce|salt|(?:^|_)otp|Otp|session_?(?:id|key)|api_?key|csrf|(?:reset|verif[a-z]*|auth[a-z]*|confirm[a-z]*|activation|recovery|access|private|encryption|signing|security|invite)_?(?:code|key)|^(?:pin|iv|sid)$/i

export function checkSecretName(run: Run, scope: Scope, name: string, value: Value): void {
  if (!value.taints.some(({ kind }) => kind === 'random') && !value.objects) return
  const { taints } = asString(value)
  if (taints[0] && SECRET.test(name)) reachSecret(run, taints, scope.module.unit, taints[0].step.at, name)
}

export function checkReturn(run: Run, scope: Scope, node: JumpNode, value: Value): void {
  checkSecretName(run, scope, run.frame.node?.name ?? '', value)
  if (!run.frame.returnsHtml) return
  // A body may come with a status and headers.
  const parts = isList(value) && scope.module.unit.language === 'python' ? itemsOf(value) : [value]
  const isPage = parts.length === 1 ? !isList(value) : !parts.some((part) => ownField(part, 'Content-Type'))
  const site = { at: node.at, end: node.end, place: node.at, name: 'the response' }
  if (isPage && parts[0]) reach(run, scope.module.unit, 'cross-site-scripting', site, markupTaints(parts[0]))
}
