import type { Project, Tree } from '../../projects/language.js'
import { editionOf } from '../../projects/rust/manifest.js'
import { memoize } from '../../system/once.js'
import { folderOf, isInside, nameOf, relativeTo, upwardFrom, within } from '../../types/paths.js'
import { splitArguments, valuesOf } from '../flags.js'
import { UNFORMATTED } from '../parsed-output.js'
import { broken } from '../parsers/free-text.js'
import { problemsMatching } from '../parsers/located-output.js'
import { gist } from '../parsers/text/failed-test.js'
import type { Tool } from '../tool.js'

const SYNTAX_ERROR =
  /^error(?:\[\w+\])?: (?<message>.*)\n\s*--> (?:\\\\\?\\)?(?<path>.+?):(?<line>\d+):(?<column>\d+)/gm

const CRATE_ROOT = /^(build|src\/(lib|main)|(src\/bin|tests|examples|benches)\/[^/]+(\/main)?)\.rs$/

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
    if (CRATE_ROOT.test(relativeTo(crate, path))) return true
    const module = nameOf(path) === 'mod.rs' ? nameOf(folderOf(path)) : nameOf(path).slice(0, -'.rs'.length)
    const folders = [...upwardFrom(folderOf(path)).filter((folder) => isInside(folder, crate)), within(crate, 'src')]
    return folders.some((folder) => declaredIn(folder).has(module))
  }
}

/** Alone it assumes the 2015 edition, and follows `mod` lines into files that it was not given. */
function argumentsFor(given: readonly string[], edition: string): string[] {
  const parsed = splitArguments(given.slice(given.indexOf('--') + 1), (flag) =>
    /^--(config(-path)?|(style-)?edition|color|emit)$/.test(flag),
  )
  const own = parsed.flags.filter(([name]) => /^--(config-path|style-edition|unstable-features)$/.test(name))
  return [
    // Nightly Rust heeds settings that stable Rust passes over.
    ...given.filter((word) => word.startsWith('+')),
    ...own.map((flag) => flag.join('=')),
    `--edition=${valuesOf(parsed, '--edition')[0] ?? edition}`,
    `--config=${[...valuesOf(parsed, '--config'), 'skip_children=true'].join(',')}`,
    '--color=never',
  ]
}

function recognize([program, ...words]: readonly string[]): string[] | undefined {
  const [verb, ...args] = words.filter((word) => !word.startsWith('+'))
  const toolchain = words.filter((word) => word.startsWith('+') && word !== '+stable')
  if (program === 'rustfmt') return words
  return program === 'cargo' && verb === 'fmt' ? [...toolchain, ...args] : undefined
}

export const rustfmt: Tool = {
  ecosystem: 'rust',
  id: 'rustfmt',
  kind: 'formatter',
  program: ['rustfmt'],
  install: 'rustup component add rustfmt',
  files: ['*.rs'],
  configFiles: ['rustfmt.toml', '.rustfmt.toml'],
  isDefault: () => true,
  hookIds: ['fmt', 'rustfmt', 'cargo-fmt'],
  actions: ['actions-rust-lang/rustfmt'],
  recognize,
  configure: ({ args, folder }, { project, tree }) => ({
    // A path to its config is relative to where the command was written.
    folder: args.some((word) => word.startsWith('--config-path')) ? folder : project.path,
    takes: isModuleOf(project, tree),
    args: argumentsFor(args, editionOf(project, tree)),
  }),
  command: ({ args, files }) => [...args, '--check', '-l', ...files],
  fix: ({ args, files }) => [...args, ...files],
  parse({ code, stdout, stderr }) {
    const differing = [...stdout.matchAll(/^(?:Incorrect newline style in )?(?:\\\\\?\\)?(.+\.rs)\r?$/gm)]
    const problems = [
      ...differing.map(([, path]) => ({ path, rule: UNFORMATTED, message: 'rustfmt would reformat this' })),
      ...problemsMatching(stderr, SYNTAX_ERROR, 'syntax-error'),
    ]
    if (code === 0 || problems.length > 0) return { problems }
    return { problems, outcome: broken(gist(stderr) || `exit ${code}`) }
  },
}
