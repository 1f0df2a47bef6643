// What a script comes down to, once its calls of other scripts are followed.
import { memoize } from '../../system/once.js'
import { quote } from '../../system/shell.js'
import { escapeRegExp } from '../../tools/parsers/text/failed-test.js'
import { type ShellCommand, splitLine, wholeLine } from './script-line.js'

export interface Invocation extends ShellCommand {
  /** The scripts that led to it, outermost first. */
  via: readonly string[]
  /** Which of the tools that vetgate knows it starts. */
  tool?: KnownTool
  /** What stands before the tool's arguments: its name, with any wrapper such as `nyc`. */
  launch: readonly string[]
  args: readonly string[]
}

export interface Scripts {
  lines: ReadonlyMap<string, string>
  /** Whether `pre` and `post` scripts run. */
  hooks: boolean
}

const KNOWN = ['prettier', 'eslint', 'biome', 'tsc', 'vitest', 'jest', 'mocha', 'node:test'] as const
export type KnownTool = (typeof KNOWN)[number]

/** Scripts that call each other can multiply without end. Past this many, the calls are left to the package manager. */
const MOST_CALLS = 200
const RUNNER = /(?:^|node_modules\/(?:\.bin|\w+(?:\/bin)?)\/)_?(vitest|jest|mocha)(?:\.m?js)?$/

const split = memoize(splitLine)

function recognise(words: readonly string[]): Pick<Invocation, 'tool' | 'launch' | 'args'> {
  const [program = ''] = words
  const from = (at: number, tool?: string) => ({
    tool: KNOWN.find((known) => known === tool),
    launch: words.slice(0, at + 1),
    args: words.slice(at + 1),
  })
  if (/^(node|tsx)$/.test(program) && words.includes('--test')) return from(0, 'node:test')
  if (!/^(node|nyc|c8)$/.test(program)) return from(0, program === '_mocha' ? 'mocha' : program)
  const runner = words.findIndex((word) => RUNNER.test(word))
  if (runner > 0) return from(runner, RUNNER.exec(words[runner] ?? '')?.[1])
  return words.includes('--test') && words.includes('node') ? from(words.indexOf('node'), 'node:test') : from(0)
}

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

/** `yarn eslint` and `pnpm eslint` start the installed program when no script has that name. */
const withoutManager = (words: readonly string[]): readonly string[] => {
  const rest = /^(yarn|pnpm|bun)$/.test(words[0] ?? '') ? words.slice(words[1] === 'run' ? 2 : 1) : []
  return KNOWN.some((known) => known === rest[0]) ? rest : words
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
        return [{ ...command, env: merged, via, ...recognise(call ? [] : withoutManager(command.words)) }]
      })
    }
    return scripts.hooks ? [...own(`pre${name}`), ...own(name, extra), ...own(`post${name}`)] : own(name, extra)
  }
  return follow(script, [], {}, [])
}

/** A tool as a project would start it that has chosen it with no script. */
export const plainly = (tool: KnownTool, ...args: string[]): Invocation => ({
  ...wholeLine(''),
  via: [],
  tool,
  launch: [tool],
  args,
})
