// What each job's steps come to: known tools, other checks, set-up, and what cannot leave the workflow.
import { parseShell } from '../../system/shell-line.js'
import { distinct } from '../../types/lists.js'
import { type Classifying, type Command, classify } from '../commands/classify.js'
import type { CommandNode } from '../commands/follow.js'
import { type ToolUse, useOf } from '../commands/known-tools.js'
import { toolVariables } from '../commands/variables.js'
import { actionOf, roleOfAction } from './actions.js'
import type { CiJob, CiStep, Leg } from './job.js'
import type { JobCommand, ReadJob } from './job-command.js'
import { mainLegs } from './legs.js'
import { argumentsOfInputs } from './lint-actions.js'
import { isWithheld, obstacleFinder } from './obstacles.js'
import { partialRunTest } from './partial-runs.js'
import type { Ci } from './read-ci.js'
import { withRolesInJob } from './roles-in-job.js'
import { withRustToolchains } from './rust-toolchains.js'
import { withOneSetOfServices } from './surroundings.js'

/** A lint action runs its tool with `args`, on the paths that it names. */
function usesOfAction(step: CiStep, { tools, repository, declaredBy }: Classifying): ToolUse[] {
  const action = actionOf(step.uses)
  const text = `tool ${step.with.args ?? ''} ${step.with.src ?? ''}`.replace(/\s+/g, ' ')
  const args = [...(parseShell(text)[0]?.words.slice(1) ?? []), ...argumentsOfInputs(action, step.with)]
  if (args.some((word) => word.includes('$')) || step.with['install-only'] === 'true') return []
  const named = tools.filter(({ actions }) => actions?.some((one) => one.toLowerCase() === action))
  const draftOf = (tool: Classifying['tools'][number], own: readonly string[]): ToolUse[] =>
    useOf({ tool, folder: step.folder, args: [...own], declaredBy, env: toolVariables(step.env) }, repository)
  // One action may serve several rows, as Ruff's does with `args: format --check`.
  const recognized = tools.flatMap((tool) => {
    const own =
      named.some(({ program }) => program[0] === tool.program[0]) && tool.recognize?.([tool.program[0] ?? '', ...args])
    return own && args.length > 0 ? draftOf(tool, own) : []
  })
  return recognized.length > 0 ? recognized : named.slice(0, 1).flatMap((tool) => draftOf(tool, args))
}

function actionCommand(step: CiStep, how: Classifying): Omit<JobCommand, 'step' | 'leg'> {
  const command = { line: step.uses ?? '', folder: step.folder, env: step.env, uses: usesOfAction(step, how) }
  const role = roleOfAction(step)
  if (command.uses.length > 0) return { ...command, role: 'tool' }
  return { ...command, role: role === 'unknown' ? 'action' : role === 'hooks' ? 'covered' : role }
}

/** The commands of one generator as one, unless known tools or package scripts do all of its work. */
function generatorOf(nodes: readonly CommandNode[], how: Classifying): Omit<JobCommand, 'step' | 'leg'> | undefined {
  const parts = nodes.map((node) => ({ node, commands: classify(node, how) }))
  const has = (commands: readonly Command[], roles: RegExp): boolean => commands.some(({ role }) => roles.test(role))
  const own = parts.filter(({ commands }) => has(commands, /^(check|setup)$/))
  const [first] = own
  if (
    !first ||
    own.some(({ node, commands }) => node.folder !== first.node.folder || has(commands, /^(publish|mixed|machine)$/))
  )
    return undefined
  const formats = ({ uses }: Command): boolean => uses.some(({ draft }) => draft.tool.kind === 'formatter')
  const kept = parts.filter(
    (part) =>
      own.includes(part) ||
      (part.node.isPlain && part.node.folder === first.node.folder && part.commands.some(formats)),
  )
  const { folder, env } = first.node
  return { role: 'generator', line: kept.map(({ node }) => node.line).join(' && '), folder, env, uses: [] }
}

function commandsOfLeg(leg: Leg, ci: Ci, how: Classifying): JobCommand[] {
  const replaced = new Map<CommandNode, ReturnType<typeof generatorOf>>()
  return leg.steps.flatMap((step): JobCommand[] => {
    const { folder, env, unreadable, run = '' } = step
    if (unreadable) return [{ line: step.uses ?? run.trim(), folder, env, role: 'action', uses: [], step, leg }]
    if (step.uses) return [{ ...actionCommand(step, how), step, leg }]
    const commands = (ci.nodes.get(step) ?? []).flatMap((node) => {
      const own: Omit<JobCommand, 'step' | 'leg'>[] = classify(node, how)
      const group = ci.generators.find((nodes) => nodes.includes(node))
      const head = group?.[0]
      if (!group || !head) return own
      if (head === node) replaced.set(head, generatorOf(group, how))
      const generator = replaced.get(head)
      const known = own.filter(({ role }) => role === 'tool' || role === 'covered')
      return generator
        ? [...(head === node ? [generator] : []), ...known]
        : own.map((one) => ({ ...one, generates: one.role === 'covered' }))
    })
    return commands.map((command) => ({ ...command, step, leg }))
  })
}

/**
 * A job that commits what its formatters write is no check, and CodeQL's builds the project only to watch. Nor is one
 * that only works out values for other jobs.
 */
function counts(command: JobCommand, { id, definition, legs }: CiJob): boolean {
  const uses = (pattern: RegExp): boolean =>
    legs.some(({ steps }) => steps.some((step) => pattern.test(actionOf(step.uses))))
  if (command.role === 'idle' || command.role === 'diff' || uses(/^autofix-ci\/|auto-commit/)) return false
  const isHelper = definition.outputs !== undefined && /^(config|prepar|set-?up|plan|changes)|matrix|metadata/i.test(id)
  if (isHelper && command.role === 'check' && !/\b(test|lint|check)/i.test(command.step.name)) return false
  return command.role === 'action' || !uses(/^github\/codeql-action\/init$/)
}

export function readJobCommands(ci: Ci, how: Omit<Classifying, 'declaredBy'>): ReadJob[] {
  const read = ci.jobs.map((job) => {
    const declaredBy = { source: 'workflow', place: `the ${job.id} job of ${job.workflow}` } as const
    const commands = mainLegs(job.legs).flatMap((leg) =>
      withRustToolchains(withRolesInJob(commandsOfLeg(leg, ci, { ...how, declaredBy }), how.repository.tree), job),
    )
    return { job, commands: commands.filter((command) => counts(command, job)) }
  })
  const obstacleOf = obstacleFinder(read, how.repository.tree)
  const placed = read.map(({ job, commands }) => ({
    job,
    commands: commands.map((command) => ({ ...command, obstacle: obstacleOf(job, command, commands) })),
  }))
  const jobs = withOneSetOfServices(placed).map(({ job, commands }) => ({
    job,
    commands: distinct(
      // The gate runs that script anyway.
      commands.filter((command) => !(command.role === 'covered' && isWithheld(command))),
      // Legs that differ only in a variable run a known tool once, unless it names a platform.
      ({ line, folder, env, role, step, obstacle, uses }) => [
        step.index,
        line,
        folder,
        obstacle,
        role === 'tool' ? [uses.map(({ draft }) => draft.args), env.GOOS, env.GOARCH] : role === 'check' && env,
      ],
    ),
  }))
  const isPartial = partialRunTest(jobs)
  return jobs.map(({ job, commands }) => ({
    job,
    commands: commands.map((one) => ({ ...one, isPartial: isPartial(one) })),
  }))
}
