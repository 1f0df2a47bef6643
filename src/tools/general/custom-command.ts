import { quote } from '../../system/shell.js'
import { COMMAND_SETTINGS, isFileCheck, type ToolCheck } from '../../types/check-names.js'
import type { Call, Tool } from '../tool.js'
import { readChain, readTestLine } from './chain.js'

/** The placeholder, a comment, an escaped character, or a quoted text. */
const TOKEN = /\{files\}|(?<!\S)#[^\n]*|\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs
const IN_SUBSTITUTION = /(\$\([^)]*|`[^`]*)\{files\}/

/** Inside a longer quoted text, as in `sh -c 'lint {files}'`, the names must still be quoted when that text is read. */
function escapedFor(token: string, names: string): string {
  if (token.startsWith('#')) return ''
  if (process.platform === 'win32') return names
  if (token.startsWith("'")) return names.replaceAll("'", `'\\''`)
  return token.startsWith('"') && !IN_SUBSTITUTION.test(token) ? names.replace(/["$`\\]/g, '\\$&') : names
}

function withFiles(line: string, { files }: Call): string {
  const names = files.map((file) => quote(file)).join(' ')
  // Quotes around the placeholder alone would undo ours.
  const bare = line.replace(/(["'])\{files\}\1/g, '{files}')
  return bare.replace(TOKEN, (token) => token.replaceAll('{files}', () => escapedFor(token, names)))
}

/** A shell line from the settings. Nothing is known about it, so as a formatter or linter it may rewrite files. */
export function customCommand(check: ToolCheck, line: string): Tool {
  const takesFiles = line.includes('{files}')
  return {
    name: COMMAND_SETTINGS[check],
    install: `install what ${COMMAND_SETTINGS[check]} runs`,
    understands: takesFiles || isFileCheck(check) ? () => true : undefined,
    scope: takesFiles ? 'files' : 'project',
    line,
    check: (call) => withFiles(line, call),
    read: check === 'tests' ? readTestLine(line) : readChain(line, withFiles),
    rewrites: isFileCheck(check),
  }
}
