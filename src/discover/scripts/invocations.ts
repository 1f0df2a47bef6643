// What a script comes down to, once its calls of other scripts are followed.
import { memoize } from '../../system/once.js'
import { quote } from '../../system/shell.js'
import { parseShell, type ShellCommand, wholeScript } from '../../system/shell-line.js'
import { escapeRegExp } from '../../tools/parsers/text/failed-test.js'
import { type KnownTool, toolsStartedBy, withoutLauncher } from './known-tools.js'

export interface Invocation extends ShellCommand {
  /** The scripts that led to it, outermost first. */
  via: readonly string[]
  known: readonly KnownTool[]
}

export interface Scripts {
  lines: ReadonlyMap<string, string>
  /** Whether `pre` and `post` scripts run. */
  hooks: boolean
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

const namesMatching = (pattern: string, { lines }: Scripts): string[] => {
  const source = pattern.split('**').map((part) => part.split('*').map(escapeRegExp).join('[^:]*'))
  return [...lines.keys()].filter((name) => new RegExp(`^${source.join('.*')}$`).test(name))
}

/** The scripts of the same package that a command calls, and the arguments that it adds. */
function callOf(words: readonly string[], scripts: Scripts): { names: string[]; extra: string[] } | undefined {
  const [program = '', ...rest] = words.filter(
    (word) => word !== '-s' && word !== '--silent' && word !== '--if-present',
  )
  if (/^(run-s|run-p|npm-run-all2?)$/.test(program)) {
    const patterns = rest.filter(
      (word) => !/^(-[pcln]+|--(parallel|serial|sequential|continue-on-error|print-\w+|aggregate-output))$/.test(word),
    )
    const names = patterns.map((pattern) => namesMatching(pattern, scripts))
    return names.length > 0 && names.every((some) => some.length > 0) ? { names: names.flat(), extra: [] } : undefined
  }
  const explicit = program === 'node' ? rest[0] === '--run' : /^run(-script)?$/.test(rest[0] ?? '')
  const implicit = /^(pnpm|yarn)$/.test(program) || (program === 'npm' && rest[0] === 'test')
  const [name = '', ...extra] = explicit ? rest.slice(1) : rest
  if (!/^(npm|pnpm|yarn|bun|node)$/.test(program) || !(explicit || implicit) || !scripts.lines.has(name))
    return undefined
  // Before `--`, a flag is npm's own, such as `--workspaces`.
  if (program === 'npm' && extra[0] !== '--' && extra.some((word) => word.startsWith('-'))) return undefined
  if (extra.some((word) => /^(-r|--recursive|--filter.*)$/.test(word))) return undefined
  return { names: [name], extra: extra[0] === '--' ? extra.slice(1) : extra }
}

export function invocationsOf(script: string, scripts: Scripts): Invocation[] {
  let calls = 0
  function follow(
    name: string,
    extra: readonly string[],
    env: ShellCommand['env'],
    before: readonly string[],
  ): Invocation[] {
    const via = [...before, name]
    const own = (part: string, added: readonly string[] = []): Invocation[] => {
      const line = scripts.lines.get(part)?.trim()
      if (!line) return []
      return split([line, ...added.map((word) => quote(word))].join(' ')).flatMap((command) => {
        const merged = { ...env, ...command.env }
        const call = callOf(command.words, scripts)
        if (call && !call.names.some((called) => via.includes(called)) && ++calls < MOST_CALLS)
          return call.names.flatMap((called) => follow(called, call.extra, merged, via))
        return [{ ...command, env: merged, via, known: call ? [] : toolsStartedBy(command.words) }]
      })
    }
    return scripts.hooks ? [...own(`pre${name}`), ...own(name, extra), ...own(`post${name}`)] : own(name, extra)
  }
  return follow(script, [], {}, [])
}
