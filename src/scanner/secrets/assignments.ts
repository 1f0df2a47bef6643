// A literal given to a name that says it is secret, in any language or settings format.
import { type Meaning, meaningOf } from './names.js'
import { isPublishable, looksRandom, passwordRealism } from './realism.js'
import type { Secret } from './secret.js'

const NAME_END = /(?:key|secret|token|pass|pwd|credential|auth)\w{0,30}(?!\w)/gi

const GAP = String.raw`[ \t]{0,60}`
const BREAK = String.raw`\s{0,80}`
const CLOSE = String.raw`(?:\\?["'\x60])?[\])]?`
const TYPE = String.raw`(?::${GAP}[\w&'<>[\]?.| ]{1,30}?|[ \t]{1,60}(?:string|\[\]byte)|\[\d{0,4}\]| \{ get; (?:\w{3,4}; )?\})`
const WRAPPER = String.raw`(?:(?:\[\]byte|String::from|Some|Buffer\.from|SecretStr|Secret::new)\(|[bru@])?`
const QUOTED = new RegExp(
  `(?:${[
    String.raw`${CLOSE}${TYPE}?${GAP}(?:[=!]==?|=>|:=|\|\|=?|\?\?=?|\?[:=]|[:=]|or\b)${BREAK}`,
    // A default beside a look-up, or a pair: getenv("KEY", "…"), name="KEY" value="…".
    String.raw`["'](?:,${BREAK}(?:default ?= ?)?|\) \{ |[ \t]{1,9}value=)`,
    String.raw`(?:\.equals)?\(|[ \t]{1,60}`,
    String.raw`["']?\r?\n${GAP}value: `,
  ].join('|')})${WRAPPER}\\\\?(["'\x60])([^\\s"'\x60]{8,500}?)\\\\?\\1`,
  'y',
)
const BARE = new RegExp(
  String.raw`(?:["']?\r?\n${GAP}value: |${GAP}(?::-|[:?]?=|:)${GAP})()([^\s"'\x60]{8,500})(?=["'\x60]|[ \t]{0,60}(?:[\r\n#\\]|$)| [-\w])`,
  'y',
)
/** Inside a string or between tags: a query, a connection string, an element. */
const INLINE = /=()([^\s"'`;&<>(),\\]{8,500})(?=[;&"'`\s]|$)|>()([^\s<>]{8,500})(?=<\/)/y
const DOCKER = / ()([^\s"'`]{8,500})(?=\r?\n|$)/y

/** Documentation search publishes a read-only key beside its index's name. */
const SEARCH_WIDGET = /^[ \t]*["']?indexName["']?:/m

function literalAfter(
  text: string,
  at: number,
  forms: readonly RegExp[],
): { value: string; start: number } | undefined {
  for (const form of forms) {
    form.lastIndex = at
    const match = form.exec(text)
    const value = match?.[2] ?? match?.[4]
    if (match && value) return { value, start: at + match[0].lastIndexOf(value) }
  }
  return undefined
}

function realismOf(value: string, { kind }: Meaning, name: string): 'real' | 'doubtful' | undefined {
  // Signed tokens are judged by their claims.
  if (isPublishable(value) || /^eyJ.*\.eyJ/.test(value) || /^[\w.:>-]+[([].*[)\]][,;]?$/.test(value)) return undefined
  const inEnvironment = name === name.toUpperCase()
  const hex = /^[\da-f-]+$/i.test(value)
  if (kind === 'password')
    return hex && [32, 40, 64, 128].includes(value.length) && !inEnvironment ? 'doubtful' : passwordRealism(value)
  if (kind === 'secret') return looksRandom(value) ? 'real' : undefined
  if (!looksRandom(value, 24) || !/^[\w+/=-]+$/.test(value)) return undefined
  return inEnvironment || !hex ? 'real' : undefined
}

/** `bare`: values need no quotes here, as in settings files and shell scripts. */
export function assignedSecrets(text: string, bare: boolean): Secret[] {
  const found: Secret[] = []
  for (const { index, 0: ending } of text.matchAll(NAME_END)) {
    const after = index + ending.length
    let begin = index
    while (begin > index - 60 && /[\w-]/.test(text[begin - 1] ?? '')) begin--
    const before = text.slice(Math.max(0, begin - 4), begin)
    const forms = [QUOTED]
    if (/[?&;<"']$/.test(before) || text.startsWith('--', begin)) forms.push(INLINE)
    // A line that was commented out leaks as much as one that was not.
    if (bare || /(?:#|\/\/) ?$/.test(before)) forms.push(before === 'ENV ' && text[after] === ' ' ? DOCKER : BARE)
    const literal = literalAfter(text, after, forms)
    if (!literal) continue

    const name = text.slice(begin, after)
    const meaning = meaningOf(name)
    // `${NAME:-default}` leaves its brace on the value.
    const value = before.endsWith('${') ? literal.value.replace(/\}$/, '') : literal.value
    const realism = meaning && realismOf(value, meaning, name)
    if (!realism) continue
    const { start } = literal
    const searchKey =
      /^[\da-f]{32}$/.test(value) && SEARCH_WIDGET.test(text.slice(Math.max(0, start - 200), start + 200))
    found.push({
      rule: 'generic-secret',
      what: `A ${meaning.kind === 'password' ? 'password' : 'secret'}`,
      doubtful: meaning.doubtful || realism === 'doubtful' || searchKey,
      start,
      end: start + value.length,
    })
  }
  return found
}
