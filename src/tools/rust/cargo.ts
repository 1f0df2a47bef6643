// What cargo's commands share. They run in the workspace's folder, to which the compiler's paths are relative.
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Project, ProjectContext, Tree } from '../../projects/language.js'
import { localPackages, manifestOf, TOOLCHAIN_FILES, textsAbove } from '../../projects/rust/manifest.js'
import { nameOf, relativeTo, within } from '../../types/paths.js'
import { treeAt } from '../checkout.js'
import type { Call, TaskDraft, Tool } from '../tool.js'

export interface Crate {
  name: string
  /** Relative to the workspace. */
  folder: string
  /** Selects the package and, with a tracked lockfile, forbids changing that. */
  flags: readonly string[]
  /** Selects its library, programs, tests, examples and benchmarks. */
  targets: readonly string[]
}

/** Not --all-targets: it overrides `test = false`, and takes in benchmarks that only nightly Rust can build. */
function targetsOf({ path }: Project, tree: Tree): string[] {
  const benches = tree.below(within(path, 'benches')).filter((file) => file.endsWith('.rs'))
  const stableBenches = benches.length > 0 && !benches.some((file) => tree.text(file)?.includes('#![feature('))
  const hasLibrary = manifestOf(path, tree).lib !== undefined || tree.has(within(path, 'src/lib.rs'))
  // Without --keep-going, which errors are seen depends on which target fails first. It came with Rust 1.74.
  const pinned = /^(?:channel\s*=\s*["'])?1\.(\d+)/m.exec(textsAbove(path, TOOLCHAIN_FILES, tree)[0] ?? '')
  return [
    ...(hasLibrary ? ['--lib'] : []),
    ...['--bins', '--tests', '--examples'],
    ...(stableBenches ? ['--benches'] : []),
    ...(Number(pinned?.[1]) < 74 ? [] : ['--keep-going']),
  ]
}

export function configureCrate({ project, tree }: ProjectContext): Partial<TaskDraft> & { options: Crate } {
  const { path, workspace } = project
  const manifest = manifestOf(path, tree)
  const name = String(manifest.package?.name ?? nameOf(path))
  const folder = relativeTo(workspace, path)
  const member = path === workspace ? [] : [`--manifest-path=${folder}/Cargo.toml`]
  const flags = [
    ...(manifest.workspace?.['default-members'] ? [`--package=${name}`] : member),
    ...(tree.has(within(workspace, 'Cargo.lock')) ? ['--locked'] : []),
  ]
  const options = { name, folder, flags, targets: targetsOf(project, tree) }
  return { folder: workspace, lock: `cargo ${workspace}`, options }
}

/** The work tree's build folder, when a copy can take compiled dependencies from it, and the packages that it cannot. */
function sharedBuild({ inCopy, cwd, workTree }: Call): { folder: string; local: string[] } | undefined {
  const folder = process.env.CARGO_TARGET_DIR ?? join(workTree, 'target')
  const local = inCopy && existsSync(folder) && localPackages('.', treeAt(cwd))
  return local ? { folder, local } : undefined
}

/**
 * Cargo names a local package's artifacts the same in every checkout and trusts them by their age, so the base's would
 * pass for the user's own. A profile that nobody uses gives them other names, and leaves the dependencies' alone.
 */
export const cargoArguments = (command: string, call: Call<Crate>): string[] => [
  command,
  ...call.options.flags,
  '--message-format=json',
  ...(sharedBuild(call)?.local ?? []).map((name) => `--config=profile.dev.package.${name}.codegen-units=251`),
]

export const CARGO = {
  ecosystem: 'rust',
  program: ['cargo'],
  install: 'install Rust from https://rustup.rs',
  artifacts: ['Cargo.lock', 'target'],
  chosenBy: () => ({ place: 'Cargo.toml' }),
  configure: (_, context) => configureCrate(context),
  env(call): Record<string, string> {
    if (!call.inCopy) return {}
    // Finished programs stay with the copy. Cargo before 1.91 has no separate build folder, and builds it all there.
    const own = join(dirname(call.report), 'target')
    return { CARGO_TARGET_DIR: own, CARGO_BUILD_BUILD_DIR: sharedBuild(call)?.folder ?? own }
  },
} satisfies Partial<Tool<Crate>>
