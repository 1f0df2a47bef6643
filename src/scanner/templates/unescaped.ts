// Templates that print the request, or text that a user stored, without escaping it. No other file is needed to see it.

import type { Snapshot } from '../../types/change.js'
import { nameOf } from '../../types/paths.js'
import { lowered, undeployedLines } from '../deployed.js'
import { lineFinder } from '../line-index.js'
import type { ScanFinding } from '../result.js'
import { escapeRegExp, searchByReading } from '../search.js'
import { textFinding } from '../text-rules.js'
import { rawOutputs } from './outputs.js'

const REQUEST =
  /(?<![\w.])(?!params\[[:'"](?:controller|action)\b)(?:params|cookies)(?:\[|\.(?:fetch|dig)\b)|\brequest\.(?:args|form|values|GET|POST|params|query\w*|cookies|headers|get(?:Parameter|Header|QueryString)?\b)|\breq\.(?:query|body|params)\b|(?<![\w.])(?:param|paramValues|header|cookie)[.[]|\$_(?:GET|POST|REQUEST|COOKIE)\b|(?<![\w>:])(?:request|old)\((?:['"]|\)->(?:input|get|query)\b)|(?:\$request->|Request::|Input::)(?:input|get|query)\(|\.(?:FormValue|URL\.Query\.Get)\b/
/** Calls that hand their text on as it is. Any other may clean it, or look something else up by it. */
const TRANSPARENT =
  /^(?:get(?:Param\w*|Header|QueryString|list)?|fetch|dig|input|query|request|old|trim|strip|nl2br|upper|lower|default|join|toString)$/
const CLEANED = /\.to_(?:i|f|json)\b|^(?:h|sanitize|render|link_to|j) |[=!]=|[-*/] ?\d|\bempty\b|\?(?!\?)/
/** Fields that people type into. */
const TYPED_TEXT = /(?:name|title|text|comment|description|message|body|bio|note|notes|subject|summary|email)$/i
const ASSIGNMENT = /\b(\w+) ?= ?([^\n;%=]{1,200})|<c:set var="(\w+)" value="([^"]{1,200})"/g

const IN_OWN_TAG = /<(?!c:)\w+:\w+>$/

const isRequest = (code: string): boolean =>
  REQUEST.test(code) &&
  !CLEANED.test(code) &&
  (code.match(/\w+(?= ?\()|(?<=[^|]\| ?)\w+/g) ?? []).every((name) => TRANSPARENT.test(name))

/** A JSP that another includes with parameters prints those, which are not the request's. */
export async function getsParameters(snapshot: Snapshot, path: string): Promise<boolean> {
  const includes = new RegExp(`["'/]${escapeRegExp(nameOf(path))}["'][^>]{0,200}>\\s*<(?:c|jsp):param\\b`)
  for (const other of path.includes('WEB-INF/')
    ? await searchByReading(snapshot)([nameOf(path)], ['.jsp', '.jspf', '.tag'])
    : [])
    if (includes.test((await snapshot.text(other)) ?? '')) return true
  return false
}

export function unescapedOutputs(path: string, text: string): ScanFinding[] {
  // Only pages are HTML: ERB and Jinja also write mail, scripts and settings.
  if (/\.(?:te?xt|js|json|ya?ml|conf|sh|csv|md)\.\w+$/.test(path)) return []
  const outputs = rawOutputs(path, text, true)
  if (outputs.length === 0) return []
  const assignments = [...text.matchAll(ASSIGNMENT)].map((match) => match.slice(1).filter(Boolean))
  const holdsRequest = (name?: string): boolean => {
    const values = assignments.filter(([assigned]) => assigned === name)
    return values.length > 0 && values.every(([, value = '']) => isRequest(value))
  }
  const [lineOf, isUndeployed] = [lineFinder(text), undeployedLines(path, text)]
  return outputs.flatMap(({ at, expression, names = [] }) => {
    // An application's own tag around the output may clean it.
    if (IN_OWN_TAG.test(text.slice(Math.max(0, at - 60), at))) return []
    const isInput = isRequest(expression) || (names.length === 1 && holdsRequest(names[0]))
    // In a `.html` file `<%-` may be Underscore's, where it escapes.
    const isStored =
      names.length > 1 &&
      TYPED_TEXT.test(names.at(-1) ?? '') &&
      !/html|^form\b/i.test(expression) &&
      (path.endsWith('.ejs') || !text.startsWith('<%-', at))
    if (!isInput && !isStored) return []
    const finding = textFinding('unescaped-output', {
      path,
      line: lineOf(at),
      severity: isInput ? 'high' : 'medium',
      message: `Cross-site scripting: the template prints ${isInput ? 'request input' : 'the stored value'} \`${expression.slice(0, 80)}\` unescaped.`,
      anchor: expression.replace(/[\s'"]/g, ''),
    })
    return isUndeployed(lineOf(at)) ? lowered(finding) : finding
  })
}
