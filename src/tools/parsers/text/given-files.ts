import type { Problem } from '../../parsed-output.js'

const PLACED = /^(?:\.\/)?(?<path>.+?):(?<line>\d+)(?::(?<column>\d+))?:? *(?<message>\S.*)/

/** Problems in given files whose names do not look like paths, such as `configure`, and that `known` therefore lacks. */
export function problemsInGiven(
  lines: readonly string[],
  files: readonly string[],
  known: readonly Problem[],
): Problem[] {
  const bare = (path = ''): string => path.replace(/^\.\//, '')
  const unread = new Set(files.map(bare))
  for (const { path } of known) unread.delete(bare(path))
  return lines.flatMap((text) => {
    const { path = '', line, column, message = '' } = PLACED.exec(text)?.groups ?? {}
    return unread.has(path)
      ? { path, line: Number(line), column: Number(column) || undefined, rule: 'problem', message }
      : []
  })
}
