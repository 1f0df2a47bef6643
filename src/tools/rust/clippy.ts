import { nearestConfig } from '../../projects/config-files.js'
import type { ProjectContext } from '../../projects/language.js'
import { textsAbove } from '../../projects/rust/manifest.js'
import { quote } from '../../system/shell.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import type { Call, TaskDraft, Tool } from '../tool.js'
import { isWritten } from '../written.js'
import { verbArguments } from './arguments.js'
import { CARGO, type Crate, cargoCommand, crateTask, keepGoing, usualTargets } from './cargo.js'
import { cargoResult, compilerProblems, failsToCompile } from './compiler-messages.js'

interface Options extends Crate {
  /** Its flags or manifests deny every warning. */
  deniesWarnings: boolean
}

const CONFIGS = ['clippy.toml', '.clippy.toml']

function deniesWarnings({ args, env }: TaskDraft, { project: { path }, tree }: ProjectContext): boolean {
  const { RUSTFLAGS = '', CARGO_BUILD_RUSTFLAGS = '' } = { ...process.env, ...env }
  const settings = textsAbove(path, ['Cargo.toml', '.cargo/config.toml', '.cargo/config'], tree)
  const denial = /^[^#\n]*((-D|--deny)[\s"',=]*warnings|\bwarnings\s*=.*["'](deny|forbid))/m
  return [args.join(' '), RUSTFLAGS, CARGO_BUILD_RUSTFLAGS, ...settings].some((text) => denial.test(text))
}

/**
 * A denied lint in a library stops cargo before the programs and tests that use it. Capped at warnings, lints stop
 * nothing. Denying warnings as well makes the compiler say which lints had been only warnings.
 */
const CARRY_ON = ['--cap-lints=warn', '-Dwarnings']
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

/** Without --no-deps, an old denied lint in a sibling would stop clippy before it reached this package. */
const lint = (call: Call<Options>, more: string[] = [], rest: string[] = []): string[] =>
  cargoCommand('clippy', call, ['--no-deps', ...more], rest)

export const clippy: Tool<Options> = {
  ...CARGO,
  id: 'clippy',
  kind: 'linter',
  install: 'rustup component add clippy',
  files: ['*.rs'],
  scope: 'project',
  configFiles: [...CONFIGS, 'Cargo.toml#lints', 'Cargo.toml#workspace.lints'],
  chosenBy({ project: { path }, tree }) {
    const config = nearestConfig(tree, path, CONFIGS)?.path
    const setsLints = textsAbove(path, ['Cargo.toml'], tree).some((text) => /lints\.clippy|^clippy\./m.test(text))
    return config || setsLints ? { place: config ?? 'Cargo.toml' } : undefined
  },
  isDefault: () => true,
  hookIds: ['clippy', 'cargo-clippy'],
  actions: ['actions-rs/clippy-check', 'clechasseur/rs-clippy-check'],
  recognize: (argv) => verbArguments(argv, 'clippy'),
  configure(draft, context) {
    const { project, tree } = context
    const task = crateTask(draft, context)
    if (!task) return undefined
    // A command without --all-targets lets warnings in tests pass.
    const args = [...task.args, ...(isWritten(draft) ? [] : usualTargets(project, tree)), ...keepGoing(project, tree)]
    return { ...task, args, options: { ...task.options, deniesWarnings: deniesWarnings(draft, context) } }
  },
  command: (call) => lint(call),
  // --fix would otherwise refuse a tree that the formatter has just touched, or one without git.
  fix: (call) => lint(call, ['--fix', '--allow-dirty', '--allow-staged', '--allow-no-vcs']),
  slowFix: true,
  parse(output, call) {
    if (call.line) return parseCapped(output, call)
    const result = cargoResult(output, compilerProblems(output.stdout, call.cwd))
    if (output.code === 0 || result.outcome) return result
    const capped = ['cargo', ...lint(call, [], CARRY_ON)].map((word) => quote(word)).join(' ')
    const rerunAs = result.problems.some(failsToCompile) ? undefined : [capped]
    return { ...result, outcome: { type: 'stopped-early', rerunAs } }
  },
}
