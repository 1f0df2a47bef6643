// Which tools a repository runs, whatever changed.
import type { KnownProject } from '../projects/find-projects.js'
import type { ProjectContext } from '../projects/language.js'
import type { Repository } from '../projects/repository.js'
import type { TaskDraft, Tool } from '../tools/tool.js'
import { COMMAND_SETTINGS, TOOL_CHECKS, type ToolCheck } from '../types/check-names.js'
import { type Settings, wants } from '../types/settings.js'
import type { InstallStep, NotCovered, ToolKind } from '../types/task.js'
import { checkOfDraft, checkOfTool, configured, isCommand, kindOf, nameOfDraft } from './draft.js'
import { languageTools } from './language-tools.js'
import { mergeTasks } from './merge-tasks.js'
import type { Declared, GeneralDraft } from './source.js'
import { SOURCES } from './sources.js'
import type { Ci } from './workflows/read-ci.js'

export type Choice = { drafts: readonly TaskDraft[] } | { skip: string }

export interface Choices {
  forProject(project: KnownProject, check: ToolCheck): Choice
  /** The tasks that belong to no project. */
  general: readonly GeneralDraft[]
  waits: NonNullable<Declared['waits']>
  setup: readonly InstallStep[]
  notCovered: readonly NotCovered[]
  portable: NonNullable<Declared['portable']>
}

const NOUNS: Record<ToolCheck, string> = {
  formatter: 'formatter',
  linter: 'linter',
  build: 'build',
  tests: 'tests to run',
}

export const draftsOf = (choice: Choice): readonly TaskDraft[] => ('skip' in choice ? [] : choice.drafts)

export const allDraftsOf = (choices: Choices, project: KnownProject): TaskDraft[] =>
  TOOL_CHECKS.flatMap((check) => draftsOf(choices.forProject(project, check)))

/** Why the settings leave a check out, for every project or for this one. */
export function switchedOff(check: ToolCheck, settings: Settings, project?: KnownProject): string | undefined {
  if (!wants(settings, check)) return 'Not among the requested checks.'
  const setting = check === 'build' ? 'skip_build' : check === 'tests' ? 'skip_tests' : undefined
  return setting && (settings[setting] || project?.overrides[setting]) ? `${setting} is set.` : undefined
}

/** Of each kind that has no draft, the first tool that runs unasked. */
function defaultDrafts(tools: readonly Tool[], kinds: Set<ToolKind>, context: ProjectContext): TaskDraft[] {
  return tools.flatMap((tool): TaskDraft[] => {
    if (kinds.has(tool.kind) || !tool.isDefault?.(context)) return []
    kinds.add(tool.kind)
    const declaredBy = { source: 'default', place: "the language's usual tool" } as const
    return [{ tool, folder: context.project.path, args: [], declaredBy }]
  })
}

export async function choicesOf(repository: Repository, settings: Settings, ci?: Ci): Promise<Choices> {
  const declared = await Promise.all(SOURCES.map((source) => source(repository, settings, ci)))
  const toolsFor = await languageTools(repository)
  const isSkipped = (draft: TaskDraft): boolean =>
    !isCommand(draft) &&
    settings.skip_tools.some((name) => [nameOfDraft(draft).toLowerCase(), draft.tool.id].includes(name.toLowerCase()))

  function forProject(project: KnownProject, check: ToolCheck): Choice {
    const off = switchedOff(check, settings, project)
    if (off) return { skip: off }
    const context = repository.contextOf(project)
    const isOpen = (stronger: readonly Declared[], tool: Tool): boolean =>
      !stronger.some((source) => source.replaces?.(project, check, tool))
    const offered = declared.flatMap(
      (source, at) =>
        source.forProject?.(project, check).filter(({ tool }) => isOpen(declared.slice(0, at), tool)) ?? [],
    )
    const chosen = mergeTasks(offered.flatMap((draft) => configured(draft, context)))
    const tools = toolsFor(project).filter((tool) => checkOfTool(tool) === check)
    // A chosen tool with nothing to do still keeps the usual one out. A workflow's command may be for another project.
    const kinds = [
      ...chosen.filter(({ isPartial }) => !isPartial),
      ...offered.filter(({ declaredBy }) => declaredBy.source !== 'workflow'),
    ].map(kindOf)
    const usual = defaultDrafts(
      tools.filter((tool) => isOpen(declared, tool)),
      new Set(kinds),
      context,
    )
    const all = [...chosen, ...usual.flatMap((draft) => configured(draft, context))]
    const drafts = all.filter((draft) => !isSkipped(draft))
    if (drafts.length > 0) return { drafts }
    if (all.length > 0) return { skip: `skip_tools leaves out ${[...new Set(all.map(nameOfDraft))].join(' and ')}.` }
    const said = declared.flatMap((source) => tools.map((tool) => source.replaces?.(project, check, tool)))
    const reason = said.find((answer) => typeof answer === 'string')
    if (reason) return { skip: reason }
    const unset = `${COMMAND_SETTINGS[check]} is set.`
    return { skip: project.language ? `The project has no ${NOUNS[check]}, and no ${unset}` : `No ${unset}` }
  }

  const isWanted = (draft: TaskDraft): boolean =>
    !switchedOff(checkOfDraft(draft), settings) &&
    !isSkipped(draft) &&
    !(!isCommand(draft) && settings[COMMAND_SETTINGS[checkOfDraft(draft)]])
  const general = mergeTasks(declared.flatMap(({ tasks = [] }) => tasks))
    .flatMap((draft) => configured(draft, repository.contextsIn(draft.folder)[0]))
    .filter(isWanted)
  return {
    forProject,
    general,
    waits: declared.flatMap(({ waits = [] }) => waits),
    setup: declared.flatMap(({ setup = [] }) => setup),
    notCovered: declared.flatMap(({ notCovered = [] }) => notCovered),
    portable: declared.flatMap(({ portable = [] }) => portable),
  }
}
