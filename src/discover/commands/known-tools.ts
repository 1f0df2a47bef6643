// Asks the tools' rows which of them a command starts, and for which projects.
import type { KnownProject } from '../../projects/find-projects.js'
import type { Repository } from '../../projects/repository.js'
import { programOnPath } from '../../system/programs.js'
import type { TaskDraft, Tool } from '../../tools/tool.js'
import type { ToolCheck } from '../../types/check-names.js'
import { isInside, upwardFrom } from '../../types/paths.js'
import type { Declaration } from '../../types/task.js'
import { checkOfDraft, configured } from '../draft.js'
import type { Declared } from '../source.js'
import type { CommandNode } from './follow.js'
import { toolVariables } from './variables.js'

export interface ToolUse {
  draft: TaskDraft
  /** Empty for a tool of no language. */
  projects: ReadonlySet<KnownProject>
}

/**
 * The projects that a tool checks when it starts in this folder: the nearest, and the members of its workspace. A
 * formatter or linter reaches every project below. Failing those, its arguments may name another one.
 */
function projectsOf(draft: TaskDraft, repository: Repository): KnownProject[] {
  const { tool, folder } = draft
  const own = repository.graph.projects.filter(({ language }) => language?.ecosystem === tool.ecosystem)
  const nearest = upwardFrom(folder).find((above) => own.some(({ path }) => path === above))
  const reached = own.filter(({ path }) => path === nearest || isInside(path, folder))
  const members = reached.filter(({ path, workspace }) => tool.files || path === nearest || isInside(folder, workspace))
  const hasWork = (project: KnownProject): boolean => configured(draft, repository.contextOf(project)).length > 0
  return [members, reached].find((projects) => projects.some(hasWork)) ?? []
}

export function useOf(draft: TaskDraft, repository: Repository): ToolUse[] {
  if (draft.tool.ecosystem === 'general')
    return configured(draft, repository.contextsIn(draft.folder)[0]).length > 0 ? [{ draft, projects: new Set() }] : []
  const projects = projectsOf(draft, repository)
  return projects.length > 0 ? [{ draft, projects: new Set(projects) }] : []
}

export interface Recognizing {
  repository: Repository
  tools: readonly Tool[]
  declaredBy: Declaration
  /** The tools behind a package manager or a wrapper, as in `yarn eslint` and `nyc mocha`. */
  wrapped(words: readonly string[]): readonly Pick<TaskDraft, 'tool' | 'program' | 'args'>[]
}

export function toolsStartedBy(node: CommandNode, { repository, tools, declaredBy, wrapped }: Recognizing): ToolUse[] {
  const { typed, words, folder, fetches, isPlain, globs, env } = node
  if (!isPlain) return []
  // What `npx` or `uvx` would download is not there for vetgate to start.
  const isAtHand = ({ packages = [], program: [name = ''] }: Tool): boolean =>
    repository.contextsIn(folder).some((context) => packages.some(context.dependsOn)) || !!programOnPath(name)
  const [program = '', ...rest] = words
  const spellings = [typed, words, [program.replace(/^(\.\/)?bin\/|\.phar$/g, ''), ...rest]]
  const direct = tools.flatMap((tool) => {
    const args = spellings.map((argv) => tool.recognize?.(argv)).find(Boolean)
    return args ? { tool, args: [...args] } : []
  })
  return (direct.length > 0 ? direct : wrapped(words)).flatMap((start) => {
    if (fetches && !isAtHand(start.tool)) return []
    const draft = { ...start, folder, declaredBy, env: toolVariables(env), globs: start.tool.files ? [] : [...globs] }
    return useOf(draft, repository)
  })
}

/** These tools as a source declares them. */
export const declaredUses = (uses: readonly ToolUse[]): Required<Pick<Declared, 'forProject' | 'tasks'>> => ({
  forProject: (project: KnownProject, check: ToolCheck) =>
    uses.flatMap(({ draft, projects }) => (projects.has(project) && checkOfDraft(draft) === check ? draft : [])),
  tasks: uses.flatMap(({ draft, projects }) => (projects.size === 0 ? draft : [])),
})
