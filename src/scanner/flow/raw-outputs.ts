// Where a template prints a variable, or a field of one, without escaping it.
import type { Span } from './ir.js'

const VARIABLE = String.raw`(\w{1,60}(?:\.(?!html_safe)\w{1,60}){0,4})`
const forms = (...sources: string[]): RegExp =>
  new RegExp(sources.map((one) => one.replaceAll(' ', String.raw`\s{0,20}`).replace('NAME', VARIABLE)).join('|'), 'g')

/** `<%-` prints raw in EJS, and only trims in ERB. */
const ERB = forms('<%== @?NAME -?%>', String.raw`<%= raw\b \(? @?NAME \)? -?%>`, String.raw`<%= @?NAME\.html_safe -?%>`)
const PLAIN_ERB = forms('<%==? @?NAME -?%>')
const OTHERS = forms(
  String.raw`\{\{-? NAME \| safe -?\}\}`,
  String.raw`\{\{\{ NAME \}\}\}`,
  '<%- NAME -?%>',
  String.raw`!\{ NAME \}`,
  String.raw`th:utext="\$\{NAME\}"`,
)
const PUG = forms(String.raw`!\{ NAME \}`, String.raw`(?<=[\w)])!= NAME(?=\r?\n|$)`)

export function rawOutputs(path: string, text: string, escapes: boolean): (Span & { names: string[] })[] {
  const pattern = path.endsWith('.erb') ? (escapes ? ERB : PLAIN_ERB) : path.endsWith('.pug') ? PUG : OTHERS
  return [...text.matchAll(pattern)].map((match) => ({
    names: match.slice(1).join('').split('.'),
    at: match.index,
    end: match.index + match[0].length,
  }))
}
