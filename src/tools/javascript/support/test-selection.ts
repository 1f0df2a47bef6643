import type { TestSelector } from '../../tool.js'

/** The files that hold these tests; undefined when the file of one is unknown. */
export function filesOf(tests: readonly TestSelector[]): string[] | undefined {
  const files = tests.flatMap(({ path }) => path ?? [])
  return files.length === tests.length ? [...new Set(files)] : undefined
}
