import { nearestConfig } from '../../projects/config-files.js'
import type { Project, Tree } from '../../projects/language.js'
import { textsAbove } from '../../projects/rust/manifest.js'
import { quote } from '../../system/shell.js'
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { COMPILE_ERROR } from '../parsers/located-output.js'
import type { Call, Tool } from '../tool.js'
import { CARGO, type Crate, cargoArguments, configureCrate } from './cargo.js'
import { cargoResult, compilerProblems } from './compiler-messages.js'

interface Options extends Crate {
  /** Its flags or manifests deny every warning. */
  deniesWarnings: boolean
}

const CONFIGS = ['clippy.toml', '.clippy.toml']

function deniesWarnings({ path }: Project, tree: Tree): boolean {
  const { RUSTFLAGS = '', CARGO_BUILD_RUSTFLAGS = '' } = process.env
  const settings = textsAbove(path, ['Cargo.toml', '.cargo/config.toml', '.cargo/config'], tree)
  const denial = /^[^#\n]*((-D|--deny)[\s"',=]*warnings|\bwarnings\s*=.*["'](deny|forbid))/m
  return [RUSTFLAGS, CARGO_BUILD_RUSTFLAGS, ...settings].some((text) => denial.test(text))
}

/**
 * A denied lint in a library stops cargo before the programs and tests that use it. Capped at warnings, lints stop
 * nothing. Denying warnings as well makes the compiler say which lints had been only warnings.
 */
const CARRY_ON = ['--', '--cap-lints=warn', '-Dwarnings']
const LEVEL_NOTE = /on by default$|^the lint level is defined here|^requested on the command line|` implied by `/

function parseCapped(output: ToolOutput, { cwd, options }: Call<Options>): ParsedOutput {
  // The note comes once for each lint and target.
  const denied = new Map<string, boolean>()
  const problems = compilerProblems(output.stdout, cwd, ({ code, children = [] }, target) => {
    const lint = `${target} ${code?.code}`
    const notes = children.map(({ message }) => message).filter((note) => LEVEL_NOTE.test(note))
    if (notes.length > 0)
      denied.set(lint, options.deniesWarnings || !notes.some((note) => note.endsWith('`-D warnings`')))
    return denied.get(lint) ?? false
  })
  return { outcome: { type: output.code === 0 ? 'complete' : 'stopped-early' }, ...cargoResult(output, problems) }
}

const failsToCompile = ({ rule, warning }: Problem): boolean =>
  !warning && (rule === COMPILE_ERROR || /^E\d+$/.test(rule))

/** Without --no-deps, an old denied lint in a sibling would stop clippy before it reached this package. */
const lint = (call: Call<Options>): string[] => [
  ...cargoArguments('clippy', call),
  ...call.options.targets,
  '--no-deps',
]

export const clippy: Tool<Options> = {
  ...CARGO,
  id: 'clippy',
  kind: 'linter',
  install: 'rustup component add clippy',
  files: ['*.rs'],
  scope: 'project',
  configFiles: CONFIGS,
  chosenBy({ project: { path }, tree }) {
    const config = nearestConfig(tree, path, CONFIGS)?.path
    const setsLints = textsAbove(path, ['Cargo.toml'], tree).some((text) => /lints\.clippy|^clippy\./m.test(text))
    return config || setsLints ? { place: config ?? 'Cargo.toml' } : undefined
  },
  isDefault: () => true,
  configure(_, context) {
    const crate = configureCrate(context)
    return { ...crate, options: { ...crate.options, deniesWarnings: deniesWarnings(context.project, context.tree) } }
  },
  command: lint,
  // --fix would otherwise refuse a tree that the formatter has just touched, or one without git.
  fix: (call) => [...lint(call), '--fix', '--allow-dirty', '--allow-staged', '--allow-no-vcs'],
  slowFix: true,
  parse(output, call) {
    if (call.line) return parseCapped(output, call)
    const result = cargoResult(output, compilerProblems(output.stdout, call.cwd))
    if (output.code === 0 || result.outcome) return result
    const capped = ['cargo', ...lint(call), ...CARRY_ON].map((word) => quote(word)).join(' ')
    const rerunAs = result.problems.some(failsToCompile) ? undefined : [capped]
    return { ...result, outcome: { type: 'stopped-early', rerunAs } }
  },
}
