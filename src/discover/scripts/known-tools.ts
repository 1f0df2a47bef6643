// Asks the rows of the tables which of them a command starts.
import { TOOLS as GENERAL_TOOLS } from '../../tools/general/table.js'
import type { JavaScriptTool } from '../../tools/javascript/support/javascript-tool.js'
import { TOOLS } from '../../tools/javascript/table.js'
import type { Tool } from '../../tools/tool.js'

export interface KnownTool {
  tool: Tool & Omit<JavaScriptTool, 'ecosystem'>
  /** What stands before its arguments: its name, with any wrapper such as `nyc`. */
  program: string[]
  args: string[]
}

const LAUNCHER = /^((npx|bunx|pnpx|bun x)( (--no-install|--no|--yes|-y|--))*|(npm|pnpm|yarn) exec( --no)?( --)?) (?!-)/
const COVERAGE_WRAPPER = /^(nyc|c8)$/
const INSTALLED_SCRIPT = /node_modules\/(?:\.bin|\w+(?:\/bin)?)\/(\w+)(?:\.m?js)?$/

/** The command as it would be typed with the project's programs on PATH. */
export function withoutLauncher(words: readonly string[]): string[] {
  const launcher = LAUNCHER.exec(words.join(' '))?.[0].trim().split(' ') ?? []
  const [program, ...args] = words.slice(launcher.length)
  return program === undefined ? [] : [program.replace(/^(\.\.?\/)*node_modules\/\.bin\//, ''), ...args]
}

/** The words before the package manager in `nyc --all npm test`; none for any other command. */
export function coverageWrapperOf(words: readonly string[]): readonly string[] {
  const at = words.findIndex((word) => /^(npm|pnpm|yarn|bun)$/.test(word))
  return at > 0 && COVERAGE_WRAPPER.test(words[0] ?? '') ? words.slice(0, at) : []
}

/** The tools that the word at this place starts. One command can be two tools, as `biome check` is. */
function startedAt(words: readonly string[], at: number): KnownTool[] {
  const word = words[at] ?? ''
  const argv = [INSTALLED_SCRIPT.exec(word)?.[1] ?? word, ...words.slice(at + 1)]
  return [...TOOLS, ...GENERAL_TOOLS].flatMap((tool) => {
    const args = tool.recognize?.(argv)
    return args ? [{ tool, program: words.slice(0, at + 1), args: [...args] }] : []
  })
}

export function toolsStartedBy(words: readonly string[]): KnownTool[] {
  const [program = ''] = words
  const direct = startedAt(words, 0)
  if (direct.length > 0) return direct
  // `yarn eslint` and `pnpm eslint` start the installed program when no script has that name.
  if (/^(yarn|pnpm|bun)$/.test(program)) return toolsStartedBy(words.slice(words[1] === 'run' ? 2 : 1))
  if (program !== 'node' && !COVERAGE_WRAPPER.test(program)) return []
  const wrapped = words
    .slice(0, 100)
    .map((_, at) => startedAt(words, at).filter(({ tool }) => tool.kind === 'test-runner'))
  return wrapped.find((some) => some.length > 0) ?? []
}
