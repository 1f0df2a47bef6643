// The changed source files that no formatter, linter, compiler or task takes.
import type { Repository } from '../projects/repository.js'
import { type ChangedFile, isPresent } from '../types/change.js'
import { extensionOf } from '../types/paths.js'
import type { Plan } from '../types/task-plan.js'
import type { Entry } from './task-list.js'

const SOURCE = new Set(
  `js mjs cjs jsx ts mts cts tsx vue svelte astro coffee py pyi pyx go rs rb rake java kt kts scala groovy clj cljs php cs
  fs vb swift m mm c h cc cpp cxx hpp hh cu zig nim d dart ex exs erl hs ml elm lua pl pm r jl sh bash zsh ps1 sql tf
  proto sol css scss sass less`
    .split(/\s+/)
    .map((extension) => `.${extension}`),
)

/** A tool that takes any text, such as a spelling checker, says nothing about the code in it. */
const readsCode = ({ draft: { tool, declaredBy, line } }: Entry): boolean =>
  tool.ecosystem !== 'general' ||
  (line !== undefined && declaredBy.source !== 'hook') ||
  (tool.files ?? ['*']).every((glob) => glob !== '*')

export function uncheckedFiles(
  changed: readonly ChangedFile[],
  entries: readonly Entry[],
  { graph }: Repository,
): Plan['unchecked'] {
  const sources = changed.filter((file) => isPresent(file) && !file.excluded && SOURCE.has(extensionOf(file.path)))
  const checking = entries.filter((entry) => readsCode(entry) && (entry.task.check !== 'tests' || entry.task.configKey))
  const given = new Set(checking.flatMap(({ files }) => [...files]))
  const built = new Set(
    checking.flatMap(({ task, projects }) => (task.check === 'build' && task.scope === 'project' ? [...projects] : [])),
  )
  return sources.flatMap(({ path }) => {
    const extension = extensionOf(path)
    const native = graph.ownersOf(path).filter(({ language }) => language?.extensions.includes(extension))
    if (given.has(path) || native.some((project) => built.has(project))) return []
    const isKnown = graph.languages.some(({ extensions }) => extensions.includes(extension))
    const reason =
      native.length > 0
        ? 'Its project has no formatter, linter or build that takes it.'
        : isKnown
          ? 'It is in no project of its language.'
          : `No tool or task takes ${extension} files.`
    return { path, reason }
  })
}
