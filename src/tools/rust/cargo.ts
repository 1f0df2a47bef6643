// What cargo's commands share. They run for one package in its workspace's folder, to which the compiler's paths are relative.
import { valueAt } from '../../projects/documents.js'
import type { Project, ProjectContext, Tree } from '../../projects/language.js'
import { hasLibrary, manifestOf, packageName, TOOLCHAIN_FILES, textsAbove } from '../../projects/rust/manifest.js'
import { relativeTo, within } from '../../types/paths.js'
import type { Call, TaskDraft, Tool } from '../tool.js'
import { isWritten } from '../written.js'
import { argumentsForPackage, cargoArguments } from './arguments.js'
import { linkDependencies, targetOfCopy } from './warm-copy.js'

export interface Crate {
  name: string
  /** Relative to the workspace. */
  folder: string
  /** Selects the package and, with a tracked lockfile, forbids changing that. */
  flags: readonly string[]
  /** The project's arguments after `--`. */
  rest: readonly string[]
}

export type CrateTask = Pick<TaskDraft, 'folder' | 'lock' | 'args'> & { options: Crate }

/** Not --all-targets: it overrides `test = false`, and takes in benchmarks that only nightly Rust can build. */
export function usualTargets({ path }: Project, tree: Tree): string[] {
  const benches = tree.below(within(path, 'benches')).filter((file) => file.endsWith('.rs'))
  const stableBenches = benches.length > 0 && !benches.some((file) => tree.text(file)?.includes('#![feature('))
  return [
    ...(hasLibrary(path, tree) ? ['--lib'] : []),
    '--bins',
    '--tests',
    '--examples',
    ...(stableBenches ? ['--benches'] : []),
  ]
}

/** Without it, which errors are seen depends on which target fails first. It came with Rust 1.74. */
export function keepGoing({ path }: Project, tree: Tree): string[] {
  const pinned = /^(?:channel\s*=\s*["'])?1\.(\d+)/m.exec(textsAbove(path, TOOLCHAIN_FILES, tree)[0] ?? '')
  return Number(pinned?.[1]) < 74 ? [] : ['--keep-going']
}

/** Undefined when the draft's command leaves this package out. */
export function crateTask(draft: TaskDraft, context: ProjectContext): CrateTask | undefined {
  const {
    project: { path, workspace },
    tree,
  } = context
  // Fuzz targets are built by cargo-fuzz, with a toolchain and flags of its own, and never end when they run.
  if (!isWritten(draft) && valueAt(manifestOf(path, tree), 'package', 'metadata', 'cargo-fuzz')) return undefined
  const parsed = cargoArguments(draft.args)
  const args = isWritten(draft) ? argumentsForPackage(parsed, draft.folder, context) : []
  const name = packageName(path, tree)
  const folder = relativeTo(workspace, path)
  const member = path === workspace ? [] : [`--manifest-path=${folder}/Cargo.toml`]
  const flags = [
    ...(manifestOf(path, tree).workspace?.['default-members'] ? [`--package=${name}`] : member),
    ...(tree.has(within(workspace, 'Cargo.lock')) ? ['--locked'] : []),
  ]
  return (
    args && { folder: workspace, lock: `cargo ${workspace}`, args, options: { name, folder, flags, rest: parsed.rest } }
  )
}

/** `more` stands before the `--`, and `rest` after it. */
export function cargoCommand(
  verb: string,
  { options, args }: Call<Crate>,
  more: readonly string[] = [],
  rest: readonly string[] = [],
): string[] {
  const passed = [...options.rest, ...rest]
  return [
    verb,
    ...options.flags,
    '--message-format=json',
    ...args,
    ...more,
    ...(passed.length > 0 ? ['--', ...passed] : []),
  ]
}

export const CARGO = {
  ecosystem: 'rust',
  program: ['cargo'],
  install: 'install Rust from https://rustup.rs',
  artifacts: ['Cargo.lock', 'target'],
  configure: crateTask,
  prepareCopy: linkDependencies,
  env: (call): Record<string, string> =>
    call.inCopy ? { CARGO_TARGET_DIR: targetOfCopy(call), CARGO_BUILD_BUILD_DIR: targetOfCopy(call) } : {},
} satisfies Partial<Tool<Crate>>

export const chosenByManifest: Tool['chosenBy'] = () => ({ place: 'Cargo.toml' })
