import type { ScanFinding } from '../result.js'
import { textFinding } from '../text-rules.js'
import type { Job, Step, Workflow } from './document.js'

const TRIGGERS = ['pull_request_target', 'workflow_run', 'issue_comment']
const FORK_COMMIT =
  /pull_request\.(?:head\.sha|merge_commit_sha)|workflow_run\.(?:head_sha|head_commit\.id|pull_requests\S{1,9}head\.sha)|\bpull\/.{1,80}\/(?:head|merge)/i
const FORK_BRANCH = /pull_request\.head\.ref|github\.head_ref|workflow_run\.head_branch/i
const FORK_REPOSITORY = /pull_request\.head\.repo\.|workflow_run\.head_repository\./i
const SWITCH = /\bgh pr checkout\b|\bgit (?:checkout|switch|merge|pull|clone|reset|worktree add)\b.*/g

const OWN_CODE =
  /(?:head\.repo|head_repository)\.(?:full_name|id) ?== ?github\.|github\.repository ?== ?\S{1,40}(?:head\.repo|head_repository)\.full_name|\.fork ?(?:== ?false|!= ?true)|! ?[\w.]{1,60}\.fork\b|(?:workflow_run\.event|event_name) ?== ?'(?:push|release|schedule|workflow_dispatch)'|workflow_run\.event ?!= ?'pull_request'|\.merged(?: ?== ?true)?(?! ?[=!\w])/
const VETTED = /\.labels?\b|author_association|(?:actor|\.login) ?==|permission|\.outputs\./
/** Commands that read files without running any. */
const INERT =
  /^(?:git|gh|echo|printf|cat|diff|grep|ls|cd|jq|wc|head|tail|mkdir|cp|rsync|mv|rm|test|if|then|else|fi|exit|set|\[+|#.*)$/
const BUILDS = /^\.\/|build|gradle|maven|setup-ruby|install|goreleaser|pre-commit|cypress|cargo|chromatic/

/** Stands for a bracket that passes the test. */
const MET = '\0'

/** Whether every way to meet the condition passes the test. */
function requires(condition: string, test: RegExp): boolean {
  const groups = /(! ?\w{0,20})?\(([^()]*)\)/g
  const holds = (flat: string): boolean => flat.split('||').every((way) => way.includes(MET) || test.test(way))
  let rest = condition.replace(/\s+/g, ' ')
  for (let depth = 0; depth < 20; depth++)
    rest = rest.replace(groups, (_, not, inner) => (!not && holds(inner) ? MET : '_'))
  return holds(rest)
}

const withVariables = (text: string, { env }: Step): string =>
  text.replace(/(?:env\.|\$\{?)(\w+)/g, (whole, name: string) => env.get(name.toLowerCase())?.value ?? whole)

/** The line at which the step puts a fork's code in the workspace. */
function checkoutLine(step: Step): number | undefined {
  if (step.uses.startsWith('actions/checkout@')) {
    const [ref, repository] = [step.inputs.get('ref'), step.inputs.get('repository')]
    const named = withVariables(ref?.value ?? '', step)
    if (FORK_COMMIT.test(named) || FORK_BRANCH.test(named)) return ref?.line()
    return FORK_REPOSITORY.test(withVariables(repository?.value ?? '', step)) ? repository?.line() : undefined
  }
  const script = step.run?.value ?? ''
  const fetchesFork = /\bgit fetch\b/.test(script) && FORK_COMMIT.test(withVariables(script, step))
  for (const { 0: command, index } of script.matchAll(SWITCH)) {
    const expanded = withVariables(command, step)
    if (command.startsWith('gh') || fetchesFork || FORK_COMMIT.test(expanded) || FORK_REPOSITORY.test(expanded))
      return step.run?.line(command.slice(0, 3), index)
  }
  return undefined
}

const runsCode = ({ uses, run }: Step): boolean =>
  BUILDS.test(uses) ||
  (run?.value ?? '')
    .replace(/\\\r?\n|\$\{\{[^}]{0,500}\}\}/g, ' ')
    .split(/\n|&&|[;|]|\$\(/)
    .map(
      (command) =>
        command
          .trim()
          .replace(/^\w+=\S*\s*/, '')
          .split(/\s/, 1)[0] ?? '',
    )
    .some((program) => program !== '' && !INERT.test(program))

/** A checkout into a folder of its own is run only by a step that names the folder. */
function mayReach(step: Step, checkout: Step): boolean {
  const folder = checkout.inputs.get('path')?.value.replace(/^\.\/|\/$/g, '') ?? ''
  const texts = [step.uses, step.folder, ...[step.run, ...step.inputs.values()].map((text) => text?.value ?? '')]
  return (
    !/^\w[\w-]*$/.test(folder) ||
    withVariables(texts.join(' '), step)
      .split(/[^\w-]+/)
      .includes(folder)
  )
}

function checkoutsOf(path: string, job: Job, workflow: Workflow, trigger: string): ScanFinding[] {
  return job.steps.flatMap((step, index) => {
    const line = checkoutLine(step)
    const conditions = [...job.conditions, step.condition]
    if (line === undefined || conditions.some((condition) => requires(condition, OWN_CODE))) return []
    const vetted =
      job.hasEnvironment ||
      conditions.some((condition) => requires(condition, VETTED)) ||
      (trigger === 'workflow_run' && workflow.filtersBranches)
    const runs = job.steps.slice(step.run ? index : index + 1).some((later) => runsCode(later) && mayReach(later, step))
    return textFinding('workflow-fork-checkout', {
      path,
      line,
      severity: runs && !vetted ? 'high' : 'medium',
      message: `A fork's code is checked out${runs ? ' and run' : ''} under \`${trigger}\`, where the job has the repository's secrets and token.`,
      anchor: trigger,
    })
  })
}

export function forkCheckouts(path: string, workflow: Workflow): ScanFinding[] {
  const trigger = TRIGGERS.find((name) => workflow.triggers.includes(name))
  return trigger ? workflow.jobs.flatMap((job) => checkoutsOf(path, job, workflow, trigger)) : []
}
