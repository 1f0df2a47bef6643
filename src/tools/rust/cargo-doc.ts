import type { Tool } from '../tool.js'
import { verbArguments } from './arguments.js'
import { CARGO, type Crate, cargoCommand } from './cargo.js'
import { cargoResult, compilerProblems, failsToCompile } from './compiler-messages.js'

/** Only a workflow chooses it. With `RUSTDOCFLAGS=-Dwarnings` it finds broken links and malformed docs. */
export const cargoDoc: Tool<Crate> = {
  ...CARGO,
  id: 'cargo-doc',
  name: 'cargo doc',
  kind: 'linter',
  files: ['*.rs'],
  scope: 'project',
  recognize: (argv) => verbArguments(argv, 'doc'),
  command: (call) => cargoCommand('doc', call, ['--no-deps']),
  parse(output, { cwd }) {
    const problems = compilerProblems(output.stdout, cwd)
    return {
      outcome: { type: problems.some(failsToCompile) ? 'stopped-early' : 'complete' },
      ...cargoResult(output, problems),
    }
  },
}
