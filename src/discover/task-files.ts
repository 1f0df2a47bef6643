// Which files a task gets. Undefined means that it has nothing to do in this change.
import type { Repository } from '../projects/repository.js'
import type { TaskDraft, Tool } from '../tools/tool.js'
import { type ChangedFile, isPresent } from '../types/change.js'
import { isFileCheck } from '../types/check-names.js'
import { isInside } from '../types/paths.js'
import type { Affected } from './affected.js'
import { checkOfDraft, isCommand, scopeOf, takes } from './draft.js'

export interface FileRules {
  repository: Repository
  /** The folders in which the change edits this tool's config or version. */
  recheck(tool: Tool): readonly string[]
  /** For a file that did not change: whether it is kept out of format and lint. */
  isExcluded(path: string): boolean
}

const presentPaths = (files: readonly ChangedFile[]): string[] => files.filter(isPresent).map(({ path }) => path)

const concerns = (draft: TaskDraft, { path, oldPath = path }: ChangedFile): boolean =>
  takes(draft, path) || takes(draft, oldPath)

/**
 * A formatter or linter gets the changed files. It gets the others too where the change may alter what it says of
 * them: its config or version changed, or it looks at more than one file at a time.
 */
function filesToJudge(
  draft: TaskDraft,
  { recheck, isExcluded }: FileRules,
  area: { folder: string; changed: readonly ChangedFile[]; all(): readonly string[]; hasChangedInput?: boolean },
): string[] | undefined {
  const known = area.changed.filter((file) => file.kind === 'file' && !file.excluded && concerns(draft, file))
  const isWhole = scopeOf(draft) === 'project'
  const readsOthers = draft.readsOtherFiles ?? draft.tool.readsOtherFiles ?? false
  // A deleted or renamed file counts here: others may still refer to it.
  const isStirred = (known.length > 0 || area.hasChangedInput) && checkOfDraft(draft) === 'linter'
  const edited = recheck(draft.tool).filter((folder) => isInside(area.folder, folder) || isInside(folder, area.folder))
  const folders = isStirred && readsOthers ? [area.folder] : edited
  const isOther = (path: string): boolean =>
    folders.some((folder) => isInside(path, folder)) && takes(draft, path) && !isExcluded(path)
  const others = folders.length > 0 ? area.all().filter(isOther) : []
  const files = [...new Set([...presentPaths(known).filter((path) => takes(draft, path)), ...others])]
  const runsBare =
    isWhole && (known.length > 0 ? isStirred : isStirred && area.all().some((path) => takes(draft, path)))
  return files.length > 0 || runsBare ? files : undefined
}

export function projectFiles(
  draft: TaskDraft,
  { project, files, hasChangedInput }: Omit<Affected, 'reason'>,
  rules: FileRules,
): string[] | undefined {
  const { tree, graph } = rules.repository
  const all = (): string[] => tree.below(project.path).filter((path) => graph.ownersOf(path).includes(project))
  if (isFileCheck(checkOfDraft(draft))) {
    // Nothing says that a shell line reads the projects that this one needs.
    const area = { folder: project.path, changed: files, all, hasChangedInput: hasChangedInput && !draft.line }
    return filesToJudge(draft, rules, area)
  }
  if (isCommand(draft)) return presentPaths(files)
  if (!draft.tool.files) return []
  const own = all().filter((path) => takes(draft, path))
  if (own.length === 0) return undefined
  return scopeOf(draft) === 'project' ? [] : own
}

/** For a task of no project. With no changed file named at all, builds and tests still run. */
export function generalFiles(
  draft: TaskDraft,
  changed: readonly ChangedFile[],
  rules: FileRules,
): string[] | undefined {
  if (isFileCheck(checkOfDraft(draft)) && !draft.generates)
    return filesToJudge(draft, rules, {
      folder: draft.folder,
      changed,
      all: () => rules.repository.tree.below(draft.folder),
    })
  const known = changed.filter((file) => concerns(draft, file))
  const present = presentPaths(known)
  const isStarted = scopeOf(draft) === 'project' ? known.length > 0 || changed.length === 0 : present.length > 0
  return isStarted ? present : undefined
}
