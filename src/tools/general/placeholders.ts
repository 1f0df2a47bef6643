// `{files}` and `{report}` in a shell line.
import { quote } from '../../system/shell.js'
import type { Call } from '../tool.js'

const PLACEHOLDER = /\{(files|report)\}/g
/** A placeholder, a comment, an escaped character, or a quoted text. */
const TOKEN = /\{(?:files|report)\}|(?<!\S)#[^\n]*|\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs
const IN_SUBSTITUTION = /(\$\([^)]*|`[^`]*)\{(files|report)\}/

/** Inside a longer quoted text, as in `sh -c 'lint {files}'`, the names must still be quoted when that text is read. */
function escapedFor(token: string, names: string): string {
  if (token.startsWith('#')) return ''
  if (process.platform === 'win32') return names
  if (token.startsWith("'")) return names.replaceAll("'", `'\\''`)
  return token.startsWith('"') && !IN_SUBSTITUTION.test(token) ? names.replace(/["$`\\]/g, '\\$&') : names
}

export function fillPlaceholders(line: string, { files, report }: Pick<Call, 'files' | 'report'>): string {
  const names = (name: string): string => (name === 'files' ? files : [report]).map((path) => quote(path)).join(' ')
  // Quotes around a placeholder alone would undo ours.
  const bare = line.replace(/(["'])(\{(?:files|report)\})\1/g, '$2')
  return bare.replace(TOKEN, (token) => token.replace(PLACEHOLDER, (_, name) => escapedFor(token, names(name))))
}
