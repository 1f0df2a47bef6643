import { wordsWithout } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import { problemsMatching } from '../parsers/located-output.js'
import { argumentsAfter } from '../path-arguments.js'
import type { Tool } from '../tool.js'
import { ownInstall } from './own-install.js'
import { type Targets, targetsOf, withTargets } from './whole-project.js'

const DIAGNOSTIC =
  /^(?<path>.+?):(?:cell \d+:\d+:\d+|(?<line>\d+):(?<column>\d+)): (?:error|(?<warning>warning|info))\[(?<rule>[\w-]+)\]:? (?<message>.*)/gm

/** Whether warnings fail it depends on its version and its config. Where they are all that it found, they did. */
function parse(output: ToolOutput): ParsedOutput {
  if (output.code > 1) return brokenBy(output)
  const problems = problemsMatching(output.stdout, DIAGNOSTIC, 'type-error')
  const isAboutWarnings = problems.every(({ warning }) => warning)
  return {
    problems: problems.map((one) => ({ ...one, warning: output.code === 0 || (one.warning && !isAboutWarnings) })),
  }
}

export const ty: Tool<Targets> = {
  ecosystem: 'python',
  id: 'ty',
  kind: 'type-checker',
  program: ['ty'],
  install: 'pip install ty',
  files: ['*.py', '*.pyi', '*.ipynb'],
  scope: 'project',
  configFiles: ['ty.toml', 'pyproject.toml#tool.ty'],
  packages: ['ty'],
  hookIds: ['ty', 'ty-check'],
  recognize: (argv) => (argv.includes('--watch') ? undefined : argumentsAfter(argv, 'ty', 'check')),
  configure: (draft, context) => ({
    // Its hooks check the whole project.
    ...withTargets(
      { ...draft, hook: undefined },
      context,
      /^--(python|venv|project|config-file|exclude|extra-search-path|typeshed)$/,
      true,
    ),
    ...ownInstall('ty', draft, context),
  }),
  command: (call) => [
    'check',
    ...wordsWithout(call.args, /^(-q|--(fix|add-ignore|quiet))$/, /^--output-format$/),
    '--output-format=concise',
    ...targetsOf(call),
  ],
  parse,
}
