import { COMMAND_SETTINGS, isFileCheck, type ToolCheck } from '../model/check-names.js'
import { quote } from '../system/shell.js'
import { readChain } from './chain.js'
import { readTestText } from './free-text.js'
import type { Call, Tool } from './tool.js'

/** The placeholder with any quotes that hold it alone, or else a quoted text or an escaped character. */
const TOKEN = /(["']?)\{files\}\1|\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs

/** Inside a longer quoted text, as in `sh -c 'lint {files}'`, the names must still be quoted when that is read. */
function filled(token: string, names: string): string {
  if (/^(["']?)\{files\}\1$/.test(token)) return names
  const escaped = token.startsWith("'") ? names.replaceAll("'", `'\\''`) : names.replace(/["$`\\]/g, '\\$&')
  return token.replaceAll('{files}', () => (process.platform === 'win32' ? names : escaped))
}

function withFiles(line: string, { files }: Call): string {
  const names = files.map((file) => quote(file)).join(' ')
  return line.replace(TOKEN, (token) => filled(token, names))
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
    read: check === 'tests' ? readTestText : readChain(line, withFiles),
    rewrites: isFileCheck(check),
  }
}
