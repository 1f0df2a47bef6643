import type { Tool } from '../tool.js'
import { type Crate, cargoArguments, cargoReading, cargoTool, compilerProblems } from './cargo.js'

export const cargoBuild = (crate: Crate): Tool => ({
  ...cargoTool(crate),
  name: 'cargo build',
  check: (call) => [...cargoArguments('build', crate, call), ...crate.targets],
  // Warnings are clippy's to report.
  read: (output, { cwd }) =>
    cargoReading(
      output,
      compilerProblems(output.stdout, cwd).filter(({ warning }) => !warning),
    ),
})
