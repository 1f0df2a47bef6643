// Orchestrators read completion reports with grep and sed. Users' text must not look like structure to them.
import { escaped } from './text/screen.js'

const MAX_TEXT = 500

/** The colon of `CRITICAL:` or `**Status:**`, the hashes of a heading, and the start of a comment. */
const STRUCTURE = /(?<=critical|high|medium|low|total):|:(?=\*\*)|(?<=#)#|(?<=<)!(?=--)/gi

/** Text that stays on its line, and in which no line tool finds a count, a field or a heading. */
export function inlineText(text: string): string {
  const line = text
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .replace(STRUCTURE, ' $&')
    .replaceAll(':**', ': **')
    .trim()
  return line.length > MAX_TEXT ? `${line.slice(0, MAX_TEXT).replace(/\p{Cs}$/u, '')}…` : line
}

const ONE_WORD = /^(?!(none|nothing|n\/a)$)[\p{L}\p{N}_@.][\p{L}\p{N}_@+=$()[\]./-]*(?<=[\p{L}\p{N}])$/iu
const WITH_SPACES = /^(\w[\w/-]* )+\w[\w/-]*\.[a-z]\w{0,7}$/i

/** A path as it is where that is unambiguous, else in backticks, else as a JSON string. */
export function pathText(path: string): string {
  // The colon before a line number would make a count of a path that ends in `CRITICAL`.
  if ((ONE_WORD.test(path) || WITH_SPACES.test(path)) && inlineText(`${path}:`) === `${path}:`) return path
  if (path === inlineText(path) && !/[`\\:]/.test(path)) return `\`${path}\``
  return JSON.stringify(path).replace(/[:#`<\p{Cc}]|[^\S ]/gu, escaped)
}
