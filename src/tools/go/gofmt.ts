import { type Tool, UNFORMATTED } from '../tool.js'
import { INSTALL_GO, readGoErrors } from './go-build.js'

/** gofmt has no excludes of its own; `go fmt` leaves these folders alone. */
export const isGoSource = (path: string): boolean => path.endsWith('.go') && !/(^|\/)(testdata|vendor)\//.test(path)

export const gofmt: Tool = {
  name: 'gofmt',
  install: INSTALL_GO,
  understands: isGoSource,
  check: ({ files }) => ['-l', ...files],
  fix: ({ files }) => ['-w', ...files],
  // It lists the files that differ, and exits 0.
  read: ({ stdout, stderr }) => ({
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
