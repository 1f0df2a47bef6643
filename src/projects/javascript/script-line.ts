// Takes one line of `scripts` apart, where that can be done without changing what it means.
import { parse } from 'shell-quote'
import { quote } from '../../system/shell.js'

export interface ShellCommand {
  /** For the shell, without `env`. */
  line: string
  env: Readonly<Record<string, string>>
  /** The program and its arguments, without launchers such as `npx`. Empty when only a shell can run the line. */
  words: readonly string[]
  /** The words that a shell would expand. */
  globs: readonly string[]
}

const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s
/** What these do lasts for the rest of the line. */
const SHELL_STATE = /^(cd|pushd|export|set|unset|source|\.|exit|exec|trap|umask|ulimit|if|for|while|!|\{)$/
const LAUNCHER = /^((npx|bunx|pnpx)( (--no-install|--no|--yes|-y|--))*|(npm|pnpm|yarn) exec( --)?) (?!-)/

export const wholeLine = (line: string): ShellCommand => ({ line, env: {}, words: [], globs: [] })

function simple(all: readonly string[], globs: readonly string[]): ShellCommand {
  const start = all.findIndex((word) => word !== 'cross-env' && word !== 'env' && !ASSIGNMENT.test(word))
  const assignments = all.slice(0, start).flatMap((word) => {
    const [, name, value = ''] = ASSIGNMENT.exec(word) ?? []
    return name ? [[name, value] as const] : []
  })
  const typed = start < 0 ? [] : all.slice(start)
  const launcher = LAUNCHER.exec(typed.join(' '))?.[0].trim().split(' ') ?? []
  const [program = '', ...args] = typed.slice(launcher.length)
  return {
    line: typed.map((word) => (globs.includes(word) ? word : quote(word))).join(' '),
    env: Object.fromEntries(assignments),
    words: [program.replace(/^(\.\.?\/)*node_modules\/\.bin\//, ''), ...args],
    globs,
  }
}

/** The commands of an `a && b` chain. Anything more, such as a pipe, a variable or a `cd`, keeps the line whole. */
export function splitLine(line: string): ShellCommand[] {
  if (/[$`~\n]|%\w+%/.test(line)) return [wholeLine(line)]
  const chain: string[][] = [[]]
  const globs: string[] = []
  for (const token of parse(line)) {
    if (typeof token === 'string') chain.at(-1)?.push(token)
    else if ('comment' in token) return [wholeLine(line)]
    else if (token.op === '&&') chain.push([])
    else if (token.op !== 'glob') return [wholeLine(line)]
    else {
      chain.at(-1)?.push(token.pattern)
      globs.push(token.pattern)
    }
  }
  const commands = chain.map((words) => simple(words, globs))
  const isPlain = ({ words: [program] }: ShellCommand): boolean =>
    !!program && !program.startsWith('-') && !SHELL_STATE.test(program)
  return commands.every(isPlain) ? commands : [wholeLine(line)]
}
