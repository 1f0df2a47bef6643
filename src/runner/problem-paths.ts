import { isAbsolute, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { pathFromRoot } from '../change/listed-files.js'
import { isInstalled } from '../change/walk.js'
import { statOf } from '../system/files.js'
import { memoize } from '../system/once.js'
import type { ParsedOutput } from '../tools/parsed-output.js'
import { isInside } from '../types/paths.js'

interface Where {
  /** Absolute: the work tree, or a copy of it. */
  root: string
  /** Absolute. A tool in a copy may name a dependency by its real path, which lies there. */
  workTree: string
  folder: string
  /** The repository's files. */
  known: Iterable<string>
  isChanged(path: string): boolean
}

/** Finds the file that a tool means. Some name it from the root, and some by the end of its path alone. */
function pathFinder({ root, folder, known }: Where): (named: string) => string | undefined {
  const isFile = (path: string | undefined): path is string =>
    path !== undefined && !isInstalled(path) && statOf(resolve(root, path))?.isFile() === true
  return memoize((named: string) => {
    const plain = named.startsWith('file:///') ? fileURLToPath(named) : named
    const direct = [resolve(root, folder, plain), resolve(root, plain)]
      .map((path) => pathFromRoot(root, path))
      .find(isFile)
    if (direct || isAbsolute(plain)) return direct
    const ending = `/${plain.replaceAll('\\', '/').replace(/^\.\//, '')}`
    const matches = [...known].filter((path) => path.endsWith(ending) && isInside(path, folder))
    return matches.length === 1 ? matches[0] : undefined
  })
}

/** Text with no trace of where the tree lies, so that the work tree and its copies give the same words. */
export const withoutRoot = (text: string, root: string): string =>
  text.replaceAll(`file://${root}/`, '').replaceAll(`${root}/`, '').replaceAll(`${root}\\`, '')

/** The output with paths from the root. A problem's place that is no file of the repository moves into its message. */
export function placed(parsed: ParsedOutput, where: Where, isFreeText: boolean): ParsedOutput {
  const find = pathFinder(where)
  const seen = new Set<string>()
  const problems = parsed.problems.flatMap((problem) => {
    const path = problem.path ? find(problem.path) : undefined
    // In unknown output, only a real file or a test's name shows that a line was a diagnostic.
    if (isFreeText && !path && !problem.test) return []
    const lost =
      problem.path && !path && !problem.test ? `${[problem.path, problem.line].filter(Boolean).join(':')}: ` : ''
    const found = {
      ...problem,
      path,
      message: withoutRoot(withoutRoot(lost + problem.message, where.root), where.workTree),
    }
    // Compilers print an error once for each target, and batches of one package overlap.
    const key = JSON.stringify([path, found.line, found.column, found.rule, found.message, found.test])
    if (seen.has(key) && !found.test) return []
    seen.add(key)
    return [found]
  })
  const results = parsed.tests?.results?.map((test) => ({ ...test, path: test.path && find(test.path) }))
  const changedOf = (paths?: readonly string[]): string[] | undefined =>
    paths
      ?.flatMap((path) => pathFromRoot(where.root, resolve(where.root, where.folder, path)) ?? [])
      .filter(where.isChanged)
  const [compiled, ignored] = [changedOf(parsed.compiled), changedOf(parsed.ignored)]
  return { ...parsed, problems, compiled, ignored, tests: parsed.tests && { ...parsed.tests, results } }
}
