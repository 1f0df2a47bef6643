// A cargo command as a workflow writes it, and what it means for one package of the workspace.
import picomatch from 'picomatch'
import type { ProjectContext } from '../../projects/language.js'
import { memberTest } from '../../projects/member-globs.js'
import { dependenciesOf, hasLibrary, manifestOf, packageName, workspaceOf } from '../../projects/rust/manifest.js'
import { folderOf, relativeTo, upwardFrom, within } from '../../types/paths.js'
import { type Arguments, flagsWithout, splitArguments, valuesOf } from '../flags.js'

export interface CargoArguments extends Arguments {
  /** What follows `--`: for the compiler, or for the test binaries. */
  rest: string[]
}

const VALUED =
  /^(-[EFPZjp]|--(package|exclude|features|target(-dir)?|manifest-path|bin|example|test|bench|(cargo-)?profile|jobs|color|config|[\w-]+-(format|level|output|file)|filterset|filter-expr|partition|retries|test-threads|run-ignored))$/
/** What selects packages, only shapes the output, or is set by vetgate. */
const REPLACED =
  /^(-[Fpq]|-v+|--(package|exclude|workspace|all|manifest-path|features|target(-dir)?|verbose|quiet|color|locked|keep-going|timings|(no-)?fail-fast|no-?capture|no-deps|[\w-]+-(format|level|output)))$/
export const TARGET_FLAG = /^--(lib|doc|(bin|example|test|bench)(e?s)?|all-targets)(=|$)/

export function cargoArguments(args: readonly string[]): CargoArguments {
  const end = args.includes('--') ? args.indexOf('--') : args.length
  // `-pcore` is `-p core`.
  const words = args.slice(0, end).flatMap((word) => /^(-[FZjp])([^=].*)$/.exec(word)?.slice(1) ?? word)
  return {
    ...splitArguments(
      words.filter((word, at) => word || VALUED.test(words[at - 1] ?? '')),
      (flag) => VALUED.test(flag),
    ),
    rest: args.slice(end + 1),
  }
}

const HOST = new RegExp(
  `^${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-${{ darwin: 'apple-darwin', win32: 'pc-windows-msvc' }[process.platform as string] ?? 'unknown-linux-gnu'}$`,
)

/** What follows `cargo VERB`, unless it needs another toolchain or another machine. */
export function verbArguments([program, ...words]: readonly string[], ...verb: string[]): string[] | undefined {
  const isNeutral = (word = ''): boolean => /^(\+stable|-v+|-q|--(verbose|quiet|locked|offline|frozen))$/.test(word)
  while (isNeutral(words[0])) words.shift()
  if (program !== 'cargo' || !verb.every((word, at) => words[at] === word)) return undefined
  const args = words.slice(verb.length)
  const parsed = cargoArguments(args)
  const isRefused =
    args.some((word) => /^(-Z.*|--(no-run|fix|open|list|help|version|archive-file.*))$/.test(word)) ||
    valuesOf(parsed, '--target').some((target) => !HOST.test(target))
  return isRefused ? undefined : args
}

const allValues = (parsed: Arguments, ...flags: string[]): string[] => flags.flatMap((flag) => valuesOf(parsed, flag))
const has = ({ flags }: Arguments, pattern: RegExp): boolean => flags.some(([name]) => pattern.test(name))

/** Whether a command that starts in this folder takes the package, and whether it takes others with it. */
function selection(
  parsed: Arguments,
  folder: string,
  { project, tree }: ProjectContext,
): 'alone' | 'among-others' | undefined {
  const [named] = valuesOf(parsed, '--manifest-path')
  const start = named
    ? folderOf(within(folder, named))
    : upwardFrom(folder).find((above) => tree.has(within(above, 'Cargo.toml')))
  if (start === undefined || workspaceOf(start, tree) !== project.workspace) return undefined
  const isNamed = (globs: string[]): boolean =>
    globs.some((glob) => glob && picomatch.isMatch(packageName(project.path, tree), glob))
  const packages = allValues(parsed, '-p', '--package')
  if (has(parsed, /^--(workspace|all)$/)) return isNamed(valuesOf(parsed, '--exclude')) ? undefined : 'among-others'
  if (packages.length > 0)
    return isNamed(packages) ? (/^[\w-]+$/.test(packages.join()) ? 'alone' : 'among-others') : undefined

  const manifest = manifestOf(start, tree)
  const defaults = manifest.workspace?.['default-members']
  if (Array.isArray(defaults)) {
    const member = relativeTo(start, project.path)
    return defaults.includes(member) || memberTest(defaults.map(String))(member) ? 'among-others' : undefined
  }
  if (!manifest.package) return 'among-others'
  return start === project.path ? 'alone' : undefined
}

/**
 * The command's flags and filters for this package alone. Undefined when it leaves the package out. A command for several
 * packages may name features and targets that only some of them have.
 */
export function argumentsForPackage(parsed: Arguments, folder: string, context: ProjectContext): string[] | undefined {
  const selected = selection(parsed, folder, context)
  if (!selected) return undefined
  const {
    project: { path },
    tree,
  } = context
  const manifest = manifestOf(path, tree)
  const own = new Set([
    packageName(path, tree),
    ...Object.keys(manifest.features ?? {}),
    ...dependenciesOf(manifest).map(([name]) => name),
  ])
  const features = allValues(parsed, '-F', '--features')
    .flatMap((list) => list.split(/[\s,]+/))
    .filter((feature) => feature && (selected === 'alone' || own.has(feature.split('/')[0] ?? '')))

  const hasTarget = (flag: string): boolean => {
    const [kind, name] = flag.split('=')
    if (name === undefined) return hasLibrary(path, tree) || (kind !== '--lib' && kind !== '--doc')
    const inManifest = tree.text(within(path, 'Cargo.toml'))?.includes(`"${name}"`)
    return (
      inManifest || tree.below(path).some((file) => file.endsWith(`/${name}.rs`) || file.endsWith(`/${name}/main.rs`))
    )
  }
  const flags = flagsWithout(parsed, REPLACED)
  const kept = flags.filter((flag) => selected === 'alone' || !TARGET_FLAG.test(flag) || hasTarget(flag))
  if (kept.length < flags.length && !kept.some((flag) => TARGET_FLAG.test(flag))) return undefined
  return [...(features.length > 0 ? [`--features=${features.join(',')}`] : []), ...kept, ...parsed.paths]
}
