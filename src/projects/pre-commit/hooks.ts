// The hooks of .pre-commit-config.yaml: which tools they run, with which arguments, on which files.
import { memoize } from '../../system/once.js'
import { isInside, relativeTo, within } from '../../types/paths.js'
import { listOf, loadYamlFor, parseYaml, tableOf } from '../documents.js'
import type { Tree } from '../language.js'
import { perTree } from '../remember.js'
import { hasType } from './file-types.js'
import { pythonPattern } from './python-pattern.js'

export const PRE_COMMIT = '.pre-commit-config.yaml'
/** A longer config is not read. */
export const MAX_CONFIG_LENGTH = 100_000

export interface Hook {
  id: string
  /** A URL, `local` or `meta`. */
  repo: string
  /** Of `repo`, without its `v`. A commit has one only if a comment names it, as `autoupdate --freeze` writes. */
  version?: string
  /** The folder of its config: where it runs, and where its patterns and its arguments' paths start. */
  folder: string
  args: readonly string[]
  /** Even an empty list replaces the arguments that the hook's own repository gives it. */
  hasArgs: boolean
  additionalDependencies: readonly string[]
  /** A local hook has these two. */
  entry?: string
  language?: string
  passFilenames: boolean
  alwaysRun: boolean
  /** `defaults` are what the hook's own repository says. */
  takes(path: string, defaults?: Selection): boolean
}

export interface Selection {
  files?: string
  types?: readonly string[]
}

type Table = Record<string, unknown>

/** Await it for each tree before `hooksIn`. */
export const prepareHooks = (tree: Tree): Promise<void> => loadYamlFor(tree, PRE_COMMIT)

const strings = (value: unknown): string[] =>
  listOf(value).flatMap((item) => (typeof item === 'object' ? [] : String(item)))

/** A pattern that does not compile limits nothing. */
const compiled = memoize((pattern: unknown) =>
  typeof pattern === 'string' && pattern ? pythonPattern(pattern) : undefined,
)

function versionOf(rev: string, text: string): string | undefined {
  const frozen = text.split('\n').find((line) => line.includes(rev) && line.includes('#'))
  const tag = /^[\da-f]{40}$/.test(rev) ? /#\s*(?:frozen:\s*)?(\S+)/.exec(frozen ?? '')?.[1] : rev
  return /^v?(\d[\w.]*)$/.exec(tag ?? '')?.[1]
}

function selector(tree: Tree, folder: string, config: Table, hook: Table): Hook['takes'] {
  return (path, defaults = {}) => {
    const matches = (pattern: unknown): boolean | undefined => compiled(pattern)?.test(relativeTo(folder, path))
    const has = (type: string): boolean => hasType(tree, path, type)
    const either = strings(hook.types_or)
    return (
      isInside(path, folder) &&
      [config.files, hook.files ?? defaults.files].every((pattern) => matches(pattern) !== false) &&
      ![config.exclude, hook.exclude].some(matches) &&
      strings(hook.types ?? defaults.types).every(has) &&
      (either.length === 0 || either.some(has)) &&
      !strings(hook.exclude_types).some(has)
    )
  }
}

/** Why the config in this folder cannot be read. */
export function faultOf(tree: Tree, folder: string): string | undefined {
  const text = tree.text(within(folder, PRE_COMMIT)) ?? ''
  if (text.length > MAX_CONFIG_LENGTH) return `It is longer than ${MAX_CONFIG_LENGTH} characters.`
  return Array.isArray(tableOf(parseYaml(text)).repos) ? undefined : 'It is not valid YAML, or has no list of repos.'
}

/** The hooks of the config in this folder that run on a commit. */
export const hooksIn = perTree((tree: Tree, folder: string): Hook[] => {
  const text = tree.text(within(folder, PRE_COMMIT)) ?? ''
  if (text.length > MAX_CONFIG_LENGTH) return []
  const config = tableOf(parseYaml(text))
  const runsOnCommit = (hook: Table): boolean =>
    [strings(hook.stages), strings(config.default_stages)]
      .find((stages) => stages.length > 0)
      ?.some((stage) => /^(pre-)?commit$/.test(stage)) ?? true
  return listOf(config.repos)
    .map(tableOf)
    .flatMap(({ repo, rev, hooks }) =>
      listOf(hooks)
        .map((entry): Table => ({ ...tableOf(tableOf(entry)['<<']), ...tableOf(entry) }))
        .filter(runsOnCommit)
        .map((hook) => ({
          id: strings([hook.id]).join(),
          repo: strings([repo]).join(),
          version: versionOf(strings([rev]).join(), text),
          folder,
          args: strings(hook.args),
          hasArgs: hook.args !== undefined,
          additionalDependencies: strings(hook.additional_dependencies),
          entry: typeof hook.entry === 'string' ? hook.entry : undefined,
          language: typeof hook.language === 'string' ? hook.language : undefined,
          passFilenames: hook.pass_filenames !== false,
          alwaysRun: hook.always_run === true,
          takes: selector(tree, folder, config, hook),
        })),
    )
})
