// A value of no known format is a credential only by its name. Where it stands may show that nothing uses it as one.
import { once } from '../../system/once.js'
import { isForDevelopment, isForShow, isSource } from '../file-roles.js'
import { type LexedFile, lexFile } from '../lexer.js'
import { looksRandom } from './realism.js'
import type { Secret } from './secret.js'

const REACH = 400
const LONGEST_SAMPLE = 3000
const COMMENT_LINE = /^[ \t]*(?:#(?!define)|;|\/\/(?!\S*\/:)|\* |>>>|<!--)(?:(?!\*\/|-->).)*$/
/** As opposed to prose, a sample of a response, or an option that a settings file shows. */
const COMMENTED_OUT_CODE = /^[ \t]*(?:#|\/\/)[ \t]*(?:\w+ ){0,4}[\w$.]+(?:: \w+)? ?:?= ?\S*$/
/** A key that the application makes up for itself is worth nothing unless it runs with it. One that a service issued is. */
const OWN_KEY =
  /(?:(?<!(?:client|api|app|consumer|webhook|access|stripe)[_.-]?)secret(?:[_.-]?(?:key(?:[_.-]?base)?|token))?|(?:app|jwt|signing|encryption|session|cookie)[_.-]?key)\W+(?:\w+\W+)?$/i
/** Variables that are set beside this one are for a test run or a developer's machine. */
const TEST_ENVIRONMENT = /^[ \t-]*[A-Z]{2,12}_ENV[:=] ?["']?test/m
const DEVELOPMENT = /^(?:DEBUG ?= ?True|[ \t-]*[A-Z]{2,12}_ENV[:=] ?["']?dev)/m
const DEVELOPMENT_SECTION = /\n(?:development|test):.*(?:\r?\n(?:[ #].*)?)*$/
/** Documentation search publishes a read-only key beside its index's name, and Bugsnag's key only sends reports. */
const PUBLIC_KEY_SETTING = /^[ \t]*["']?indexName["']?:|\b[bB]ugsnag\./m
/** Pages, exports and recordings hold what other sites once sent. */
const DATA = /\.(?:json|xml|html?|txt|csv|tsv|sql|har|svg|opml|eml|log|po)$/
const EXAMPLE = /\b(?:examples?|sample|placeholder)(?:\d*\.[\w.]*\W+$|["']? ?[:=])/i
const API_DESCRIPTION = /^[ \t]{0,4}"?(?:openapi|swagger|_postman_id)"?: ?["'\d]/m
const SENTENCE = /(?: \p{L}{2,20}[,.:]?){5} /u

/** In a comment, or on a line of a string that spans several: a docstring or a help text. */
function isProse({ language, code, comments }: LexedFile, start: number, line: string): boolean {
  if (!language || !comments) return COMMENT_LINE.test(line) || SENTENCE.test(line)
  return comments[start] !== ' ' || code.slice(start - line.length, start).trim() === ''
}

/** Tells whether a secret in this file stands in prose, a sample, saved data or the settings of development. */
export function doubtsIn(path: string, text: string): (secret: Secret) => boolean {
  const lexed = once(() => lexFile(path, text))
  return ({ start, end }) => {
    const before = `\n${text.slice(Math.max(0, start - LONGEST_SAMPLE), start)}`
    const line = before.slice(before.lastIndexOf('\n') + 1).slice(-REACH)
    const around = text.slice(Math.max(0, start - REACH), end + REACH)
    const value = text.slice(start, end)
    const isLocal = OWN_KEY.test(line) || !looksRandom(value, 12)
    if (isProse(lexed(), start, line)) return isLocal || !COMMENTED_OUT_CODE.test(line)
    const isDeveloping = isForDevelopment(path) || DEVELOPMENT.test(around) || DEVELOPMENT_SECTION.test(before)
    return (
      isForShow(path) ||
      (isLocal && isDeveloping) ||
      (!isSource(path) && (TEST_ENVIRONMENT.test(around) || API_DESCRIPTION.test(text.slice(0, LONGEST_SAMPLE)))) ||
      (DATA.test(path) && /[?&;][\w-]+=$/.test(line) && /(?:\/\/|href=|src=)\S*\?/.test(line)) ||
      /^<\w/.test(before.match(/<\/?(?:pre|code|samp)(?=[\s>])/g)?.at(-1) ?? '') ||
      EXAMPLE.test(line) ||
      (/^[\da-f]{32}$/.test(value) && PUBLIC_KEY_SETTING.test(around))
    )
  }
}
