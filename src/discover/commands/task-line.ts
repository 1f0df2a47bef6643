import { quote } from '../../system/shell.js'

/** A workflow's shell is bash, and stops at the first failure. A task's is sh, and does not. */
const NEEDS_BASH = /\n|\[\[|pipefail|<\(|<<<|&>|\|&|\b(source|shopt|pushd|declare)\b|\$\{\w+[/^,:[]|\{\w*,\w*\}| == /

/** A command of a workflow as the `run` of a task. */
export function taskLine(line: string): string {
  const joined = line.replace(/\s*\\\n\s*/g, ' ').trim()
  return NEEDS_BASH.test(joined) ? `bash -ec ${quote(joined, 'linux')}` : joined
}
