// The ways in which languages and settings formats give a literal to a name.

import { looksRandom } from './realism.js'

const GAP = String.raw`[ \t]{0,60}`
const BREAK = String.raw`\s{0,80}`
const CLOSE = String.raw`(?:\\?["'\x60])?[\])]?`
const TYPE = String.raw`(?::${GAP}[\w&'<>[\]?.| ]{1,30}?|[ \t]{1,60}(?:string|\[\]byte)|\[\d{0,4}\]| \{ get; (?:\w{3,4}; )?\})`
const OPERATOR = String.raw`(?:[=!]==?|=>|:=|\|\|=?|\?\?=?|\?[:=]|[:=]|or\b)`
const WRAPPER = String.raw`(?:(?:\[\]byte|String::from|Some|Buffer\.from|SecretStr|Secret::new)\(|[bru@])?`
/** As Kubernetes and others list variables: `name: X`, then `value: …`. */
const NEXT_LINE = String.raw`["']?\r?\n${GAP}value: `

const quoted = (lead: string): RegExp =>
  new RegExp(
    String.raw`(?:${lead})${WRAPPER}\\?(?<quote>["'\x60])(?<value>[^\s"'\x60]{7,500}?[^\s"'\x60\\])\\?\k<quote>`,
    'y',
  )
const unquoted = (lead: string): RegExp =>
  new RegExp(
    String.raw`(?:${lead})(?<value>(?:(?!\\[nrt])[^\s"'\x60]){8,500})(?=["'\x60]|${GAP}(?:[\r\n#\\]|$)| [-\w])`,
    'y',
  )

const ASSIGNED = quoted(
  String.raw`${CLOSE}${TYPE}?${GAP}${OPERATOR}${BREAK}|(?:\.equals)?\(|["'][ \t]{1,9}value=|${NEXT_LINE}`,
)
/** A default beside a look-up, or a pair: `getenv("KEY", "…")`. */
const SECOND_ARGUMENT = quoted(String.raw`["'](?:,${BREAK}(?:default ?= ?)?|\) \{ )`)
/** `#define KEY "…"`, and Gradle's or Ruby's `password "…"`. */
const SPACED = quoted(String.raw`[ \t]{1,60}(?!\x60)`)
const SETTING = unquoted(`${NEXT_LINE}|${GAP}(?::-|[:?]?=|:)${GAP}`)
const DOCKER = unquoted(' ')
/** In a query, a connection string or a flag. */
const PARAMETER = /=(?<value>[^\s"'`;&<>(),\\]{8,500})(?=[;&"'`\s]|$)/y
const ELEMENT = />(?<value>[^\s<>]{8,500})(?=<\/)/y

/** In `log("no token:",a,"b")` the quote after the name closes a string, and what follows it is code. */
const BETWEEN_STRINGS = /^[,);].*[,(=:[]$|^\+.*[.([].*\+$|^\.(?:\$|\w+\()/

/** Each form with what must stand before the name. */
const FORMS: readonly (readonly [form: RegExp, before: RegExp])[] = [
  [ASSIGNED, /(?:)/],
  [SECOND_ARGUMENT, /[({]\s*["'][\w.:-]*$/],
  [SPACED, /(?:\n[ \t]*|#define )[\w-]*$/],
  [PARAMETER, /(?:[?&;"']|--|; )[\w-]*$/],
  [ELEMENT, /<[\w.:-]*$/],
  [DOCKER, /\nENV \w*$/],
  // A line that was commented out leaks as much as one that was not.
  [SETTING, /(?:#|\/\/) ?\w*$/],
]

/** The literal given to the name that ends at `at`. `bare`: values need no quotes, as in settings files and scripts. */
export function literalAfter(text: string, at: number, bare: boolean): { value: string; start: number } | undefined {
  for (const [form, before] of FORMS) {
    form.lastIndex = at
    const match = form.exec(text)
    const value = match?.groups?.value
    if (!value || BETWEEN_STRINGS.test(value)) continue
    const lead = at < 100 ? `\n${text.slice(0, at)}` : text.slice(at - 100, at)
    if (!before.test(lead) && !(bare && form === SETTING && !/[?&][\w-]*$/.test(lead))) continue
    // Only a shell's `NAME=value` has more words after it. Elsewhere they make the value a sentence.
    const goesOn = form === SETTING && /^ \w/.test(text.slice(form.lastIndex, form.lastIndex + 2))
    if (goesOn && !looksRandom(value) && (text[at] !== '=' || /\.[\w-]*$/.test(lead))) continue
    // `${NAME:-default}` leaves its brace on the value.
    const whole = form === SETTING && /\$\{[\w.-]*$/.test(lead) ? value.replace(/\}$/, '') : value
    return { value: whole, start: at + match[0].lastIndexOf(value) }
  }
  return undefined
}
