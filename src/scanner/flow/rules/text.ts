// Strings, patterns and conversions, under the names that the languages give them.

import { pathOfUse } from '../engine/library.js'
import { noteCheck, SIGNED } from '../engine/report.js'
import type { Effect, Rule, Use } from '../engine/run.js'
import { asString, deepTaints, itemsOf, listOf, newList, taintsOfAll } from '../values/objects.js'
import { containment, equality, test } from '../values/operators.js'
import { safeIfAbsent, safeIfMatched, safeIfMissing } from '../values/patterns.js'
import { format } from '../values/strings.js'
import {
  bothFacts,
  cleaned,
  EVERY_FLAW,
  factsAbout,
  flawBits,
  mergeTaints,
  partOf,
  type Taint,
  URL_FLAWS,
} from '../values/taint.js'
import {
  ANYTHING,
  constant,
  constantOf,
  factsIfFalse,
  HOLE,
  negated,
  shapeOf,
  tainted,
  type Value,
} from '../values/value.js'
import { inFunctionWith } from './conditions.js'
import { asserts, cleans, cuts, harmless, keeps, only, passes, provesSafe, sets } from './effects.js'
import { operands, subjectOf } from './operands.js'
import { ANY, METHOD, on } from './rule.js'

const PATH = flawBits('path-traversal')

const OPTION = flawBits('option-injection')

const patternOf = (value: Value | undefined): string | undefined =>
  value?.regex ?? (value && value.taints.length === 0 && value.constants ? shapeOf(value) : undefined)

export const compiles: Effect = ({ args: [pattern] }) => ({ ...ANYTHING, regex: patternOf(pattern) })

function matching(text: Value, pattern: string | undefined, anchors: { start?: boolean; end?: boolean }): Value {
  // A pattern that cannot be seen is taken to be the check that it appears to be.
  const ifMatched = pattern === undefined ? EVERY_FLAW : safeIfMatched(pattern, anchors)
  const ifAbsent = pattern === undefined ? EVERY_FLAW : anchors.start ? 0 : safeIfAbsent(pattern)
  const groups = pattern === undefined ? 0 : safeIfMatched(pattern, { start: true, end: true })
  const taints = cleaned(partOf(text.taints, '#match'), () => groups)
  return { taints, ifTrue: factsAbout(text.taints, ifMatched), ifFalse: factsAbout(text.taints, ifAbsent) }
}

export const matches =
  (anchors: { start?: boolean; end?: boolean } = {}): Effect =>
  (use) => {
    const all = operands(use)
    const text = all.map(asString).find((one) => one.taints.length > 0)
    if (!text) return undefined
    const pattern = all.find((one) => one.regex)?.regex ?? all.map(patternOf).find((one) => one !== undefined)
    const isPattern = pattern !== undefined || /match|^test$|=~/i.test(use.name)
    return isPattern ? matching(text, pattern, anchors) : undefined
  }

/** Java keeps a pattern and its text in a matcher, and asks afterwards. */
const matcher: Effect = ({ receiver, args: [text = ANYTHING] }) => ({ taints: text.taints, regex: receiver?.regex })

function replaced(
  text: Value,
  old: Value | undefined,
  by: Value | undefined,
  style: 'text' | 'pattern' | 'first',
): Value {
  const literal = constantOf(old)
  const pattern = old?.regex ?? (style === 'pattern' ? patternOf(old) : undefined)
  const [whole, put] = [constantOf(text), constantOf(by)]
  if (
    pattern === undefined &&
    typeof whole === 'string' &&
    typeof literal === 'string' &&
    typeof put === 'string' &&
    whole.length * put.length < 10_000
  )
    return constant(style === 'first' ? whole.replace(literal, () => put) : whole.replaceAll(literal, () => put))
  const isOnce = pattern === undefined ? style === 'first' : pattern.startsWith('(?#once)')
  const removes =
    pattern !== undefined
      ? safeIfAbsent(pattern)
      : typeof literal === 'string'
        ? safeIfMissing(literal) | (literal === '.' ? PATH : 0)
        : old?.name && style === 'pattern'
          ? EVERY_FLAW
          : 0
  // Taking `../` out of `....//` leaves `../`.
  const rebuilds = /^\\?\.\\?\.\\?[/\\]/.test(pattern ?? String(literal)) && put === '' ? PATH : 0
  const taints = mergeTaints(
    cleaned(
      deepTaints(text).map((taint) => (taint.isJson ? { ...taint, isJson: false } : taint)),
      () => (isOnce ? 0 : removes & ~rebuilds),
    ),
    by?.taints ?? [],
  )
  const shape = shapeOf(text)
  return { taints, text: shape === HOLE ? undefined : shape }
}

export const replaces =
  (style: 'text' | 'pattern' | 'first'): Effect =>
  (use) => {
    const { subject, rest } = subjectOf(use)
    return replaced(asString(subject), rest[0], rest[1], style)
  }

/** With the pattern first, as a receiver or an argument. `order` says where the text and the replacement are. */
export const substitutes =
  (order: 'text first' | 'text last'): Effect =>
  (use) => {
    const [pattern, first = ANYTHING, second = ANYTHING] =
      use.receiver?.module !== undefined || use.receiver?.name === 're' ? use.args : operands(use)
    return order === 'text first'
      ? replaced(first, pattern, second, 'pattern')
      : replaced(second, pattern, first, 'pattern')
  }

const FIXED_SITE = /^(?:https?:\/\/[^/]+\/|\/\w)/

export function prefixed(text: Value, prefix: Value): Value {
  const [whole, start] = [constantOf(text), constantOf(prefix)]
  if (typeof whole === 'string' && typeof start === 'string') return constant(whole.startsWith(start))
  const shapes = itemsOf(prefix).flatMap((one) => one.constants?.map(String) ?? [shapeOf(one)])
  const isSite = shapes.every((shape) => FIXED_SITE.test(shape) || shape.startsWith(HOLE))
  const option = shapes.every((shape) => /^[\w/]/.test(shape)) ? OPTION : 0
  const ifTrue = factsAbout(
    text.taints,
    ({ isNormalised }: Taint) => (isNormalised ? PATH : 0) | (isSite ? URL_FLAWS : 0) | option,
  )
  const ifFalse = factsAbout(
    text.taints,
    ({ isNormalised }: Taint) =>
      (isNormalised && shapes.some((shape) => shape.startsWith('..')) ? PATH : 0) |
      (shapes.includes('-') ? OPTION : 0) |
      (shapes.includes('//') ? flawBits('open-redirect') : 0),
  )
  return test(ifTrue, ifFalse)
}

const binary =
  (judge: (subject: Value, other: Value) => Value): Effect =>
  (use) => {
    const { subject, rest } = subjectOf(use)
    return rest[0] && judge(asString(subject), rest[0])
  }

const suffixed = (text: Value, suffix: Value): Value =>
  test(
    factsAbout(
      text.taints.filter(({ hostOf }) => hostOf),
      shapeOf(suffix).startsWith('.') || !suffix.constants ? URL_FLAWS : 0,
    ),
  )

const changesCase =
  (change: (text: string) => string): Effect =>
  (use) => {
    const known = constantOf(subjectOf(use).subject)
    return typeof known === 'string' && use.args.length < 2 ? constant(change(known)) : keeps(use)
  }

const splits: Effect = (use) => {
  const { subject, rest } = subjectOf(use)
  const [whole, separator] = [constantOf(subject), constantOf(rest[0])]
  if (typeof whole === 'string' && typeof separator === 'string' && separator !== '')
    return newList(whole.split(separator).map(constant))
  const { taints } = asString(subject)
  // A command line that is split into arguments still starts with its program.
  if (subject.text && /^[\w/.-]+ /.test(subject.text) && (separator ?? ' ') === ' ')
    return newList(subject.text.split(' ').map((word) => (word.includes(HOLE) ? tainted(taints) : constant(word))))
  return tainted(cleaned(partOf(taints, '#split'), () => (separator === '/' || separator === '.' ? PATH : 0)))
}

const characterAt: Effect = (use) => {
  const [text, at] = [constantOf(use.receiver), constantOf(use.args[0])]
  return typeof text === 'string' && typeof at === 'number'
    ? constant(text.charAt(at))
    : tainted(taintsOfAll(operands(use)))
}

export const formats =
  (style: 'percent' | 'braces'): Effect =>
  (use) => {
    const { subject, rest } = subjectOf(use)
    const [template = ANYTHING, ...args] = /Locale/.test(subject.name ?? '') ? rest : [subject, ...rest]
    return format(template, args.flatMap(itemsOf), style)
  }

const withoutOperators = (value: Value): Value => ({
  ...value,
  taints: cleaned(value.taints, () => flawBits('nosql-injection')),
})

/** Tokens and password hashes are also encoded and decoded, and are not what went in. */
function converted(use: Use): Value | undefined {
  const isText = /^(?:toString|String|str)$/.test(use.name)
  if (!use.args[0]?.taints.length || use.receiver?.taints.length || isText) {
    const subject = asString(
      isText && !use.receiver?.taints.length && use.args[0] ? use.args[0] : subjectOf(use).subject,
    )
    return isText ? withoutOperators(subject.objects && use.args[0] ? (passes(use) ?? subject) : subject) : subject
  }
  return /jw[tse]|jose|passw|crypt|token|hash|argon/i.test(pathOfUse(use)) ? ANYTHING : passes(use)
}

/** JSON is no page. Go and Rails also escape its angle brackets. */
const serialises: Effect = (use) => {
  const json = cleans('cross-site-scripting')(use) ?? ANYTHING
  const isMarkup = taintsOfAll(operands(use)).some(({ safe }) => (safe & flawBits('cross-site-scripting')) === 0)
  const isJson = isMarkup && !/go|ruby/.test(use.scope.module.unit.language)
  return { ...json, taints: json.taints.map((taint) => ({ ...taint, isJson })) }
}

const unwraps: Effect = ({ run, receiver = ANYTHING }) => {
  run.state.facts = bothFacts(run.state.facts, receiver.ifTrue)
  return { ...receiver, constants: receiver.constants?.includes(null) ? undefined : receiver.constants }
}

const VALIDATOR =
  /^(?:is_?(?:valid|safe|allowed|trusted|uuid|alpha|numeric|int|in$|mongo|whitelisted|ip(?:v[46])?$|fqdn|slug|hex|iso|date|semver|hash$)|valid(?:ate)?(?:$|[_A-Z?])|(?:check|assert|ensure|verify)_?(?:valid|safe|allowed))/i

/** A library's validator, known only by its name. One that is not asked for an answer throws. */
const validator: Effect = only(
  (use: Use) => VALIDATOR.test(use.name) && use.args.length > 0,
  (use) => {
    const answer = provesSafe()(use)
    if (!/^is|\?$/i.test(use.name)) use.run.state.facts = bothFacts(use.run.state.facts, answer?.ifTrue)
    noteCheck(use.run, use.name, use.args)
    // It may be middleware, which is known by its name.
    return answer && { ...answer, name: `${use.name}()` }
  },
)

export const TEXT: Rule[] = [
  ...on(ANY, {
    'toString to_s to_str to_string to_owned into as_str as_ref as_bytes as_deref as_slice as_path into_inner String str valueOf getBytes toCharArray Bytes bytes encode decode chars intern squish html_safe presence force_encoding to_sym borrow lock deref ok ok_or ok_or_else map_err context with_context unwrap_or_default to_string_lossy display into_owned to_path_buf as_os_str components':
      only((use) => use.args.length > 0 || use.receiver !== undefined, converted),
    'trim strip lstrip rstrip chomp trimStart trimEnd trim_start trim_end Trim TrimSpace TrimLeft TrimRight TrimPrefix TrimSuffix removeprefix removesuffix strip_prefix trim_start_matches trimToEmpty trimToNull stripLeading stripTrailing defaultString defaultIfBlank defaultIfEmpty trim_end_matches trim_matches strip_suffix delete_prefix delete_suffix truncate ljust rjust zfill capitalize title padStart padEnd dedent repeat normalize':
      keeps,
    'toLowerCase lower downcase to_lowercase to_ascii_lowercase ToLower casefold': changesCase((text) =>
      text.toLowerCase(),
    ),
    'toUpperCase upper upcase to_uppercase to_ascii_uppercase ToUpper': changesCase((text) => text.toUpperCase()),
    'substring substr slice [:] subList partition rpartition Cut take skip': (use) =>
      subjectOf(use).subject.objects && !asString(subjectOf(use).subject).taints[0]
        ? listOf(tainted(taintsOfAll([subjectOf(use).subject])))
        : cuts(use),
    'split rsplit Split SplitN Fields split_whitespace splitlines splitn split_once shellsplit': splits,
    charAt: characterAt,
    'includes include? contains Contains ContainsAny ContainsRune containsKey contains_key has has_key? key? member? hasOwnProperty hasOwn':
      (use) => {
        const { subject, rest } = subjectOf(use)
        const [part] = rest
        const characters = use.name === 'ContainsAny' ? [...shapeOf(part)] : undefined
        return part && containment(asString(subject), characters ? { ...ANYTHING, constants: characters } : part)
      },
    'exclude?': binary((whole, part) => negated(containment(whole, part))),
    'in? presence_in': binary((part, whole) => ({ ...containment(whole, part) })),
    'indexOf Index': binary((whole, part) => ({ ...containment(whole, part), constants: undefined, isPosition: true })),
    'compare_digest timingSafeEqual secure_compare fixed_length_secure_compare isEqual': only(
      inFunctionWith(/hmac/i),
      sets(SIGNED),
    ),
    'equals equalsIgnoreCase EqualFold eq eql? eq_ignore_ascii_case compare_digest': binary(equality),
    'startsWith startswith start_with? starts_with starts_with? HasPrefix': binary(prefixed),
    'endsWith endswith end_with? ends_with HasSuffix': binary(suffixed),
    'test match match? =~ is_match MatchString Match FindString FindStringSubmatch captures search exec scan findall':
      matches(),
    fullmatch: matches({ start: true, end: true }),
    // Its answer is yes or no, and holds none of the text.
    matches: (use) => {
      const answer = matches({ start: true, end: true })(use)
      return answer && test(answer.ifTrue, answer.ifFalse)
    },
    matcher,
    'isdigit isnumeric isdecimal isalnum isalpha isidentifier isNumeric isAlphanumeric isAlpha isInteger isSafeInteger isFinite isDigit isLetterOrDigit isLetter IsDigit IsLetter is_alphanumeric is_ascii_alphanumeric is_ascii_digit is_numeric is_alphabetic is_ascii_alphabetic is_ascii_hexdigit is_ascii_lowercase is_ascii_uppercase is_digit isAlphabetic IsNumber isDigits':
      provesSafe(),
    'isEmpty is_empty empty? blank? nil? isBlank': (use) => ({
      ...negated(subjectOf(use).subject),
      constants: undefined,
    }),
    'issubset subset? isSubsetOf is_subset': (use) => provesSafe()({ ...use, args: [] }),
    'containsAll issuperset superset?': (use) => provesSafe()({ ...use, receiver: undefined }),
    'assert invariant isTrue checkArgument checkState': asserts,
    'length size len count strlen': (use) => test(undefined, factsIfFalse(subjectOf(use).subject)),
    'getClass hashCode charCodeAt lastIndexOf compareTo to_i to_f to_d to_date toFixed intValue longValue getInt getLong getBoolean getint as_i64 as_u64 as_f64 as_bool hexdigest digest hex typeof abs round floor ceil':
      harmless,
    'stringify dumps to_json toJson writeValueAsString Marshal MarshalIndent': serialises,
    '*': validator,
  }),
  ...on(METHOD, {
    'unwrap expect orElseThrow': unwraps,
    'is_ok is_some isPresent present?': ({ receiver }) => test(receiver?.ifTrue, receiver && factsIfFalse(receiver)),
    'is_err is_none': ({ receiver }) => test(receiver?.ifFalse, receiver?.ifTrue),
    find: only(({ receiver }) => receiver?.regex !== undefined, matches()),
  }),
]
