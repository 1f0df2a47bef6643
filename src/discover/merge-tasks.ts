import { TASK_SOURCES } from '../types/task.js'
import type { SourceDraft } from './source.js'

const rankOf = ({ declaredBy }: SourceDraft): number => TASK_SOURCES.indexOf(declaredBy.source)

/** A config file or a dependency says only that the tool is used, and not where or how. */
const isImplied = (draft: SourceDraft): boolean => rankOf(draft) >= TASK_SOURCES.indexOf('project')

const isOfTask = ({ declaredBy }: SourceDraft): boolean => declaredBy.place.startsWith('tasks.')

/** `init` writes a step as a task without the variables that only its workflow uses. Until the step goes, both are there. */
const standsFor = (task: SourceDraft, step: SourceDraft): boolean =>
  isOfTask(task) &&
  !isOfTask(step) &&
  task.args.join() === step.args.join() &&
  Object.entries(task.env ?? {}).every(([name, value]) => step.env?.[name] === value)

function overrides(one: SourceDraft, other: SourceDraft, isEarlier: boolean): boolean {
  if (one.isPartial) return false
  const isStronger = rankOf(one) < rankOf(other)
  if (one.tool === other.tool) {
    // Two shell lines are two checks, whoever declared them.
    const isSameRun = one.folder === other.folder && one.line === other.line
    // A type checker's arguments say what it checks, and a hook's may name other files than a workflow's.
    if (one.tool.kind === 'type-checker' && !isImplied(other) && one.args.join() !== other.args.join()) return false
    return isStronger ? isSameRun || isImplied(other) : isSameRun && standsFor(one, other)
  }
  // A tool may bring a rival along, for what it cannot do itself.
  const areRivals =
    one.tool.group !== undefined && one.tool.group === other.tool.group && one.declaredBy !== other.declaredBy
  return areRivals && (isStronger || (isEarlier && isImplied(other) && rankOf(one) === rankOf(other)))
}

/** Where several sources declare one tool in one folder, or rival tools, only the strongest source's drafts stay. */
export const mergeTasks = <Draft extends SourceDraft>(drafts: readonly Draft[]): Draft[] =>
  drafts.filter((draft, index) => !drafts.some((other, at) => overrides(other, draft, at < index)))
