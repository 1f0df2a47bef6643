// Which files a task gets. Undefined means that it has nothing to do in this change.
import type { Repository } from '../projects/repository.js'
import type { TaskDraft } from '../tools/tool.js'
import { type ChangedFile, isPresent } from '../types/change.js'
import { isFileCheck } from '../types/check-names.js'
import type { Affected } from './affected.js'
import { checkOfDraft, scopeOf, takes } from './draft.js'

const presentPaths = (files: readonly ChangedFile[]): string[] => files.filter(isPresent).map(({ path }) => path)

/** A linter of the whole project also runs when a file was deleted: others may still refer to it. */
function changedFilesFor(draft: TaskDraft, changed: readonly ChangedFile[]): string[] | undefined {
  const known = changed.filter(({ kind, excluded, path }) => kind === 'file' && !excluded && takes(draft, path))
  const present = presentPaths(known)
  const isStarted = (scopeOf(draft) === 'project' && checkOfDraft(draft) === 'linter' ? known : present).length > 0
  return isStarted ? present : undefined
}

export function projectFiles(
  draft: TaskDraft,
  { project, files }: Pick<Affected, 'project' | 'files'>,
  { tree, graph }: Repository,
): string[] | undefined {
  if (isFileCheck(checkOfDraft(draft))) return changedFilesFor(draft, files)
  if (draft.declaredBy.source === 'settings') return presentPaths(files)
  if (!draft.tool.files) return []
  const own = tree.below(project.path).filter((path) => takes(draft, path) && graph.ownersOf(path).includes(project))
  if (own.length === 0) return undefined
  return scopeOf(draft) === 'project' ? [] : own
}

/** For a task of no project. With no changed file named at all, builds and tests still run. */
export function generalFiles(draft: TaskDraft, changed: readonly ChangedFile[]): string[] | undefined {
  if (isFileCheck(checkOfDraft(draft)) && !draft.generates) return changedFilesFor(draft, changed)
  const known = changed.filter(({ path, oldPath = path }) => takes(draft, path) || takes(draft, oldPath))
  const present = presentPaths(known)
  const isStarted = scopeOf(draft) === 'project' ? known.length > 0 || changed.length === 0 : present.length > 0
  return isStarted ? present : undefined
}
