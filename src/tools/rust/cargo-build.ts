import type { Tool } from '../tool.js'
import { cargoArguments, TARGET_FLAG, verbArguments } from './arguments.js'
import { CARGO, type Crate, cargoCommand, chosenByManifest, crateTask, keepGoing, usualTargets } from './cargo.js'
import { cargoResult, compiledFiles, compilerProblems } from './compiler-messages.js'

/** Of a test command's flags, those that say what is compiled. */
const SELECTS_CODE = /^(-[Fp]|--(package|exclude|workspace|all|manifest-path|(all-|no-default-)?features))$/
/** Stands first in the arguments, in place of the verb. */
const CHECK_ONLY = '--check-only'

/** The build also compiles each set of features that the tests run with, so that they find it built. */
function recognize(argv: readonly string[]): string[] | undefined {
  const checked = verbArguments(argv, 'check')
  const tested = verbArguments(argv, 'test') ?? verbArguments(argv, 'nextest', 'run')
  if (checked) return [CHECK_ONLY, ...checked]
  // An optimised build has the same errors, and takes longer.
  if (!tested) return verbArguments(argv, 'build')?.filter((word) => word !== '--release' && word !== '-r')
  const { flags } = cargoArguments(tested)
  const kept = flags.filter(([name]) => SELECTS_CODE.test(name) || (TARGET_FLAG.test(name) && name !== '--doc'))
  return [
    ...kept.flatMap((flag) => flag.filter((word) => word !== undefined)),
    ...(tested.includes('--doc') ? ['--lib'] : []),
  ]
}

export const cargoBuild: Tool<Crate & { verb: string }> = {
  ...CARGO,
  id: 'cargo-build',
  name: 'cargo build',
  kind: 'build',
  chosenBy: chosenByManifest,
  recognize,
  configure(draft, context) {
    const { project, tree } = context
    const task = crateTask({ ...draft, args: draft.args.filter((word) => word !== CHECK_ONLY) }, context)
    if (!task) return undefined
    const verb = draft.args.includes(CHECK_ONLY) ? 'check' : 'build'
    // Tests and examples often need the default features.
    const isNarrow =
      verb === 'check' || task.args.some((flag) => TARGET_FLAG.test(flag) || flag === '--no-default-features')
    const args = [...task.args, ...(isNarrow ? [] : usualTargets(project, tree)), ...keepGoing(project, tree)]
    return { ...task, args, options: { ...task.options, verb } }
  },
  command: (call) => cargoCommand(call.options.verb, call),
  parse(output, { cwd }) {
    if (output.code === 0) return { problems: [], compiled: compiledFiles(output.stdout, cwd) }
    // Warnings are the linter's to report.
    const errors = compilerProblems(output.stdout, cwd).filter(({ warning }) => !warning)
    return cargoResult(output, errors)
  },
}
