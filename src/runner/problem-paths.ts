import { isAbsolute, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { pathFromRoot } from '../change/listed-files.js'
import { isInstalled } from '../change/walk.js'
import { statOf } from '../system/files.js'
import { memoize } from '../system/once.js'
import type { Problem } from '../tools/tool.js'
import { isInside } from '../types/paths.js'

interface Where {
  /** Absolute: the work tree, or a copy of it. */
  root: string
  folder: string
  /** The repository's files. */
  known: Iterable<string>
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

/** The problems with paths from the root. A place that is no file of the repository moves into the message. */
export function placed(problems: readonly Problem[], where: Where): Problem[] {
  const find = pathFinder(where)
  const seen = new Set<string>()
  return problems.flatMap((problem) => {
    const path = problem.path ? find(problem.path) : undefined
    const lost =
      problem.path && !path && !problem.test ? `${[problem.path, problem.line].filter(Boolean).join(':')}: ` : ''
    const found = { ...problem, path, message: withoutRoot(lost + problem.message, where.root) }
    // Compilers print an error once for each target, and batches of one package overlap.
    const key = JSON.stringify([path, found.line, found.column, found.rule, found.message, found.test])
    if (seen.has(key) && !found.test) return []
    seen.add(key)
    return [found]
  })
}
