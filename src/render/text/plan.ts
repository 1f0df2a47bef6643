import { CHECK_TITLES, REVIEW_CHECKS, TOOL_CHECKS } from '../../types/check-names.js'
import type { PlannedCommand, PlannedProject, PlanSummary } from '../../types/plan.js'
import { counted } from '../facts.js'
import { checkTitle } from './checks.js'
import { hang, mark, oneLine, page, type Screen } from './screen.js'

const leadOf = (title: string): string => `  ${title.padEnd('Install'.length)}  `

function describe({ tool, command, folder, files, missing }: PlannedCommand, project: string): string {
  const remarks = [
    folder !== project && `in ${folder}`,
    files !== undefined && counted(files, 'file'),
    missing && `${tool} is not installed`,
  ].filter(Boolean)
  return remarks.length === 0 ? command : `${command} (${remarks.join(', ')})`
}

function projectLines(project: PlannedProject, sharded: boolean, screen: Screen): string[] {
  const { bold, dim, red } = screen.colors
  return [
    `${bold(oneLine(project.path))} (${project.language}${sharded ? `, shard ${project.shard}` : ''})`,
    ...hang('  ', project.reason, screen, dim),
    ...(project.install ? hang(leadOf('Install'), project.install, screen) : []),
    ...TOOL_CHECKS.flatMap((check) => {
      const [lead, planned] = [leadOf(CHECK_TITLES[check]), project.checks[check]]
      if ('skip' in planned) return hang(lead, `skipped: ${planned.skip}`, screen, dim)
      return planned.run.flatMap((one) => hang(lead, describe(one, project.path), screen, one.missing && red))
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
    REVIEW_CHECKS.flatMap((check) => hang(`${checkTitle(check)}  `, plan.reviews[check], screen)),
  ])
}
