// What a draft leaves unsaid comes from its tool's row.
import picomatch from 'picomatch'
import type { ProjectContext } from '../projects/language.js'
import { memoize } from '../system/once.js'
import type { TaskDraft, Tool } from '../tools/tool.js'
import type { ToolCheck } from '../types/check-names.js'
import { nameOf } from '../types/paths.js'
import type { Scope, Task, ToolKind } from '../types/task.js'

const CHECK_OF_KIND: Record<ToolKind, ToolCheck> = {
  formatter: 'formatter',
  linter: 'linter',
  'type-checker': 'linter',
  build: 'build',
  'test-runner': 'tests',
}
const KIND_OF_CHECK: Record<ToolCheck, ToolKind> = {
  formatter: 'formatter',
  linter: 'linter',
  build: 'build',
  tests: 'test-runner',
}

export const checkOfTool = ({ check, kind }: Tool): ToolCheck => check ?? CHECK_OF_KIND[kind]

export const checkOfDraft = ({ check, tool }: TaskDraft): ToolCheck => check ?? checkOfTool(tool)

/** A tool such as a shell command is of whatever kind its check calls for. */
export const kindOf = (draft: TaskDraft): ToolKind =>
  draft.tool.kind === 'type-checker' ? 'type-checker' : KIND_OF_CHECK[checkOfDraft(draft)]

export const nameOfDraft = ({ name, tool }: TaskDraft): string => name ?? tool.name ?? tool.id

export const scopeOf = ({ scope, tool }: TaskDraft): Scope => scope ?? tool.scope ?? (tool.files ? 'files' : 'project')

/** Whether it is a `*_command` setting or a task of the config file, as opposed to something detected. */
export const isCommand = ({ declaredBy }: TaskDraft): boolean => declaredBy.source === 'settings'

/** Whether somebody asked for it. */
export const isChosen = ({ declaredBy }: TaskDraft): boolean => declaredBy.source !== 'default'

const fileTestOf = memoize(({ files }: Tool): ((path: string) => boolean) => {
  if (!files) return () => true
  const testOf = (globs: string[]): ((text: string) => boolean) => picomatch(globs, { dot: true, nocase: true })
  const isName = testOf(files.filter((glob) => !glob.includes('/')))
  const isPath = testOf(files.flatMap((glob) => (glob.includes('/') ? `**/${glob}` : [])))
  return (path) => isName(nameOf(path)) || isPath(path)
})

/** Whether the task would be given this file. */
export const takes = (draft: TaskDraft, path: string): boolean =>
  fileTestOf(draft.tool)(path) && (draft.takes?.(path) ?? true)

/** The draft as its tool completes it. It may come out as several, or none. */
export function configured<Draft extends TaskDraft>(draft: Draft, context: ProjectContext): Draft[] {
  if (!draft.tool.configure) return [draft]
  return [draft.tool.configure(draft, context) ?? []].flat().map((more) => {
    const [first, second] = [draft.takes, more.takes]
    const both = first && second ? (path: string) => first(path) && second(path) : (first ?? second)
    return { ...draft, ...more, takes: both }
  })
}

/** The task, before it has an id, projects, files or tasks to wait for. */
export function taskOf(draft: TaskDraft, folder = draft.folder): Task {
  const { tool, declaredBy, configKey, line, lock, globs, ownInstall, ifUnavailable } = draft
  return {
    id: '',
    ecosystem: tool.ecosystem,
    tool: tool.id,
    name: nameOfDraft(draft),
    check: checkOfDraft(draft),
    kind: kindOf(draft),
    declaredBy,
    ...(configKey !== undefined && { configKey }),
    projects: [],
    folder,
    scope: scopeOf(draft),
    files: [],
    program: [...(draft.program ?? tool.program)],
    args: [...draft.args],
    ...(globs?.length && { globs }),
    ...(line !== undefined && { line }),
    options: draft.options ?? {},
    env: draft.env ?? {},
    canFix: draft.canFix ?? tool.fix !== undefined,
    rewrites: draft.rewrites ?? false,
    generates: draft.generates ?? false,
    after: [],
    ...(lock !== undefined && { lock }),
    ...(ownInstall && { ownInstall }),
    ...(ifUnavailable && { ifUnavailable }),
  }
}
