import { REVIEW_CHECKS, TOOL_CHECKS, type ToolCheck } from '../../types/check-names.js'
import { checkOf } from '../../types/checks/table.js'
import { counted } from '../../types/counts.js'
import type { PlannedCommand, PlannedProject, PlanSummary } from '../../types/plan.js'
import { checkTitle } from './checks.js'
import { capped, hang, mark, oneLine, page, type Screen, section } from './screen.js'

const MOST_UNCHECKED = 10

const leadOf = (title: string): string => `  ${title.padEnd('Install'.length)}  `

/** The command stands alone on its line, unwrapped, so that it can be pasted. */
function commandLines(check: ToolCheck, planned: PlannedCommand, home: string, screen: Screen): string[] {
  const { tool, command, declared_by, folder, files, missing } = planned
  const lead = leadOf(checkOf(check).title)
  const indent = ' '.repeat(lead.length)
  const remarks = [
    `${tool}, from ${declared_by}`,
    folder !== home && `in ${folder}`,
    files !== undefined && counted(files, 'file'),
    missing && 'not installed',
  ].filter(Boolean)
  return [
    ...command.split('\n').map((line, at) => `${at === 0 ? lead : indent}${oneLine(line)}`),
    ...hang(indent, remarks.join('; '), screen, missing ? screen.colors.red : screen.colors.dim),
  ]
}

function projectLines(project: PlannedProject, sharded: boolean, screen: Screen): string[] {
  const { bold, dim } = screen.colors
  return [
    `${bold(oneLine(project.path))} (${project.language}${sharded ? `, shard ${project.shard}` : ''})`,
    ...hang('  ', project.reason, screen, dim),
    ...(project.install ? hang(leadOf('Install'), project.install, screen) : []),
    ...TOOL_CHECKS.flatMap((check) => {
      const [lead, planned] = [leadOf(checkOf(check).title), project.checks[check]]
      if ('skip' in planned) return hang(lead, `skipped: ${planned.skip}`, screen, dim)
      return planned.run.flatMap((one) => commandLines(check, one, project.path, screen))
    }),
  ]
}

/** What would run, where and why. */
export function renderPlan(plan: PlanSummary, screen: Screen): string {
  const shards = plan.matrix.include.length
  const headline = [
    `${counted(plan.changed_files, 'changed file')}${plan.base ? ` since ${plan.base.slice(0, 12)}` : ''}`,
    counted(plan.projects.length, 'affected project'),
    ...(shards > 1 ? [counted(shards, 'shard')] : []),
  ]
  return page([
    [
      ...hang('', headline.join(', '), screen, screen.colors.bold),
      ...plan.notes.flatMap((note) => hang(`  ${mark('warn', screen)} `, note, screen)),
    ],
    ...plan.projects.map((project) => projectLines(project, shards > 1, screen)),
    section(
      'Tasks of no project',
      [
        ...plan.setup.flatMap((line) => hang(leadOf('Setup'), line, screen)),
        ...plan.tasks.flatMap((task) => commandLines(task.check, task, '.', screen)),
      ],
      screen,
    ),
    section(
      "Not covered: the repository's CI runs these, and the gate does not",
      plan.not_covered.flatMap(({ workflow, job, command, reason }) => [
        ...hang('  ', command, screen),
        ...hang('    ', `${workflow}, ${job}: ${reason}`, screen, screen.colors.dim),
      ]),
      screen,
    ),
    section(
      'Unchecked',
      capped(plan.unchecked, MOST_UNCHECKED, screen, ({ path, reason }) => hang('  ', `${path}: ${reason}`, screen)),
      screen,
    ),
    REVIEW_CHECKS.flatMap((check) => hang(`${checkTitle(check)}  `, plan.reviews[check], screen)),
  ])
}
