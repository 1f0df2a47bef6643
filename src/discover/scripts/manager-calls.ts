// Reads a command that runs package scripts, as package managers and task runners write it.
import { splitArguments, valuesOf } from '../../tools/flags.js'
import { escapeRegExp } from '../../tools/parsers/text/failed-test.js'

export interface ScriptCall {
  /** A script's name, or a pattern for several. */
  scripts: readonly (string | RegExp)[]
  /** The arguments that it adds to each script. */
  extra: readonly string[]
  /** The package's folder, where a flag names one. */
  folder?: string
  /** Set when it runs the scripts of a workspace's members: names or paths, `!` to exclude. Empty means all. */
  filters?: readonly string[]
  /** Turborepo's config may add tasks to these. */
  isTurbo?: boolean
}

type Reader = (args: readonly string[]) => ScriptCall | undefined

const excluding = (filters: readonly string[]): string[] => filters.map((filter) => `!${filter}`)

function beforeDashes(args: readonly string[]): [own: readonly string[], extra: readonly string[]] {
  const at = args.indexOf('--')
  return at < 0 ? [args, []] : [args.slice(0, at), args.slice(at + 1)]
}

/** The flags and the other words, with the values of some flags by name. */
function split(args: readonly string[], valued: RegExp) {
  const parts = splitArguments(args, (flag) => valued.test(flag))
  return {
    words: parts.paths,
    has: (flag: RegExp): boolean => parts.flags.some(([name]) => flag.test(name)),
    values: (...names: string[]): string[] => names.flatMap((name) => valuesOf(parts, name)),
  }
}

const npm: Reader = (args) => {
  const [own, extra] = beforeDashes(args)
  const { words, has, values } = split(own, /^(-[wC]|--(workspace|prefix|loglevel|script-shell))$/)
  const [verb = '', ...rest] = words
  const script = /^run(-script)?$/.test(verb) ? rest.shift() : /^t(est|st)?$/.test(verb) ? 'test' : undefined
  const filters = values('-w', '--workspace').flatMap((member) => [member, `./${member}`, `./${member}/*`])
  const fansOut = filters.length > 0 || has(/^(--?ws|--workspaces)$/)
  const folder = values('-C', '--prefix')[0]
  return script ? { scripts: [script], extra: [...rest, ...extra], folder, ...(fansOut && { filters }) } : undefined
}

const VALUED = /^(-[FCj]|--(filter(-prod)?|dir|cwd|include|exclude|from|jobs|reporter|loglevel|workspace-concurrency))$/
const VERB = /^(run|run-script|recursive|workspaces|foreach)$/
const BUILT_IN = /^(install|i|add|exec|dlx|x|audit|pack|publish|dedupe|link|config|version)$/

/** pnpm, Yarn and Bun: their own flags stand before the script's name, and `run` may be left out. */
function manager(args: readonly string[], ownCommands = BUILT_IN): ScriptCall | undefined {
  if (args[0] === 'workspace') return manager([`--filter=${args[1]}`, ...args.slice(2)])
  const at = args.findIndex(
    (word, index) => !/^-/.test(word) && !VERB.test(word) && !VALUED.test(args[index - 1] ?? ''),
  )
  const [name, after] = [args[at], args.slice(at + 1)]
  const isForMembers = after[0] !== '--' && after.some((word) => /^(-r|--recursive|--filter.*)$/.test(word))
  const { words, has, values } = split(isForMembers ? args : args.slice(0, at), VALUED)
  if (name === undefined || (!words.includes('run') && ownCommands.test(name))) return undefined
  const filters = [...values('-F', '--filter', '--filter-prod', '--include'), ...excluding(values('--exclude'))]
  const fansOut =
    filters.length > 0 || has(/^(-r|--recursive|--workspaces)$/) || /recursive|workspaces/.test(`${words}`)
  return {
    scripts: [patternOf(name) ?? name],
    extra: isForMembers ? [] : after.slice(after[0] === '--' ? 1 : 0),
    folder: values('-C', '--dir', '--cwd')[0],
    ...(fansOut && { filters }),
  }
}

/** pnpm's `/^test:/`. Groups are left alone: a nested one can take for ever to match. */
function patternOf(name: string): RegExp | undefined {
  const source = /^\/(.{1,100})\/$/.exec(name)?.[1]
  try {
    return source && !/\)[*+{]/.test(source) ? new RegExp(source) : undefined
  } catch {
    return undefined
  }
}

function globOf(pattern: string, star = '[^:]*'): RegExp {
  const parts = pattern.split(/\*{2,}/).map((part) => part.split('*').map(escapeRegExp).join(star))
  return new RegExp(`^${parts.join('.*')}$`)
}

const runAll: Reader = (args) => {
  const own = /^(-[pclns]+|--(parallel|serial|sequential|silent|continue-on-error|print-\w+|aggregate-output))$/
  return { scripts: args.filter((word) => !own.test(word)).map((pattern) => globOf(pattern)), extra: [] }
}

const concurrently: Reader = (args) => {
  const { words } = split(args, /^(-[ncmp]|--(names|prefix(-colors)?|max-processes))$/)
  const names = words.map((word) => /^(?:npm|pnpm|yarn|bun)(?::| run | )([\w:*-]+)$/.exec(word)?.[1] ?? '')
  return names.every(Boolean) ? { scripts: names.map((name) => globOf(name, '.*')), extra: [] } : undefined
}

const turbo: Reader = (args) => {
  const { words, values } = split(
    beforeDashes(args)[0],
    /^(-F|--(filter|concurrency|cache-dir|output-logs|log-\w+|ui))$/,
  )
  const scripts = words.slice(words[0] === 'run' ? 1 : 0).map((task) => task.replace(/.*#/, ''))
  return { scripts, extra: [], filters: values('-F', '--filter'), isTurbo: true }
}

const nx: Reader = ([verb = '', ...args]) => {
  // Its lists are parted by commas or by spaces.
  const list = (flag: string): string[] =>
    new RegExp(` ${flag}[= ](.*?)(?= -|$)`)
      .exec(` ${args.join(' ')}`)
      ?.at(-1)
      ?.split(/[, ]+/) ?? []
  if (verb === 'run')
    return { scripts: [args[0]?.replace(/.*?:/, '') ?? ''], extra: [], filters: args[0]?.split(':', 1) }
  if (verb !== 'run-many' && verb !== 'affected') return undefined
  const filters = [...list('(-p|--projects)'), ...excluding(list('--exclude'))]
  return { scripts: list('(-t|--targets?)'), extra: [], filters }
}

const lerna: Reader = (args) => {
  const { words, values } = split(beforeDashes(args)[0], /^--(scope|ignore|concurrency)$/)
  const filters = [...values('--scope'), ...excluding(values('--ignore'))]
  return words[0] === 'run' ? { scripts: words[1]?.split(',') ?? [], extra: [], filters } : undefined
}

const byVerb =
  (verb: string): Reader =>
  ([first, name, ...extra]) =>
    first === verb && name ? { scripts: [name], extra: extra.slice(extra[0] === '--' ? 1 : 0) } : undefined

const READERS = new Map<string, Reader>([
  ['npm', npm],
  ['pnpm', manager],
  ['yarn', manager],
  ['bun', (args) => manager(args, /^(test|build|install|i|add|x|audit|publish|link)$/)],
  ['node', byVerb('--run')],
  ['deno', byVerb('task')],
  ...['run-s', 'run-p', 'npm-run-all', 'npm-run-all2'].map((name) => [name, runAll] as const),
  ['concurrently', concurrently],
  ['turbo', turbo],
  ['nx', nx],
  ['lerna', lerna],
])

/** What these words would run, if the scripts exist. */
export function scriptCallOf([program = '', ...args]: readonly string[]): ScriptCall | undefined {
  if (/^(pnpm|yarn|bun)$/.test(program) && /^(turbo|nx|lerna|run-[sp])$/.test(args[0] ?? '')) return scriptCallOf(args)
  const call = READERS.get(program)?.(args)
  return call?.scripts.length ? call : undefined
}

/** Those of a package's scripts that one entry of `ScriptCall.scripts` names. */
export const namedBy = (script: string | RegExp, lines: ReadonlyMap<string, string>): string[] =>
  typeof script === 'string'
    ? [script].filter((name) => lines.has(name))
    : [...lines.keys()].filter((name) => script.test(name))
