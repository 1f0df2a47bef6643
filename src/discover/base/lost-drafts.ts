// Compares what the base chose with what the head does.
import { isDeepStrictEqual } from 'node:util'
import type { Tree } from '../../projects/language.js'
import type { Repository } from '../../projects/repository.js'
import { checkOfDraft, isChosen, kindOf, nameOfDraft } from '../draft.js'
import type { SourceDraft } from '../source.js'

/** A task that is renamed, or edited under its old name, is still there. */
const isSame = (one: SourceDraft, other: SourceDraft): boolean =>
  one.tool === other.tool &&
  (nameOfDraft(one) === nameOfDraft(other) || (one.line !== undefined && one.line === other.line))

/** Whether a task of no project has taken it over: the same tool, or the whole step that started it. */
export const isTakenOver = (draft: SourceDraft, general: readonly SourceDraft[]): boolean =>
  general.some((now) => isSame(draft, now) || (now.line !== undefined && now.line === draft.stepLine))

/**
 * A root's build script with steps of its own runs whole. Without them the members' builds run in its place, and the
 * script is edited, not removed.
 */
export async function delegatedBuildTest(
  before: readonly SourceDraft[],
  head: Repository,
): Promise<(draft: SourceDraft) => boolean> {
  const isBuildScript = (draft: SourceDraft): boolean =>
    kindOf(draft) === 'build' && draft.declaredBy.place === 'the build script'
  const project = head.graph.projects.find(({ language }) => language?.ecosystem === 'javascript')
  if (!project || !before.some(isBuildScript)) return () => false
  const { rootScriptsOf } = await import('../scripts/root-scripts.js')
  return (draft) =>
    isBuildScript(draft) && rootScriptsOf(draft.folder, 'build', head.contextOf(project)).called.size > 0
}

const workflowOf = ({ declaredBy }: SourceDraft): string | undefined =>
  /\.github\/workflows\/.+$/.exec(declaredBy.place)?.[0]

/** What the base chose and the head does not, unless a new tool of its kind takes its place. */
export function lostDrafts(before: readonly SourceDraft[], after: readonly SourceDraft[], head: Tree): SourceDraft[] {
  const [chosenBefore, chosenAfter] = [before.filter(isChosen), after.filter(isChosen)]
  const added = chosenAfter.filter((draft) => !draft.configKey && !chosenBefore.some((old) => isSame(old, draft)))
  function isKept(draft: SourceDraft): boolean {
    if (!isChosen(draft)) return after.some((now) => checkOfDraft(now) === checkOfDraft(draft))
    if (after.some(({ line }) => line !== undefined && line === draft.stepLine)) return true
    if (added.some((now) => kindOf(now) === kindOf(draft))) return true
    const workflow = workflowOf(draft)
    if (workflow === undefined) return chosenAfter.some((now) => isSame(draft, now))
    // A workflow may be edited, but when it goes, the arguments that it gave a tool must live on somewhere.
    return after.some((now) => isSame(draft, now) && (head.has(workflow) || isDeepStrictEqual(now.args, draft.args)))
  }
  return before.filter((draft) => !isKept(draft))
}
