// Steps that install the planned tools which neither the project nor the runner has.
import { type Choices, draftsOf } from '../../discover/choose.js'
import { checkOfDraft, isChosen } from '../../discover/draft.js'
import type { Repository } from '../../projects/repository.js'
import type { TaskDraft } from '../../tools/tool.js'
import type { ToolCheck } from '../../types/check-names.js'
import { distinct } from '../../types/lists.js'
import type { WorkflowStep } from './toolchains.js'

/** A row's advice as a command that installs the tool for the whole machine. A test runner must live with the project. */
function commandFor({ tool }: TaskDraft): string | undefined {
  if (tool.kind === 'test-runner' && tool.ecosystem !== 'rust') return undefined
  const line = tool.ecosystem === 'general' ? tool.install.replace('--save-dev', '--global') : tool.install
  return /^((pipx?|go|cargo) install|npm install --global) [^,(]+$/.test(line)
    ? line.replace(/^pip /, 'pipx ')
    : undefined
}

export function toolInstalls(
  repository: Repository,
  choices: Choices,
  checks: readonly ToolCheck[],
  earlier: readonly WorkflowStep[],
): WorkflowStep[] {
  const drafts = [
    ...repository.graph.projects.flatMap((project) =>
      checks.flatMap((check) => draftsOf(choices.forProject(project, check))),
    ),
    ...choices.general.filter((draft) => checks.includes(checkOfDraft(draft))),
  ]
  const text = JSON.stringify(earlier)
  const isMissing = (draft: TaskDraft): boolean => {
    const { tool, folder, declaredBy } = draft
    const isDependency = repository.contextsIn(folder).some((context) => tool.packages?.some(context.dependsOn))
    // `install` makes the environments of hooks, and of tools that bring their own install.
    return (
      isChosen(draft) &&
      declaredBy.source !== 'hook' &&
      !draft.ownInstall &&
      !isDependency &&
      !text.includes(tool.program.at(-1) ?? '')
    )
  }
  return distinct(
    drafts.flatMap((draft) => (commandFor(draft) && isMissing(draft) ? (commandFor(draft) ?? []) : [])),
  ).map((run) => ({ run }))
}
