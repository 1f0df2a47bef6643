// Where a template prints a value without escaping it.

export interface RawOutput {
  at: number
  end: number
  expression: string
  /** Its parts, when it is only a variable or a field of one. */
  names?: string[]
}

const VALUE = String.raw`([^\n]{1,300}?)`
const forms = (...sources: string[]): RegExp =>
  new RegExp(sources.map((one) => one.replaceAll(' ', String.raw`\s{0,20}`).replace('VALUE', VALUE)).join('|'), 'g')

/** Not past the end of its own tag. */
const IN_TAG = String.raw`((?:(?!%>|\}\})[^\n]){1,300}?)`
const ERB = forms('<%== VALUE -?%>', String.raw`<%= raw\b VALUE -?%>`, String.raw`<%= ${IN_TAG}\.html_safe -?%>`)
const PLAIN_ERB = forms('<%==? VALUE -?%>')
const HAML = forms(
  String.raw`(?<=^ (?:[%.#\w][\w.#-]*)? )(?:!=|==|= raw\b) VALUE(?=\r?\n|$)`,
  String.raw`= ([^\n=]{1,300}?)\.html_safe`,
  String.raw`!\{ VALUE \}`,
)
/** JSP escapes only inside its own tags. */
const JSP = forms(
  '<%= VALUE %>',
  String.raw`(?<!<\w{1,20}:[^<>]{0,300})\$\{ VALUE \}`,
  String.raw`<c:out value="\$\{VALUE\}"[^>]{0,80}escapeXml="false"`,
  String.raw`\bout\.print(?:ln)?\(VALUE\);`,
)
const OTHERS = forms(
  String.raw`\{\{-? ${IN_TAG} \| (?:safe|raw|safeHTML|noescape) -?\}\}`,
  String.raw`\{\{-? safeHTML VALUE -?\}\}`,
  String.raw`\{\{\{ VALUE \}\}\}`,
  String.raw`\{!! VALUE !!\}`,
  '<%- VALUE -?%>',
  String.raw`th:utext="\$\{VALUE\}"`,
  String.raw`\$\{([^\n}]{1,300})\?no_esc\}`,
)
const UNESCAPED_BLOCK = /\{%-? ?autoescape (?:off|false) ?-?%\}[\s\S]{0,5000}?\{%-? ?endautoescape/g
const ANY_OUTPUT = forms(String.raw`\{\{-? VALUE -?\}\}`)

function patternFor(path: string, escapes: boolean): RegExp {
  if (path.endsWith('.erb')) return escapes ? ERB : PLAIN_ERB
  if (/\.(?:haml|slim|pug|jade)$/.test(path)) return new RegExp(HAML.source, 'gm')
  return /\.(?:jspf?|tag)$/.test(path) ? JSP : OTHERS
}

/** `escapes`: whether ERB escapes by default, as it does in Rails. */
export function rawOutputs(path: string, text: string, escapes: boolean): RawOutput[] {
  const outputsIn = (part: string, pattern: RegExp, offset: number): RawOutput[] =>
    [...part.matchAll(pattern)].map((match) => {
      const expression = match
        .slice(1)
        .join('')
        .replace(/^\((.*)\)$/, '$1')
        .trim()
      const isVariable = /^[@$.]?\w+(?:(?:\.|->)\w+){0,4}$/.test(expression)
      const at = offset + match.index
      return {
        at,
        end: at + match[0].length,
        expression,
        names: isVariable ? (expression.match(/\w+/g) ?? []) : undefined,
      }
    })
  const inBlocks = [...text.matchAll(UNESCAPED_BLOCK)].flatMap(({ 0: block, index }) =>
    outputsIn(block, ANY_OUTPUT, index),
  )
  return [...outputsIn(text, patternFor(path, escapes), 0), ...inBlocks]
}
