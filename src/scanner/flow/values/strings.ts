// Builds strings. Where input lands in one needsImports: inside SQL quotes, after a URL's host, in a script element.
import { asString, deepTaints, stored } from './objects.js'
import { cleaned, EVERY_FLAW, flawBits, mergeTaints, NO_TAINTS, type Taint, URL_FLAWS } from './taint.js'
import { ANYTHING, constant, constantOf, HOLE, shapeOf, tainted, type Value } from './value.js'

const MAX_TEXT = 600
const QUOTED_VALUE = /(?:(?:[=<>]|\blike)\s*['"]|(?:[(,]|\b(?:between|and|password|by|to))\s*N?')%?$/i
const COMPARED_VALUE = /(?:[=<>]|\blike)\s*$/i
const IN_SCRIPT = /<script[^<]*$/i
// Once the host is settled, or a relative path begun, what follows cannot choose another host.
const HOST_SETTLED = /^(?:[a-z\0]+:\/\/[^/?#]+[/?#]|\/[^/\\]|[?#]|[^/:?#]+(?:\/(?:[^/]|$)|[?#])|\0$)/i

function placed(taints: readonly Taint[], before: string, afterInput: boolean): readonly Taint[] {
  const tail = before.slice(-40)
  const place = QUOTED_VALUE.test(tail) ? 'quoted' : COMPARED_VALUE.test(tail) ? 'compared' : 'text'
  const safe = HOST_SETTLED.test(before.replace(/^redirect:/, '')) && !(afterInput && before === HOLE) ? URL_FLAWS : 0
  return taints.map((taint) => ({
    ...taint,
    pasted: taint.pasted === undefined || (taint.pasted === 'text' && place === 'quoted') ? place : taint.pasted,
    safe: (taint.safe | safe) & ~(taint.isJson && IN_SCRIPT.test(before) ? flawBits('cross-site-scripting') : 0),
    isCollection: false,
    isNormalised: taint.isNormalised && before === '',
  }))
}

export function concatenate(parts: readonly Value[]): Value {
  let text = ''
  let taints = NO_TAINTS
  let isConstant = true
  for (const whole of parts) {
    const part = asString(whole)
    // An instance's text is whatever its class makes it, which is seldom all its fields.
    const own = part.instanceOf ? part.taints : deepTaints(part)
    if (own.length > 0) taints = mergeTaints(taints, placed(own, text, taints.length > 0))
    isConstant &&= constantOf(part) !== undefined
    text += shapeOf(part)
    if (text.length > MAX_TEXT) {
      text = `${text.slice(0, MAX_TEXT / 2)}${HOLE}${text.slice(1 - MAX_TEXT / 2)}`
      isConstant = false
    }
  }
  return isConstant ? constant(text) : { taints, text }
}

export const withoutFlaws = (value: Value, mask: number): Value => tainted(cleaned(deepTaints(value), () => mask))

export const asNumber = (value: Value): Value => withoutFlaws(value, EVERY_FLAW)

const PERCENT = /%(?:\((\w+)\)|[<{](\w+)[>}]|(\d+)\$|\[(\d+)\])?[-+ #0-9.,]*([a-zA-Z%])?/g
const BRACES = /\{(\w*)[^{}:]*(?::[^{}]*?([dfx])?)?\}/g

/** Fills a template in the style of `printf`, or of Python's `format`. */
export function format(template: Value, args: readonly Value[], style: 'percent' | 'braces'): Value {
  const text = shapeOf(template)
  if (text === HOLE || template.taints.length > 0) return concatenate([template, ...args])
  const parts: Value[] = []
  let [from, next] = [0, 0]
  for (const match of text.matchAll(style === 'percent' ? PERCENT : BRACES)) {
    const verb = match.at(-1) ?? ''
    if (verb === '%' || (verb === 'n' && style === 'percent')) continue
    const key = match.slice(1, -1).find(Boolean)
    const position = key === undefined ? next++ : Number(key) - (style === 'percent' ? 1 : 0)
    const last = args.at(-1) ?? ANYTHING
    const given = Number.isNaN(position)
      ? (stored(last, key ?? '') ?? tainted(last.taints))
      : (args[position] ?? ANYTHING)
    const quoted = verb === 'q' ? withoutFlaws(given, flawBits('xpath-injection')) : given
    parts.push({ ...ANYTHING, text: text.slice(from, match.index) }, /[dfxXeiot]/.test(verb) ? asNumber(given) : quoted)
    from = match.index + match[0].length
  }
  return concatenate([...parts, constant(text.slice(from))])
}

const SQL =
  /^[\s(\0]*(?:select\s[\s\S]*\bfrom\b|insert\s+(?:\w+\s+){0,2}into\b|update\s[\s\S]*\bset\b|delete\s+from\b|replace\s+into\b|with\s[\s\S]*\bselect\b|(?:create|drop|alter)\s+(?:table|database|user|index|view|schema)\b|\{?\s*call\s+[\w.]+\s*\()/i

export const looksLikeSql = (value: Value | undefined): boolean =>
  value !== undefined && SQL.test(shapeOf(asString(value)))
