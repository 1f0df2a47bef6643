// The hooks of .pre-commit-config.yaml: which tools they run, with which arguments, on which files.
import { isInside, relativeTo, within } from '../../types/paths.js'
import { listOf, loadYamlFor, parseYaml, tableOf } from '../documents.js'
import type { Tree } from '../language.js'
import { perTree } from '../remember.js'
import { pythonPattern } from './python-pattern.js'

export const PRE_COMMIT = '.pre-commit-config.yaml'

export interface Hook {
  id: string
  /** A URL, `local` or `meta`. */
  repo: string
  /** The tag or commit of `repo`, such as `v0.6.9`. */
  rev?: string
  /** The folder of its config: where it runs, and where its patterns and its arguments' paths start. */
  folder: string
  args: readonly string[]
  additionalDependencies: readonly string[]
  takes(path: string): boolean
}

/** Await it for each tree before `hooksIn`. */
export const prepareHooks = (tree: Tree): Promise<void> => loadYamlFor(tree, PRE_COMMIT)

const strings = (value: unknown): string[] => listOf(value).map(String)

/** A pattern that does not compile limits nothing. */
const patterns = (...all: unknown[]): RegExp[] =>
  all.flatMap((pattern) => (typeof pattern === 'string' && pattern ? (pythonPattern(pattern) ?? []) : []))

/** The hooks of the config in this folder that run on a commit. */
export const hooksIn = perTree((tree: Tree, folder: string): Hook[] => {
  const config = tableOf(parseYaml(tree.text(within(folder, PRE_COMMIT))))
  return listOf(config.repos)
    .map(tableOf)
    .flatMap(({ repo, rev, hooks }) =>
      listOf(hooks).flatMap((entry): Hook[] => {
        const hook = { ...tableOf(tableOf(entry)['<<']), ...tableOf(entry) }
        const stages = [strings(hook.stages), strings(config.default_stages)].find((some) => some.length > 0)
        if (stages && !stages.some((stage) => /^(pre-)?commit$/.test(stage))) return []
        const [named, excluded] = [patterns(config.files, hook.files), patterns(config.exclude, hook.exclude)]
        const takes = (path: string): boolean => {
          const matches = (pattern: RegExp): boolean => pattern.test(relativeTo(folder, path))
          return isInside(path, folder) && named.every(matches) && !excluded.some(matches)
        }
        return [
          {
            id: String(hook.id),
            repo: String(repo),
            rev: rev?.toString(),
            folder,
            args: strings(hook.args),
            additionalDependencies: strings(hook.additional_dependencies),
            takes,
          },
        ]
      }),
    )
})
