import { COMPILE_ERROR } from '../parsers/located-output.js'
import type { Call, ParsedOutput, Problem, Tool, ToolOutput } from '../tool.js'
import { type Crate, cargoArguments, cargoReading, cargoTool, compilerProblems } from './cargo.js'

/**
 * A denied lint in a library stops cargo before the programs and tests that use it. Capped at warnings, lints stop
 * nothing. Denying warnings as well makes the compiler say which lints had been only warnings.
 */
const CARRY_ON = ['--', '--cap-lints=warn', '-Dwarnings']
const LEVEL_NOTE = /on by default$|^the lint level is defined here|^requested on the command line|` implied by `/

function readCapped(crate: Crate, output: ToolOutput, { cwd }: Call): ParsedOutput {
  // The note comes once for each lint and target.
  const denied = new Map<string, boolean>()
  const problems = compilerProblems(output.stdout, cwd, ({ code, children = [] }, target) => {
    const lint = `${target} ${code?.code}`
    const notes = children.map(({ message }) => message).filter((note) => LEVEL_NOTE.test(note))
    if (notes.length > 0)
      denied.set(lint, crate.deniesWarnings() || !notes.some((note) => note.endsWith('`-D warnings`')))
    return denied.get(lint) ?? false
  })
  return { ...cargoReading(output, problems), halted: output.code !== 0 }
}

const failsToCompile = ({ rule, warning }: Problem): boolean =>
  !warning && (rule === COMPILE_ERROR || /^E\d+$/.test(rule))

export function clippy(crate: Crate): Tool {
  // Without --no-deps, an old denied lint in a sibling would stop clippy before it reached this package.
  const lint = (call: Call): string[] => [...cargoArguments('clippy', crate, call), ...crate.targets, '--no-deps']
  return {
    ...cargoTool(crate),
    name: 'clippy',
    install: 'rustup component add clippy',
    understands: ['.rs'],
    scope: 'project',
    check: lint,
    // --fix would otherwise refuse a tree that the formatter has just touched, or one without git.
    fix: (call) => [...lint(call), '--fix', '--allow-dirty', '--allow-staged', '--allow-no-vcs'],
    slowFix: true,
    read(output, { cwd }) {
      const reading = cargoReading(output, compilerProblems(output.stdout, cwd))
      if (output.code === 0 || reading.broken) return reading
      if (reading.problems.some(failsToCompile)) return { ...reading, halted: true }
      const check = (call: Call): string[] => [...lint(call), ...CARRY_ON]
      return { ...reading, instead: [{ check, read: (capped, call) => readCapped(crate, capped, call) }] }
    },
  }
}
