// What a declared type says about a value.
import { memoize } from '../../../system/once.js'
import type { Annotation } from '../ir.js'

const SCALAR =
  /^(?:[ui](?:8|16|32|64|128|size)|f(?:32|64)|u?int\d*|float\d*|long|short|double|number|bigint|bool(?:ean)?|integer|big(?:integer|decimal)|decimal|uuid\d?|ulid|guid|objectid|(?:naive|local|offset|zoned)?date(?:time)?|time|instant|duration|utc|(?:positive|nonnegative|strict|con)(?:int|float)|nonzero\w+|ip(?:v4|v6|vany)?addr(?:ess)?|inetaddress)$/i
const CONTAINER =
  /^(?:option(?:al)?|list|set|vec|array|sequence|collection|tuple|union|none|null|undefined|result|promise|path|query|json|form|mut|readonly|web|typing|uuid|primitive|chrono|extract|axum|java|util|lang|math)$/i

/** Nothing of this type can carry an attack: numbers, booleans, dates, fixed choices, and collections of them. */
export const isHarmless = memoize((type: string): boolean => {
  if (/^(?:Optional\[)?(?:typing\.)?Literal\[|^(?:\|?\s*(?:'[^']*'|"[^"]*")\s*)+$/.test(type)) return true
  if (/\bu8\s*[\]>;]|\buint8\b/.test(type)) return false
  const inner = /^Annotated\[([^,]+)/.exec(type)?.[1] ?? /^(?:\w+::)*Result<([^,]+)/.exec(type)?.[1] ?? type
  const words = inner.match(/\w+/g) ?? []
  return words.some((word) => SCALAR.test(word)) && words.every((word) => SCALAR.test(word) || CONTAINER.test(word))
})

export const isStringType = (type: string | undefined): boolean =>
  /^(?:Option(?:al)?[<[])?&?(?:'\w+ )?(?:[Ss]tring|str)\b(?!\[)/.test(type ?? '')

const SEE_THROUGH =
  /^(?:\w+(?:::|\.))*(?:Option|Optional|Annotated|Arc|Rc|Box|Mutex|RwLock|Result|Promise|Readonly|Partial|Data|State|Extension|Json|Query|Form|Path)\s*[<[]\s*/

/** The dotted name of the type that needsImports: `a.B` for `&Arc<a::B<C>>`. */
export const baseType = memoize((type: string): string => {
  const bare = type.replace(/^(?:[&*"'\s]|(?<=')\w+ |(?:mut|dyn|impl|final) )+/, '')
  return SEE_THROUGH.test(bare)
    ? baseType(bare.replace(SEE_THROUGH, ''))
    : (/^[\w$.:]*/.exec(bare)?.[0] ?? '').replaceAll('::', '.')
})

const VALIDATED =
  /@Pattern\b|@\w*validator\(|\b(?:regex|pattern)\s*=|\b(?:oneof=|alphanum|alpha\b|uuid|numeric)|[",](?:hostname|fqdn|ip|hexadecimal)\w*[",]|@(?:Is(?:UUID|In|Enum|Int|Number\w*|Alpha\w*|MongoId|Date\w*)|Matches)\b|Parse(?:Int|UUID|Bool|Float|Enum)Pipe/

/** The framework lets through only values of a fixed shape. */
export const isValidated = (type: string | undefined, notes: readonly Annotation[] = []): boolean =>
  (type !== undefined && (isHarmless(type) || VALIDATED.test(type))) || notes.some(({ text }) => VALIDATED.test(text))
