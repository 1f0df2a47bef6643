// What a script comes down to, once its calls of other scripts of the same package are followed.
import { hasScript, manifestIn } from '../../projects/javascript/manifest.js'
import { managerOf } from '../../projects/javascript/package-managers.js'
import type { Tree } from '../../projects/language.js'
import { memoize } from '../../system/once.js'
import { quote } from '../../system/shell.js'
import { parseShell, type ShellCommand, wholeScript } from '../../system/shell-line.js'
import { coverageWrapperOf, type KnownTool, toolsStartedBy, withoutLauncher } from './known-tools.js'
import { namedBy, type ScriptCall, scriptCallOf } from './manager-calls.js'

/** A package's folder, in its tree. */
export interface Package {
  tree: Tree
  folder: string
  workspace: string
}

export interface Invocation extends ShellCommand {
  /** The scripts that led to it, outermost first. */
  via: readonly string[]
  known: readonly KnownTool[]
  /** Its call of other packages' scripts. */
  call?: ScriptCall
}

/** Scripts that call each other can multiply without end. Past this many, the calls are left to the package manager. */
const MOST_CALLS = 200

/** The commands of an `a && b` chain. Anything more, such as a pipe, a variable or a `cd`, keeps the line whole. */
const split = memoize((line: string): ShellCommand[] => {
  const commands = parseShell(line)
  const isChain = commands.every(
    ({ needsShell, folder, isChained }, at) => !needsShell && folder === '.' && (at === 0 || isChained),
  )
  return isChain
    ? commands.map((command) => ({ ...command, words: withoutLauncher(command.words) }))
    : [wholeScript(line)]
})

/** `nyc npm test` is `nyc mocha`, where that script only starts a test runner. */
function wrapped(wrapper: readonly string[], [only, ...more]: readonly Invocation[]): Invocation[] | undefined {
  const [runner] = only?.known ?? []
  if (!only || more.length > 0 || runner?.tool.kind !== 'test-runner') return undefined
  const line = `${wrapper.map((word) => quote(word)).join(' ')} ${only.line.replace(/^(\w+=\S* )+/, '')}`
  return [{ ...only, line, known: [{ ...runner, program: [...wrapper, ...runner.program] }] }]
}

/** `extra` are the arguments that the caller adds. */
export function commandsOf(
  { tree, folder, workspace }: Package,
  script: string,
  extra: readonly string[] = [],
): Invocation[] {
  const lines = manifestIn(tree, folder).scripts
  const { name: manager, berry } = managerOf(tree, workspace)
  let calls = 0

  function resolve(command: ShellCommand, via: readonly string[]): Invocation[] {
    const wrapper = coverageWrapperOf(command.words)
    const call = scriptCallOf(command.words.slice(wrapper.length))
    if (call?.filters || call?.folder) return [{ ...command, via, known: [], ...(wrapper.length === 0 && { call }) }]
    const names = call?.scripts.map((one) => namedBy(one, lines)) ?? [[]]
    if (names.some((some) => some.length === 0)) return [{ ...command, via, known: toolsStartedBy(command.words) }]
    // A pattern may match the script that holds it.
    const called = names.flat().filter((name) => !via.includes(name))
    const whole = [{ ...command, via, known: [] }]
    if (called.length === 0 || ++calls > MOST_CALLS) return whole
    const commands = called.flatMap((name) => follow(name, call?.extra ?? [], command.env, via))
    return wrapper.length > 0 ? (wrapped(wrapper, commands) ?? whole) : commands
  }

  function follow(
    name: string,
    args: readonly string[],
    env: ShellCommand['env'],
    before: readonly string[],
  ): Invocation[] {
    const own = (part: string, added: readonly string[] = []): Invocation[] => {
      const line = lines.get(part)?.trim()
      if (!line) return []
      return split([line, ...added.map((word) => quote(word))].join(' ')).flatMap((command) =>
        resolve({ ...command, env: { ...env, ...command.env } }, [...before, name]),
      )
    }
    const runsHooks = !berry && manager !== 'deno'
    return runsHooks ? [...own(`pre${name}`), ...own(name, args), ...own(`post${name}`)] : own(name, args)
  }
  return hasScript(tree, folder, script) ? follow(script, extra, {}, []) : []
}
