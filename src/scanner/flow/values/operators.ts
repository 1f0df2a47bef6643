import type { Constant } from '../ir.js'
import { contentsOf, deepTaints, isList, itemsOf, listOf, newList, taintsOfAll } from './objects.js'
import { safeIfMissing } from './patterns.js'
import { asNumber, concatenate, format } from './strings.js'
import { EVERY_FLAW, type Facts, factsAbout, flawBits, NO_TAINTS, safeFrom, type Taint } from './taint.js'
import {
  ANYTHING,
  constant,
  constantOf,
  factsIfFalse,
  joinAll,
  negated,
  tainted,
  truthOf,
  type Value,
} from './value.js'

const ARITHMETIC: Record<string, (a: number, b: number) => Constant | undefined> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  // Languages disagree on an uneven division.
  '/': (a, b) => (a % b === 0 ? a / b : undefined),
  '%': (a, b) => (a >= 0 && b > 0 ? a % b : undefined),
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
}

export const test = (ifTrue?: Facts, ifFalse?: Facts): Value => ({ taints: NO_TAINTS, ifTrue, ifFalse })

const isInput = (value: Value): boolean => deepTaints(value).some((taint) => taint.kind === 'input')

export function equality(left: Value, right: Value): Value {
  const [a, b] = [constantOf(left), constantOf(right)]
  if (a !== undefined && b !== undefined && (typeof a === typeof b || a === null || b === null))
    return constant(a === b)
  const [subject, other, fixed] = b !== undefined || !isInput(right) ? [left, right, b] : [right, left, a]
  if (subject.isPosition && fixed === -1) return test(subject.ifFalse, subject.ifTrue)
  if (fixed === true || (subject.isPosition && fixed === 0))
    return test(subject.ifTrue, subject.isPosition ? undefined : subject.ifFalse)
  if (fixed === 0 && subject.ifFalse) return test(subject.ifFalse, subject.ifTrue)
  if (fixed === null || fixed === false)
    return truthOf(subject) === true ? constant(false) : test(factsIfFalse(subject), subject.ifTrue)
  // Input that equals its own cleaned form is clean too.
  if (isInput(other))
    return test(factsAbout([...left.taints, ...right.taints], safeFrom(left.taints) | safeFrom(right.taints)))
  if (other.name?.endsWith('ParentDir')) return test(undefined, factsAbout(subject.taints, flawBits('path-traversal')))
  if (fixed === '__proto__') return test(undefined, factsAbout(subject.taints, flawBits('prototype-pollution')))
  const ifOther =
    typeof fixed === 'string' && fixed.length === 1 ? factsAbout(subject.taints, safeIfMissing(fixed)) : undefined
  return test(factsAbout(subject.taints, EVERY_FLAW), ifOther)
}

/** A check on the parts of `text.split(…)` also holds for `text`. */
const withWhole = (taint: Taint): Taint[] => [taint, { ...taint, key: taint.key.replace(/\.#split$/, '') }]

/** Whether `whole` contains `part`: an allow-list when the part is the input, a deny-list when the whole is. */
export function containment(whole: Value, part: Value): Value {
  const [text, piece] = [constantOf(whole), constantOf(part)]
  if (typeof text === 'string' && typeof piece === 'string') return constant(text.includes(piece))
  if (part.taints.length > 0 && itemsOf(whole).some((one) => constantOf(one) === '__proto__'))
    return test(undefined, factsAbout(part.taints, flawBits('prototype-pollution')))
  if (part.taints.length > 0 && !isInput(whole)) return test(factsAbout(part.taints, EVERY_FLAW))
  const pieces = itemsOf(part).flatMap((one) => one.constants ?? [])
  const mask = pieces.reduce<number>((all, one) => all | safeIfMissing(String(one)), 0)
  const inside = factsAbout(
    whole.taints.filter((taint) => taint.isNormalised && !part.constants),
    flawBits('path-traversal'),
  )
  return test(inside, factsAbout(deepTaints(whole).flatMap(withWhole), mask))
}

function addition(left: Value, right: Value): Value {
  if (/^Pathname|\.root\(\)/.test(left.name ?? '')) return { ...concatenate([left, right]), name: 'Pathname' }
  if (!isList(left)) return concatenate([left, right])
  const items = [...itemsOf(left), ...itemsOf(right)]
  return contentsOf(left)[0]?.length === undefined ? listOf(joinAll(items)) : newList(items)
}

/** The start of a range of characters that a check lets through. */
const isInRange = (start: Constant | undefined): boolean => start === 'a' || start === 'A' || start === '0'

export function operate(operator: string, left: Value, right: Value): Value {
  const [a, b] = [constantOf(left), constantOf(right)]
  const folded = typeof a === 'number' && typeof b === 'number' ? ARITHMETIC[operator]?.(a, b) : undefined
  if (folded !== undefined) return constant(folded)
  switch (operator) {
    case '==':
      return equality(left, right)
    case '!=':
      return negated(equality(left, right))
    case 'in':
      return containment(right, left)
    case '+':
      return typeof b === 'number' && !left.text && left.taints.length === 0 ? ANYTHING : addition(left, right)
    case '>':
    case '>=':
      if (isInRange(b)) return test(factsAbout(left.taints, EVERY_FLAW))
      return left.isPosition || b === 0 ? test(left.ifTrue, left.ifFalse) : ANYTHING
    case '<':
      if (isInRange(b)) return test(undefined, factsAbout(left.taints, EVERY_FLAW))
      return left.isPosition ? test(left.ifFalse, left.ifTrue) : ANYTHING
    // Of sets: all of the left one is allowed, or nothing of it is left over.
    case '<=':
      return left.objects ? test(factsAbout(deepTaints(left), EVERY_FLAW)) : ANYTHING
    case '-':
      return { ...asNumber(tainted(taintsOfAll([left, right]))), ifFalse: factsAbout(deepTaints(left), EVERY_FLAW) }
    case '%':
      if (typeof a === 'string' || left.text) return format(left, itemsOf(right), 'percent')
      break
    case 'divide or join':
      // Text cannot be divided by, so this joins paths.
      if (typeof b === 'string' || right.taints.length > 0 || right.text)
        return {
          taints: taintsOfAll([left, right]).map((taint) => ({ ...taint, isNormalised: false })),
          name: 'pathlib.Path()',
        }
      return operate('/', left, right)
  }
  return asNumber(tainted(taintsOfAll([left, right])))
}
