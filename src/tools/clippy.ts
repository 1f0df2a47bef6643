import { type Crate, cargoArguments, cargoReading, cargoTool, compilerProblems } from './cargo.js'
import type { Call, Tool } from './tool.js'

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
    read: (output, { cwd }) => cargoReading(output, compilerProblems(output.stdout, cwd)),
  }
}
