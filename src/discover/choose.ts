import type { KnownProject } from '../projects/find-projects.js'
import type { Choice, Context, Language, Step, Tree } from '../projects/language.js'
import { memoize, once } from '../system/once.js'
import { customCommand } from '../tools/general/custom-command.js'
import { COMMAND_SETTINGS, TOOL_CHECKS, type ToolCheck } from '../types/check-names.js'
import { type Settings, wants } from '../types/settings.js'

export type Choices = Record<ToolCheck, Choice>

export const stepsOf = (choice: Choice): readonly Step[] => ('skip' in choice ? [] : choice)

/** The Context of each language in one tree. */
export const contextsFor = (tree: Tree, projects: readonly KnownProject[], environments: string) =>
  memoize(
    (language: Language): Context => ({
      tree,
      environments,
      projects: projects.filter((project) => project.language === language),
    }),
  )
export type Contexts = ReturnType<typeof contextsFor>

/** Why the settings leave a check out, for every project or for this one. */
export function switchedOff(check: ToolCheck, settings: Settings, project?: KnownProject): string | undefined {
  if (!wants(settings, check)) return 'Not among the requested checks.'
  const setting = check === 'build' ? 'skip_build' : check === 'tests' ? 'skip_tests' : undefined
  return setting && (settings[setting] || project?.overrides[setting]) ? `${setting} is set.` : undefined
}

/** What runs for each check: nothing by the settings, else an override command, else the project's own tools. */
export function chooseSteps(project: KnownProject, settings: Settings, contexts: Contexts): Choices {
  const { language, overrides, path } = project
  const own = once(() => language?.choose(project, contexts(language)))
  const choose = (check: ToolCheck): Choice => {
    const skip = switchedOff(check, settings, project)
    if (skip) return { skip }
    const setting = COMMAND_SETTINGS[check]
    const line = overrides[setting] ?? settings[setting]
    if (line) return [{ tool: customCommand(check, line), folder: path, program: [], key: line, chosen: true }]
    return own()?.[check] ?? { skip: `No ${setting} is set.` }
  }
  return Object.fromEntries(TOOL_CHECKS.map((check) => [check, choose(check)])) as Choices
}
