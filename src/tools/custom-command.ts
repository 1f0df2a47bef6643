import { COMMAND_SETTINGS, isFileCheck, type ToolCheck } from '../model/check-names.js'
import { quote } from '../system/shell.js'
import { readFreeText, readTestText } from './free-text.js'
import type { Tool } from './tool.js'

const FILES = /(["']?)\{files\}\1/g

/** A shell line from the settings. Nothing is known about it, so as a formatter or linter it may rewrite files. */
export function customCommand(check: ToolCheck, line: string): Tool {
  const takesFiles = line.includes('{files}')
  return {
    name: COMMAND_SETTINGS[check],
    install: `install what ${COMMAND_SETTINGS[check]} runs`,
    understands: takesFiles || isFileCheck(check) ? () => true : undefined,
    scope: takesFiles ? 'files' : 'project',
    line,
    // Quotes that the user put around the placeholder would undo ours.
    check: ({ files }) => line.replace(FILES, () => files.map((file) => quote(file)).join(' ')),
    read: check === 'tests' ? readTestText : readFreeText,
    rewrites: isFileCheck(check),
  }
}
