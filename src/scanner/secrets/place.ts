// A value of no known format is a credential only by its name, so it blocks only where a program would use it as one.
import { once } from '../../system/once.js'
import { isForDevelopment, isForShow, isSource } from '../file-roles.js'
import { isTemplate } from '../flow/languages.js'
import { type LexedFile, lexFile } from '../lexer.js'
import { looksRandom } from './realism.js'
import type { Secret } from './secret.js'

const NEAR = 400
const FAR = 3000
/** Besides code: the formats that settings are kept in, and names with no extension. */
const SETTINGS =
  /\.(?:ya?ml|json5?|jsonc|toml|ini|cfg|cnf|conf\w*|properties|xml|plist|tf\w*|hcl|gradle|txt|sql|html?|ipynb|service|j2|bak)$|(?:^|[/.])(?:env|Dockerfile|secrets?|credentials)\b[^/]*$|(?:^|\/)\.?[^./]*$/
const COMMENT_LINE = /^[ \t]*(?:#(?!define)|;|\/\/(?!\S*\/:)|\* |>>>|<!--)(?:(?!\*\/|-->).)*$/
const SENTENCE = /(?: \p{L}{2,20}[,.:]?){5} /u
const COMMENTED_OUT_CODE = /^[ \t]*(?:#|\/\/)[ \t]*(?:\w+ ){0,4}[\w$.]+(?:: \w+)? ?:?= ?\S*$/
/** A key that the application makes up for itself is worth nothing unless it runs with it. One that a service issued is. */
const OWN_KEY =
  /(?:(?<!(?:client|api|app|consumer|webhook|access|stripe)[_.-]?)secret(?:[_.-]?(?:key(?:[_.-]?base)?|token))?|(?:app|jwt|signing|encryption|session|cookie)[_.-]?key)\W+(?:\w+\W+)?$/i
const TEST_ENVIRONMENT = /^[ \t-]*[A-Z]{2,12}_ENV[:=] ?["']?test/m
const DEVELOPMENT = /^(?:DEBUG ?= ?True|[ \t-]*[A-Z]{2,12}_ENV[:=] ?["']?dev)/m
const DEVELOPMENT_SECTION = /\n(?:development|test):.*(?:\r?\n(?:[ #].*)?)*$/
/** Documentation search publishes a read-only key beside its index's name, and Bugsnag's key only sends reports. */
const PUBLIC_KEY_SETTING = /^[ \t]*["']?indexName["']?:|\b[bB]ugsnag\./m
const EXAMPLE = /\b(?:examples?|sample|placeholder)(?:\d*\.[\w.]*\W+$|["']? ?[:=])/i
const API_DESCRIPTION = /^[ \t]*"?(?:openapi|swagger|_postman_id|operationId)"?: ?["'\w]/m
const LINK = /\/\/|href=|src=/
const PARAMETER = /[?&;][\w-]+=$/

/** In a comment, a sentence, or a string of several lines, such as a docstring or a help text. */
function isProse({ language, path, text, code, comments }: LexedFile, { start, end }: Secret, line: string): boolean {
  if (path.endsWith('.json') && (/\\n| = $/.test(line) || text.startsWith('\\n', end))) return true
  if (!language || !comments) return COMMENT_LINE.test(line) || SENTENCE.test(line)
  return comments[start] !== ' ' || code.slice(start - line.length, start).trim() === ''
}

/** Tells whether a secret in this file stands in prose, a sample, saved data or the settings of development. */
export function doubtsIn(path: string, text: string): (secret: Secret) => boolean {
  const lexed = once(() => lexFile(path, text))
  const isCode = isSource(path) || isTemplate(path)
  return (secret) => {
    const { rule, start, end } = secret
    const before = `\n${text.slice(Math.max(0, start - FAR), start)}`
    if (isForShow(path) || (!isCode && API_DESCRIPTION.test(text.slice(0, FAR)))) return true
    if (rule === 'private-key') return false
    const line = before.slice(before.lastIndexOf('\n') + 1).slice(-NEAR)
    const [value, around] = [text.slice(start, end), text.slice(Math.max(0, start - NEAR), end + NEAR)]
    const isLocal = OWN_KEY.test(line) || !looksRandom(value, 12)
    if (EXAMPLE.test(line)) return true
    if (isProse(lexed(), secret, line)) return isLocal || !COMMENTED_OUT_CODE.test(line) || value.includes('&')
    return (
      (isLocal && (isForDevelopment(path) || DEVELOPMENT.test(around) || DEVELOPMENT_SECTION.test(before))) ||
      (!isCode && (!SETTINGS.test(path) || TEST_ENVIRONMENT.test(around))) ||
      (/\.(?:json|xml|html?|txt|sql)$/.test(path) && LINK.test(line) && PARAMETER.test(line)) ||
      /^<\w/.test(before.match(/<\/?(?:pre|code|samp)(?=[\s>])/g)?.at(-1) ?? '') ||
      (/^[\da-f]{32}$/.test(value) && PUBLIC_KEY_SETTING.test(around))
    )
  }
}
