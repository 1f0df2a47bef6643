import { join } from 'node:path'
import { memoize, once } from '../../system/once.js'
import { programOnPath } from '../../system/programs.js'
import type { Crate } from '../../tools/rust/cargo.js'
import { cargoBuild } from '../../tools/rust/cargo-build.js'
import { cargoTest } from '../../tools/rust/cargo-test.js'
import { clippy } from '../../tools/rust/clippy.js'
import { rustfmt } from '../../tools/rust/rustfmt.js'
import type { Tool } from '../../tools/tool.js'
import { folderOf, isInside, nameOf, relativeTo, upwardFrom, within } from '../../types/paths.js'
import type { Context, Language, Project, Step, Tree } from '../language.js'
import { cargoProjects, editionOf, localPackages, manifestOf } from './manifest.js'

const RUSTFMT_CONFIGS = ['rustfmt.toml', '.rustfmt.toml']
const CLIPPY_CONFIGS = ['clippy.toml', '.clippy.toml']
const TOOLCHAIN_FILES = ['rust-toolchain', 'rust-toolchain.toml']
const CRATE_ROOT = /^(build|src\/(lib|main)|(src\/bin|tests|examples|benches)\/[^/]+(\/main)?)\.rs$/

const textsAbove = (folder: string, names: readonly string[], tree: Tree): string[] =>
  upwardFrom(folder).flatMap((above) => names.flatMap((name) => tree.text(within(above, name)) ?? []))

/** `cargo fmt` reaches only targets and their modules: not a test's fixtures, nor generated code that is included. */
function isModuleOf({ path: crate }: Project, tree: Tree): (path: string) => boolean {
  const declaredIn = memoize((folder: string): Set<string> => {
    const sources = tree.namesIn(folder).filter((name) => name.endsWith('.rs') || name === 'Cargo.toml')
    const text = sources.map((name) => tree.text(within(folder, name))).join('\n')
    const formatted = text.replace(/#\[rustfmt::skip\]\s*(#\[.*\]\s*)*(pub\S* )?mod \w+;/g, '')
    const found = formatted.matchAll(/\bmod\s+(?:r#)?(\w+)\s*;|\bpath\s*=\s*["'](?:[^"'\n]*\/)?([^"'/\n]+)\.rs["']/g)
    return new Set([...found].map(([, module, file]) => module ?? file ?? ''))
  })
  return (path) => {
    if (!path.endsWith('.rs')) return false
    if (CRATE_ROOT.test(relativeTo(crate, path))) return true
    const module = nameOf(path) === 'mod.rs' ? nameOf(folderOf(path)) : nameOf(path).slice(0, -'.rs'.length)
    const folders = [...upwardFrom(folderOf(path)).filter((folder) => isInside(folder, crate)), within(crate, 'src')]
    return folders.some((folder) => declaredIn(folder).has(module))
  }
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

function deniesWarnings({ path }: Project, tree: Tree): boolean {
  const { RUSTFLAGS = '', CARGO_BUILD_RUSTFLAGS = '' } = process.env
  const settings = textsAbove(path, ['Cargo.toml', '.cargo/config.toml', '.cargo/config'], tree)
  const denial = /^[^#\n]*((-D|--deny)[\s"',=]*warnings|\bwarnings\s*=.*["'](deny|forbid))/m
  return [RUSTFLAGS, CARGO_BUILD_RUSTFLAGS, ...settings].some((text) => denial.test(text))
}

function crateOf(project: Project, tree: Tree): Crate {
  const { path, workspace } = project
  const manifest = manifestOf(path, tree)
  const name = String(manifest.package?.name ?? nameOf(path))
  const member = path === workspace ? [] : [`--manifest-path=${relativeTo(workspace, path)}/Cargo.toml`]
  const sources = (): string[] => tree.below(path).filter((file) => file.endsWith('.rs'))
  return {
    name,
    flags: [
      ...(manifest.workspace?.['default-members'] ? [`--package=${name}`] : member),
      ...(tree.has(within(workspace, 'Cargo.lock')) ? ['--locked'] : []),
    ],
    targets: targetsOf(project, tree),
    deniesWarnings: once(() => deniesWarnings(project, tree)),
    sources: once(() => sources().map((file) => relativeTo(workspace, file))),
    root: tree.root,
    workspace: join(tree.root, workspace),
    localPackages: once(() => localPackages(workspace, tree)),
  }
}

function choose(project: Project, { tree }: Context): ReturnType<Language['choose']> {
  const { path, workspace } = project
  const crate = crateOf(project, tree)
  const edition = editionOf(project, tree)
  const cargo = (tool: Tool, more?: Partial<Step>): Step[] => [
    {
      tool,
      folder: workspace,
      program: programOnPath('cargo') ? ['cargo'] : undefined,
      key: path,
      chosen: true,
      lock: `cargo ${workspace}`,
      ...more,
    },
  ]
  const configuresClippy =
    textsAbove(path, CLIPPY_CONFIGS, tree).length > 0 ||
    textsAbove(path, ['Cargo.toml'], tree).some((text) => /lints\.clippy|^clippy\./m.test(text))
  return {
    formatter: [
      {
        tool: rustfmt(edition, isModuleOf(project, tree)),
        folder: path,
        program: programOnPath('rustfmt') ? ['rustfmt'] : undefined,
        key: edition,
        chosen: textsAbove(path, RUSTFMT_CONFIGS, tree).length > 0,
      },
    ],
    linter: cargo(clippy(crate), { chosen: configuresClippy }),
    build: cargo(cargoBuild(crate)),
    tests: cargo(cargoTest(crate)),
  }
}

export const rust: Language = {
  name: 'rust',
  isMarker: (name) => name === 'Cargo.toml',
  extensions: ['.rs'],
  projects: cargoProjects,
  isShared: (name) =>
    ['Cargo.toml', 'Cargo.lock', ...RUSTFMT_CONFIGS, ...CLIPPY_CONFIGS, ...TOOLCHAIN_FILES].includes(name),
  isToolConfig: (name) => [...RUSTFMT_CONFIGS, ...CLIPPY_CONFIGS].includes(name),
  choose,
  summary: {
    markers: '`Cargo.toml`; workspaces and path dependencies link packages',
    formatter: 'rustfmt',
    linter: 'clippy: what it denies blocks, its warnings inform',
    build: '`cargo build`, with tests and examples',
    tests: '`cargo test`, with doc tests',
  },
}
