// The flags and package patterns that Go's commands take.
import { posix } from 'node:path'
import type { ProjectContext } from '../../projects/language.js'
import { isInside, relativeTo, within } from '../../types/paths.js'
import { splitArguments } from '../flags.js'
import type { TaskDraft } from '../tool.js'
import { isOwnSource } from './go.js'

export interface GoArguments {
  /** Each is one word: `-race` or `-tags=a,b`. */
  flags: string[]
  packages: string[]
  /** From `-args` on, which only the test binary reads. */
  rest: string[]
}

const VALUED =
  /^--?([Cfop]|tags|run|skip|count|timeout|parallel|cpu|shuffle|list|exec|vet(tool)?|bench(time)?|fuzz(\w*time)?|cover(mode|pkg)|\w+profile(rate|fraction)?|trace|outputdir|\w+flags|mod(file)?|buildmode|compiler|overlay|pgo|toolexec|installsuffix|checks|fail|go|local|lang|modpath)$/

export function goArguments(args: readonly string[]): GoArguments {
  const end = args.includes('-args') ? args.indexOf('-args') : args.length
  const { flags, paths } = splitArguments(args.slice(0, end), (flag) => VALUED.test(flag))
  const words = flags.map(([name, value]) => name.replace(/^--/, '-') + (value === undefined ? '' : `=${value}`))
  return { flags: words, packages: paths.filter(Boolean), rest: args.slice(end) }
}

/** The arguments without the flags whose names match. With no package, Go takes the one in its folder. */
export function without(args: readonly string[], dropped: RegExp): string[] {
  const { flags, packages, rest } = goArguments(args)
  const kept = flags.filter((flag) => flag !== '-tags=' && !dropped.test(flag.split('=')[0] ?? ''))
  return [...kept, ...(packages.length > 0 ? packages : ['.']), ...rest]
}

/** What follows `go VERB`, unless it has a flag that cannot be honoured, or a word that is no package. */
export function verbArguments(argv: readonly string[], verb: string, refused?: RegExp): string[] | undefined {
  const [program, given, ...args] = argv
  const { flags, packages } = goArguments(args)
  const isPlain =
    packages.every((word) => /^\.|^[\w-]+\.[\w.-]+\//.test(word) && !word.endsWith('.go')) &&
    !flags.some((flag) => /^-(C|n|overlay|toolexec|modfile)(=|$)/.test(flag) || refused?.test(flag))
  return program === 'go' && given === verb && isPlain ? args : undefined
}

/** The arguments of a run of tests, also through the programs that only dress up its output. */
export function testArguments([program = '', ...args]: readonly string[]): string[] | undefined {
  const refused = /^-(c|exec|fuzz|list)(=|$)|^-run=(\^\$|NONE|X+|x+)$|^-update/
  if (program === 'go' || program === 'richgo') return verbArguments(['go', ...args], 'test', refused)
  if (program !== 'gotestsum' || args.some((word) => /^(--(raw-command|rerun-fails|packages|watch)|tool$)/.test(word)))
    return undefined
  const own = args.includes('--') ? args.slice(args.indexOf('--') + 1) : ['./...']
  return verbArguments(['go', 'test', ...own], 'test', refused)
}

/** Whether a pattern such as `./api/...` covers the package in this folder. `prefix` is the import path of `.`. */
export function covers(pattern: string, folder: string, prefix: string): boolean {
  const path = pattern.startsWith('.') ? posix.normalize(pattern) : posix.relative(`/${prefix}`, `/${pattern}`)
  const root = within(path.replace(/(^|\/)\.\.\.$/, ''), '.')
  return path.endsWith('...') ? isInside(folder, root) && !isInside(folder, '..') : folder === root
}

/**
 * Where a draft runs, and on which packages. A pattern never reaches into another module, so a command that was written
 * for a folder above this one counts only if it names the module's folder.
 */
export function inModule(
  draft: TaskDraft,
  { project }: ProjectContext,
): Pick<TaskDraft, 'folder' | 'args'> | undefined {
  const { flags, packages, rest } = goArguments(draft.args)
  const isWritten = ['workflow', 'script'].includes(draft.declaredBy.source)
  if (!isWritten || packages.length === 0) {
    const applies = !isWritten || isInside(draft.folder, project.path)
    return applies ? { folder: isWritten ? draft.folder : project.path, args: [...flags, './...', ...rest] } : undefined
  }
  if (isInside(draft.folder, project.path)) return { folder: draft.folder, args: draft.args }
  const own = packages.map((pattern) => within(draft.folder, pattern)).filter((path) => isInside(path, project.path))
  const patterns = own.map((path) => `./${relativeTo(project.path, path)}`)
  return own.length > 0 ? { folder: project.path, args: [...flags, ...patterns, ...rest] } : undefined
}

/** The `configure` of a linter that takes packages. */
export function lintedPackages(
  draft: TaskDraft,
  context: ProjectContext,
): Partial<Omit<TaskDraft, 'options'>> | undefined {
  const placed = inModule(draft, context)
  return placed && { ...placed, takes: isOwnSource }
}
