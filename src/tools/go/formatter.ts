// Go's formatters all take gofmt's flags, and print what it prints.
import { isInside, within } from '../../types/paths.js'
import { UNFORMATTED } from '../parsed-output.js'
import type { Tool } from '../tool.js'
import { goArguments } from './arguments.js'
import { GO, isOwnSource, readGoErrors } from './go.js'

/** `skips` tells by a file's text whether the program leaves it alone when it walks a folder. */
export const goFormatter = (id: string, skips?: RegExp): Tool => ({
  ...GO,
  id,
  kind: 'formatter',
  program: [id],
  files: ['*.go'],
  recognize: ([program, ...args]) => (program === id && !args.includes('-r') ? args : undefined),
  configure({ args, folder }, { tree }) {
    const { flags, packages } = goArguments(args)
    const roots = packages.map((path) => within(folder, path.replace(/\.\.\.$/, '')))
    return {
      args: flags.filter((flag) => !/^-[delvw]$/.test(flag)),
      takes: (path) =>
        isOwnSource(path) &&
        (roots.length === 0 || roots.some((root) => isInside(path, root))) &&
        !skips?.test(tree.text(path) ?? ''),
    }
  },
  command: ({ args, files }) => [...args, '-l', ...files],
  fix: ({ args, files }) => [...args, '-w', ...files],
  // It lists the files that differ, and exits 0.
  parse: ({ stdout, stderr }) => ({
    problems: [
      ...(stdout.match(/^.+$/gm) ?? []).map((path) => ({
        path,
        rule: UNFORMATTED,
        message: `${id} would reformat this`,
      })),
      ...readGoErrors(stderr).map((problem) => ({ ...problem, rule: 'syntax-error' })),
    ],
  }),
})
