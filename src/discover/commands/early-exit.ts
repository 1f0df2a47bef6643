import { type ShellCommand, wholeScript } from '../../system/shell-line.js'

const mayPassEarly = ({ calls }: ShellCommand): boolean =>
  calls.some(([program, status = '0']) => program === 'exit' && status === '0')

/** What follows an `exit 0` does not always run, so from there on the script is one command. */
export function joinedAfterExit(commands: readonly ShellCommand[], script: string): ShellCommand[] {
  const exit = commands.slice(0, -1).findIndex(mayPassEarly)
  const at = commands.findLastIndex(({ isChained }, index) => index <= exit && !isChained)
  const first = commands[at]
  // A script may open by skipping itself on a machine that lacks something. CI's machine does not.
  const isPrecondition = at === 0 && /^if \[/.test(first?.text ?? '') && commands.at(-1)?.words[0] !== 'exit'
  if (!first || isPrecondition) return [...commands]
  const source = script.replaceAll('\r\n', '\n')
  const from = commands.slice(0, at).reduce((end, { text }) => source.indexOf(text, end) + text.length, 0)
  const text = source.slice(source.indexOf(first.text, from)).trim()
  const line = first.line.slice(0, -first.text.length) + text
  const calls = commands.slice(at).flatMap((one) => one.calls)
  return [...commands.slice(0, at), { ...wholeScript(text), line, calls, env: first.env, folder: first.folder }]
}
