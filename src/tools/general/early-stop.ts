// `a && b` never reaches b while a has problems, however old they are. Nor does a script that has `set -e`.
import { textOnDisk } from '../../projects/tree.js'
import { quote } from '../../system/shell.js'
import { parseShell, type ShellCommand } from '../../system/shell-line.js'
import { nameOf, within } from '../../types/paths.js'

const EXITS_ON_ERROR = /^\s*set\s+(-\w+\s+)*(-\w*e|-o\s+errexit)|^#!.*sh\s+-\w*e/m
const MAY_EXIT = /&&|\|\|\s*(exit|return|\{)|\bexit\s+[1-9$]/
const SHELL = /^(ba|da|k|z)?sh$/
const INTERPRETER = /^(python[\d.]*|node|tsx|ruby|perl|php)$/
const STARTS_PROGRAMS = /\b(subprocess|os\.system|child_process|execa|Open3|passthru|shell_exec)\b|^\s*(system|sh)[ (]/m
/** These find no problems, so it does not matter whether a script reaches them. */
const PLUMBING = /^(echo|printf|cd|set|export|exit|true|dirname|pwd|readlink|realpath|test|\[)$/

const hidesChain = ({ text, words }: ShellCommand): boolean =>
  text.includes('&&') && (words.length === 0 || /\b(sh|bash) -\w*c /.test(text))

/** The commands of a line that ends at its first failure, each as a line. Undefined when only a shell can tell. */
export function linksOf(line: string): string[] | undefined {
  const exitsOnError = EXITS_ON_ERROR.test(line)
  if (!line.includes('&&') && !exitsOnError) return [line]
  const commands = parseShell(line)
  const isChain = exitsOnError || commands.slice(1).every(({ isChained }) => isChained)
  const isOpaque = commands.some(hidesChain) || (exitsOnError && commands[0]?.text === line.trim())
  return isChain && !isOpaque ? commands.map((command) => command.line) : undefined
}

/** The script of the repository that a command starts, as in `sh lint.sh`, `./lint` or `uv run python lint.py`. */
function scriptOf(
  { words, folder }: ShellCommand,
  cwd: string,
): { text: string; isShell: boolean; flags: string[] } | undefined {
  const start = words.findIndex((word) => SHELL.test(nameOf(word)) || INTERPRETER.test(nameOf(word)))
  const at = start < 0 ? 0 : words.findIndex((word, index) => index > start && !word.startsWith('-'))
  const path = words[at] ?? ''
  // An installed program is no script of the repository's, whatever it is written in.
  if ((at === 0 && !path.includes('/')) || /^\/|node_modules|vendor\/|venv\//.test(path)) return undefined
  const text = textOnDisk(cwd, within(folder, path))
  const program = nameOf(words[start] ?? /^#!\s*(?:\S*env\s+)?(\S+)/.exec(text ?? '')?.[1] ?? 'sh')
  return text === undefined ? undefined : { text, isShell: SHELL.test(program), flags: words.slice(start + 1, at) }
}

/** As `linksOf`, for one command that may start a script. */
function linksInScript(command: ShellCommand, cwd: string): string[] | undefined {
  const script = scriptOf(command, cwd)
  if (!script?.isShell) return script && STARTS_PROGRAMS.test(script.text) ? undefined : [command.line]
  const { text, flags } = script
  const exitsOnError = EXITS_ON_ERROR.test(text) || flags.some((flag) => /^-\w*e/.test(flag))
  const commands = parseShell(text)
  const work = commands.filter(({ calls }) => calls.length === 0 || calls.some(([name = '']) => !PLUMBING.test(name)))
  const isOneStep =
    work.length <= 1 && !work.some((one) => hidesChain(one) || /\n/.test(one.text.replaceAll('\\\n', '')))
  if (isOneStep || !(exitsOnError || MAY_EXIT.test(text))) return [command.line]
  // The steps run again in `sh`, which expands no braces.
  const isPlain = ({ needsShell, globs }: ShellCommand): boolean => !needsShell && !globs.join().includes('{')
  if (!exitsOnError || ![command, ...work].every(isPlain)) return undefined
  return work.map(({ folder, env, words, globs }) => {
    const variables = Object.entries({ ...command.env, ...env }).map(([name, value]) => `${name}=${quote(value)}`)
    const typed = words.map((word) => (globs.includes(word) ? word : quote(word)))
    return ['cd', quote(within(command.folder, folder)), '&&', ...variables, ...typed].join(' ')
  })
}

/**
 * Lines that check all that this one would, had none of its commands failed. One line means that it has not stopped
 * early, and undefined that it may have and cannot be taken apart.
 */
export function stepsOf(line: string, cwd: string): string[] | undefined {
  const steps = linksOf(line)?.map((link) => {
    const [command, ...more] = parseShell(link)
    if (!command) return [link]
    if (more.length === 0) return linksInScript(command, cwd)
    return [command, ...more].every((one) => linksInScript(one, cwd)?.length === 1) ? [link] : undefined
  })
  return steps?.every((step) => step !== undefined) ? steps.flat() : undefined
}
