import { problemsMatching } from '../parsers/located-output.js'
import type { Tool } from '../tool.js'
import { byExitStatus, fileLinter, ownArguments } from './file-linter.js'

const FLAGS = { valued: /^(-[cdf]|--(config-file|config-data|format))$/, replaced: /^(-f|--format)$/ }
const LINE =
  /^(?<path>.+?):(?<line>\d+):(?<column>\d+): \[(?:(?<warning>warning)|error)\] (?<message>.*?)(?: \((?<rule>[\w-]+)\))?$/gm

export const yamllint: Tool = {
  ...fileLinter('yamllint'),
  install: 'pipx install yamllint',
  files: ['*.yml', '*.yaml', '.yamllint'],
  configFiles: ['.yamllint', '.yamllint.{yml,yaml}'],
  packages: ['yamllint'],
  hookIds: ['yamllint'],
  actions: ['ibiqlik/action-yamllint'],
  configure: (draft) => ownArguments(draft, FLAGS),
  command: ({ args, files }) => [...args, '--format=parsable', ...files],
  parse(output, { args }) {
    const isStrict = args.includes('-s') || args.includes('--strict')
    return byExitStatus(output, [1, 2], () =>
      problemsMatching(output.stdout, LINE, 'syntax').map((one) => (isStrict ? { ...one, warning: false } : one)),
    )
  },
}
