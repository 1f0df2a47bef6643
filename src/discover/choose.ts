// Which tools a repository runs, whatever changed.
import type { KnownProject } from '../projects/find-projects.js'
import type { ProjectContext } from '../projects/language.js'
import type { Repository } from '../projects/repository.js'
import type { TaskDraft, Tool } from '../tools/tool.js'
import { COMMAND_SETTINGS, type ToolCheck } from '../types/check-names.js'
import { type Settings, wants } from '../types/settings.js'
import type { InstallStep, NotCovered } from '../types/task.js'
import { checkOfDraft, checkOfTool, kindOf, nameOfDraft } from './draft.js'
import { languageTools } from './language-tools.js'
import { mergeTasks } from './merge-tasks.js'
import type { Declared, GeneralDraft } from './source.js'
import { SOURCES } from './sources.js'

export type Choice = { drafts: readonly TaskDraft[] } | { skip: string }

export interface Choices {
  forProject(project: KnownProject, check: ToolCheck): Choice
  /** The tasks that belong to no project. */
  general: readonly GeneralDraft[]
  setup: readonly InstallStep[]
  notCovered: readonly NotCovered[]
}

const NOUNS: Record<ToolCheck, string> = {
  formatter: 'formatter',
  linter: 'linter',
  build: 'build',
  tests: 'tests to run',
}

export const draftsOf = (choice: Choice): readonly TaskDraft[] => ('skip' in choice ? [] : choice.drafts)

/** Why the settings leave a check out, for every project or for this one. */
export function switchedOff(check: ToolCheck, settings: Settings, project?: KnownProject): string | undefined {
  if (!wants(settings, check)) return 'Not among the requested checks.'
  const setting = check === 'build' ? 'skip_build' : check === 'tests' ? 'skip_tests' : undefined
  return setting && (settings[setting] || project?.overrides[setting]) ? `${setting} is set.` : undefined
}

/** The draft as its tool completes it. It may come out as several, or none. */
function configured<Draft extends TaskDraft>(draft: Draft, context: ProjectContext): Draft[] {
  if (!draft.tool.configure) return [draft]
  return [draft.tool.configure(draft, context) ?? []].flat().map((more) => {
    const [first, second] = [draft.takes, more.takes]
    const takes = first && second ? (path: string) => first(path) && second(path) : (first ?? second)
    return { ...draft, ...more, takes }
  })
}

/** Of each kind that has no draft, the first tool that runs unasked. */
function defaultDrafts(tools: readonly Tool[], drafts: readonly TaskDraft[], context: ProjectContext): TaskDraft[] {
  const kinds = new Set(drafts.map(kindOf))
  return tools.flatMap((tool): TaskDraft[] => {
    if (kinds.has(tool.kind) || !tool.isDefault?.(context)) return []
    kinds.add(tool.kind)
    const declaredBy = { source: 'default', place: "the language's usual tool" } as const
    return [{ tool, folder: context.project.path, args: [], declaredBy }]
  })
}

export async function choicesOf(repository: Repository, settings: Settings): Promise<Choices> {
  const declared = await Promise.all(SOURCES.map((source) => source(repository, settings)))
  const toolsFor = await languageTools(repository)
  const isDetected = (draft: TaskDraft): boolean => draft.declaredBy.source !== 'settings'
  const isSkipped = (draft: TaskDraft): boolean =>
    isDetected(draft) && settings.skip_tools.some((name) => name.toLowerCase() === nameOfDraft(draft).toLowerCase())

  function forProject(project: KnownProject, check: ToolCheck): Choice {
    const off = switchedOff(check, settings, project)
    if (off) return { skip: off }
    const context = repository.contextOf(project)
    const isOpen = (stronger: readonly Declared[], tool: Tool): boolean =>
      !stronger.some((source) => source.replaces?.(project, check, tool))
    const chosen = mergeTasks(
      declared.flatMap(
        (source, at) =>
          source.forProject?.(project, check).filter(({ tool }) => isOpen(declared.slice(0, at), tool)) ?? [],
      ),
    )
    const usual = toolsFor(project).filter((tool) => checkOfTool(tool) === check && isOpen(declared, tool))
    const all = [...chosen, ...defaultDrafts(usual, chosen, context)].flatMap((draft) => configured(draft, context))
    const drafts = all.filter((draft) => !isSkipped(draft))
    if (drafts.length > 0) return { drafts }
    if (all.length > 0) return { skip: `skip_tools leaves out ${[...new Set(all.map(nameOfDraft))].join(' and ')}.` }
    const unset = `${COMMAND_SETTINGS[check]} is set.`
    return { skip: project.language ? `The project has no ${NOUNS[check]}, and no ${unset}` : `No ${unset}` }
  }

  const isWanted = (draft: TaskDraft): boolean =>
    !switchedOff(checkOfDraft(draft), settings) &&
    !isSkipped(draft) &&
    !(isDetected(draft) && settings[COMMAND_SETTINGS[checkOfDraft(draft)]])
  const general = mergeTasks(declared.flatMap(({ tasks = [] }) => tasks))
    .flatMap((draft) => configured(draft, repository.contextsIn(draft.folder)[0]))
    .filter(isWanted)
  return {
    forProject,
    general,
    setup: declared.flatMap(({ setup = [] }) => setup),
    notCovered: declared.flatMap(({ notCovered = [] }) => notCovered),
  }
}
