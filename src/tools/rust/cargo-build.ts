import type { Tool } from '../tool.js'
import { CARGO, type Crate, cargoArguments } from './cargo.js'
import { cargoResult, compilerProblems } from './compiler-messages.js'

export const cargoBuild: Tool<Crate> = {
  ...CARGO,
  id: 'cargo-build',
  name: 'cargo build',
  kind: 'build',
  command: (call) => [...cargoArguments('build', call), ...call.options.targets],
  parse(output, { cwd }) {
    // Warnings are the linter's to report.
    const errors = compilerProblems(output.stdout, cwd).filter(({ warning }) => !warning)
    return cargoResult(output, errors)
  },
}
