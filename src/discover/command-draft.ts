import { type CommandOptions, command } from '../tools/general/command.js'
import type { TaskDraft } from '../tools/tool.js'
import { isFileCheck, type ToolCheck } from '../types/check-names.js'

/** A shell line as a task. Nothing is known about it, so as a formatter or linter it may rewrite files. */
export function commandDraft(
  line: string,
  check: ToolCheck,
  { output, fix }: CommandOptions = {},
): Omit<TaskDraft, 'folder' | 'declaredBy'> {
  return {
    tool: command,
    check,
    line,
    args: [],
    options: { ...(output && { output }), ...(fix && { fix }) },
    scope: line.includes('{files}') ? 'files' : 'project',
    canFix: fix !== undefined,
    rewrites: isFileCheck(check),
  }
}
