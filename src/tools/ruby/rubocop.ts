// RuboCop is two checks: its Layout cops are the formatter, and the rest the linter.
import { nearestConfig } from '../../projects/config-files.js'
import { argumentsAfter, flagValue } from '../path-arguments.js'
import type { Call, Tool } from '../tool.js'
import { parseOffenses, reportFlags, rubyLinter, withFiles } from './rubocop-report.js'

const CONFIG_FILES = ['.rubocop.yml', '.rubocop_*.yml', '.rubocop']
const isLayout = (cop: string): boolean => cop.startsWith('Layout/')

/** A command that picks its own cops keeps them. */
const cops = ({ args }: Call, ...flags: string[]): string[] =>
  flagValue(args, '--only') || flagValue(args, '--except') ? [] : flags

const rubocop = {
  ...rubyLinter,
  program: ['rubocop'],
  install: 'bundle install, or gem install rubocop',
  configFiles: CONFIG_FILES,
  packages: ['rubocop'],
  hookIds: ['rubocop'],
  // Standard's users often add RuboCop's plugins, which without a config of its own do not choose RuboCop.
  chosenBy({ tree, project, dependsOn }) {
    const place =
      nearestConfig(tree, project.path, CONFIG_FILES)?.path ??
      (dependsOn('rubocop') && !dependsOn('standard') && 'the dependency rubocop')
    return place ? { place } : undefined
  },
  recognize: (argv) =>
    argv.some((word) => /^(-[vV]|--(version|auto-gen-config))$/.test(word))
      ? undefined
      : argumentsAfter(argv, 'rubocop'),
} satisfies Partial<Tool>

export const rubocopLayout: Tool = {
  ...rubocop,
  id: 'rubocop-layout',
  name: 'rubocop layout',
  kind: 'formatter',
  command: (call) => [...cops(call, '--only', 'Layout,Lint/Syntax'), ...reportFlags(call), ...withFiles(call)],
  fix: (call) => ['-x', ...withFiles(call)],
  parse: (output, call) => parseOffenses(output, call, (cop) => isLayout(cop) || cop === 'Lint/Syntax'),
}

export const rubocopLint: Tool = {
  ...rubocop,
  id: 'rubocop',
  kind: 'linter',
  // Every cop runs: with some left out, RuboCop does not look for needless directives.
  command: (call) => [...reportFlags(call), ...withFiles(call)],
  fix: (call) => ['-a', ...cops(call, '--except', 'Layout'), ...withFiles(call)],
  parse: (output, call) => parseOffenses(output, call, (cop) => !isLayout(cop)),
}
