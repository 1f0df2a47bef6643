import { UNFORMATTED } from '../parsed-output.js'
import type { Tool } from '../tool.js'
import { GO, isOwnSource, readGoErrors } from './go.js'

export const gofmt: Tool = {
  ...GO,
  id: 'gofmt',
  kind: 'formatter',
  program: ['gofmt'],
  files: ['*.go'],
  isDefault: () => true,
  configure: () => ({ takes: isOwnSource }),
  command: ({ files }) => ['-l', ...files],
  fix: ({ files }) => ['-w', ...files],
  // It lists the files that differ, and exits 0.
  parse: ({ stdout, stderr }) => ({
    problems: [
      ...(stdout.match(/^.+$/gm) ?? []).map((path) => ({
        path,
        rule: UNFORMATTED,
        message: 'gofmt would reformat this',
      })),
      ...readGoErrors(stderr).map((problem) => ({ ...problem, rule: 'syntax-error' })),
    ],
  }),
}
