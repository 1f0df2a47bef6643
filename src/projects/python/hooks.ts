// The hooks of .pre-commit-config.yaml: which tools they run, with which arguments, on which files.
import { relativeTo, upwardFrom, within } from '../../types/paths.js'
import { listOf, parseYaml, tableOf, valueAt } from '../documents.js'
import type { Tree } from '../language.js'
import { perTree } from '../remember.js'

export const PRE_COMMIT = '.pre-commit-config.yaml'

export interface Hook {
  id: string
  /** Where it runs, which its arguments' paths start from. */
  folder: string
  args: readonly string[]
  takes(path: string): boolean
}

/** Python's patterns are JavaScript's, but for verbose mode. One that still does not compile limits nothing. */
function compile(pattern: unknown): RegExp | undefined {
  if (typeof pattern !== 'string' || !pattern) return undefined
  const verbose = /^\s*\(\?x\)/.exec(pattern)?.[0]
  try {
    return new RegExp(verbose ? pattern.slice(verbose.length).replace(/(?<!\\)(#.*|\s)/g, '') : pattern)
  } catch {
    return undefined
  }
}

const hooksIn = perTree((tree: Tree, folder: string): Hook[] => {
  const config = tableOf(parseYaml(tree.text(within(folder, PRE_COMMIT))))
  const hooks = listOf(config.repos).flatMap((repo) => listOf(valueAt(repo, 'hooks')).map(tableOf))
  return hooks
    .filter(({ stages }) => String(stages) !== 'manual')
    .map((hook) => {
      const [named, excluded] = ['files', 'exclude'].map((key) =>
        [config[key], hook[key]].flatMap((one) => compile(one) ?? []),
      )
      const takes = (path: string): boolean => {
        const matches = (pattern: RegExp): boolean => pattern.test(relativeTo(folder, path))
        return !!named?.every(matches) && !excluded?.some(matches)
      }
      return { id: String(hook.id), folder, args: listOf(hook.args).map(String), takes }
    })
})

/** The nearest hook with one of these ids. Where hooks are limited to folders, one that covers the project. */
export function hookFor(tree: Tree, project: string, ids: readonly string[]): Hook | undefined {
  const hooks = upwardFrom(project).flatMap((folder) => hooksIn(tree, folder).filter(({ id }) => ids.includes(id)))
  return hooks.find((hook) => tree.below(project).some((path) => path.endsWith('.py') && hook.takes(path)))
}
