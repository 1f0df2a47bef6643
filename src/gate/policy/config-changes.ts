// What a change does to the gate's config file.
import { isDeepStrictEqual } from 'node:util'
import { excludedBy } from '../../change/exclusions.js'
import type { Run } from '../../checks/run.js'
import { cleanFolder } from '../../projects/find-projects.js'
import type { Change } from '../../types/change.js'
import { type CheckName, isToolCheck, REQUESTABLE_CHECKS } from '../../types/check-names.js'
import { checkOf } from '../../types/checks/table.js'
import type { RawFinding } from '../../types/finding.js'
import { nameList } from '../../types/name-list.js'
import { isInside } from '../../types/paths.js'
import { wants } from '../../types/settings.js'
import type { Config } from '../config-file.js'
import type { RunConfig } from '../settings.js'
import { policyFinding } from './policy-finding.js'

export type Configs = NonNullable<RunConfig['configs']>

export function runsCheck(values: Config['values'], check: CheckName, folder?: string): boolean {
  const skip = check === 'build' ? 'skip_build' : check === 'tests' ? 'skip_tests' : undefined
  const project = folder === undefined ? undefined : values.projects?.[folder]
  return wants(values, check) && !(skip && (values[skip] || project?.[skip]))
}

/** Whether the folder's projects have any task for the check. Turning off what never ran removes nothing. */
function hasTasks(planning: Run['planning'], check: CheckName, folder: string | undefined): boolean {
  if (folder === undefined || 'forbidden' in planning || !isToolCheck(check)) return true
  const projects = planning.repository.graph.nearest(cleanFolder(folder))
  return projects.some((project) => !('skip' in planning.choices.forProject(project, check)))
}

function switchedOffChecks({ planning }: Run, { base, head }: Configs): RawFinding[] {
  const folders = [undefined, ...Object.keys(head.values.projects ?? {})]
  return REQUESTABLE_CHECKS.flatMap((check) => {
    const lost = folders.filter(
      (folder) =>
        runsCheck(base.values, check, folder) &&
        !runsCheck(head.values, check, folder) &&
        hasTasks(planning, check, folder),
    )
    if (lost.length === 0) return []
    const where = lost.includes(undefined) ? '' : ` for ${lost.join(', ')}`
    const message = `${checkOf(check).title} check removed: this change to the config file turns it off${where}.`
    const advice = 'Keep it on, or have the removal waived.'
    return [policyFinding({ check, rule: 'check-removed', path: head.path, message, advice })]
  })
}

/** Excluding every file turns off format, lint and both reviews as surely as `checks` does. */
async function totalExclusion(change: Change, { base, head }: Configs): Promise<RawFinding[]> {
  const paths = (await change.head.paths()).filter((path) => isInside(path, change.folder))
  const coversAll = async ({ values }: Config): Promise<boolean> =>
    paths.every(await excludedBy(values.exclude ?? [], change.folder))
  if (!(await coversAll(head)) || (await coversAll(base))) return []
  const message = 'Checks removed: this change to the config file excludes every file from format, lint and reviews.'
  return [
    policyFinding({
      rule: 'check-removed',
      path: head.path,
      message,
      advice: 'Narrow it, or have the removal waived.',
    }),
  ]
}

export async function configFindings(run: Run, configs: Configs): Promise<RawFinding[]> {
  const { problems, path } = configs.head
  const advice = 'Once merged, this file would stop every run. Correct it.'
  return problems.length > 0
    ? problems.map((message) => policyFinding({ rule: 'invalid-config', path, message, advice }))
    : [...switchedOffChecks(run, configs), ...(await totalExclusion(run.change, configs))]
}

export function configNote(path: string, configs: Configs | undefined): string {
  if (!configs) return `This change edits the gate's config file, ${path}. This run used the edited file.`
  if (!configs.base.path)
    return `This change adds the gate's config file, ${path}. This run used its tasks and setup only.`
  const [before, after] = [configs.base, configs.head].map(({ values }): Record<string, unknown> => ({ ...values }))
  const edited = Object.keys({ ...before, ...after }).filter(
    (name) => !isDeepStrictEqual(before?.[name], after?.[name]),
  )
  const names = edited.length > 0 ? ` (${nameList(edited)})` : ''
  return `This change edits the gate's config file, ${path}${names}. This run used the base's.`
}
