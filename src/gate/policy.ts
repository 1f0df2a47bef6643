// What a change does to the gate itself: its config file, its workflow, and the tools' configs.

import { isDeepStrictEqual } from 'node:util'
import { excludedBy } from '../change/exclusions.js'
import type { Contribution, Run } from '../checks/run.js'
import { toolConfigTest } from '../discover/tool-configs.js'
import type { Change, ChangedFile } from '../types/change.js'
import { type CheckName, REQUESTABLE_CHECKS } from '../types/check-names.js'
import { checkOf, DECIDING_CHECKS } from '../types/checks/table.js'
import type { RawFinding } from '../types/finding.js'
import { nameList } from '../types/name-list.js'
import { isInside, nameOf } from '../types/paths.js'
import { isFirstShard, type Settings, wants } from '../types/settings.js'
import { CONFIG_PATHS, type Config } from './config-file.js'
import type { RunConfig } from './settings.js'

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/
const GATE_STEP = /^[^#\n]*\b(uses|run):[^#\n]*vetgate/im

/** A check that only informs, or that may be absent from a report, cannot carry a blocking finding. */
const reportingCheck = (check: CheckName): CheckName => (DECIDING_CHECKS.includes(check) ? check : 'linter')

function policyFinding(
  check: CheckName,
  rule: string,
  path: string | undefined,
  message: string,
  advice: string,
): RawFinding {
  return {
    check,
    rule,
    severity: 'high',
    path,
    message,
    advice,
    blocking: true,
    origin: 'new',
    source: 'vetgate',
    anchor: message,
  }
}

function runs({ values }: Config, check: CheckName, folder?: string): boolean {
  const skip = check === 'build' ? 'skip_build' : check === 'tests' ? 'skip_tests' : undefined
  const project = folder === undefined ? undefined : values.projects?.[folder]
  return wants(values as Settings, check) && !(skip && (values[skip] || project?.[skip]))
}

function configFindings(base: Config, head: Config): RawFinding[] {
  if (head.problems.length > 0)
    return head.problems.map((problem) =>
      policyFinding(
        'linter',
        'invalid-config',
        head.path,
        problem,
        'Once merged, this file would stop every run. Correct it.',
      ),
    )
  const folders = [undefined, ...Object.keys(head.values.projects ?? {})]
  return REQUESTABLE_CHECKS.flatMap((check) => {
    const lost = folders.filter((folder) => runs(base, check, folder) && !runs(head, check, folder))
    const where = lost.includes(undefined) ? '' : ` for ${lost.join(', ')}`
    const message = `${checkOf(check).title} check removed: this change to the config file turns it off${where}.`
    return lost.length > 0
      ? [
          policyFinding(
            reportingCheck(check),
            'check-removed',
            head.path,
            message,
            'Keep it on, or have the removal waived.',
          ),
        ]
      : []
  })
}

/** Excluding every file turns off format, lint and both reviews as surely as `checks` does. */
async function exclusionFindings(change: Change, base: Config, head: Config): Promise<RawFinding[]> {
  const paths = (await change.head.paths()).filter((path) => isInside(path, change.folder))
  const coversAll = async ({ values }: Config): Promise<boolean> =>
    paths.every(await excludedBy(values.exclude ?? [], change.folder))
  if (!(await coversAll(head)) || (await coversAll(base))) return []
  const message = 'Checks removed: this change to the config file excludes every file from format, lint and reviews.'
  return [policyFinding('linter', 'check-removed', head.path, message, 'Narrow it, or have the removal waived.')]
}

function configNote(path: string, configs: RunConfig['configs']): string {
  if (!configs) return `This change edits the gate's config file, ${path}. This run used the edited file.`
  const [before, after] = [configs.base, configs.head].map(({ values }): Record<string, unknown> => ({ ...values }))
  const edited = Object.keys({ ...before, ...after }).filter(
    (name) => !isDeepStrictEqual(before?.[name], after?.[name]),
  )
  const names = edited.length > 0 ? ` (${nameList(edited)})` : ''
  return `This change edits the gate's config file, ${path}${names}. This run used the base's.`
}

async function workflowChanges(
  change: Change,
  files: readonly ChangedFile[],
): Promise<{ touched: string[]; findings: RawFinding[] }> {
  const sides = await Promise.all(
    files
      .filter(({ path, oldPath = '' }) => WORKFLOW.test(path) || WORKFLOW.test(oldPath))
      .map(async ({ path, oldPath = '' }) => ({
        path,
        before: WORKFLOW.test(oldPath) && GATE_STEP.test((await change.base?.text(oldPath)) ?? ''),
        after: WORKFLOW.test(path) && GATE_STEP.test((await change.head.text(path)) ?? ''),
      })),
  )
  const emptied = sides.some(({ after }) => after) ? [] : sides.filter(({ before }) => before)
  return {
    touched: sides.filter(({ before, after }) => before || after).map(({ path }) => path),
    findings: emptied.map(({ path }) =>
      policyFinding(
        'linter',
        'check-removed',
        path,
        'Gate removed: this workflow no longer runs vetgate.',
        'Keep the step, or have the removal waived.',
      ),
    ),
  }
}

/** Points out each change to the gate's rules, and blocks one that breaks the config file or removes a check. */
export async function judgePolicy({ change, settings, planning }: Run, { configs }: RunConfig): Promise<Contribution> {
  if (!change.base || !isFirstShard(settings)) return {}
  const projects = 'plan' in planning ? planning.repository.graph.projects : []
  const isToolConfig = await toolConfigTest([...new Set(projects.flatMap(({ language }) => language ?? []))])
  const files = [...change.files, ...change.outside]
  const config = files.find(({ path, oldPath = '' }) => CONFIG_PATHS.includes(path) || CONFIG_PATHS.includes(oldPath))
  const workflows = await workflowChanges(change, files)
  const toolConfigs = files.filter(({ path }) => nameOf(path) === '.gitattributes' || isToolConfig(path))
  const fromConfig =
    config && configs
      ? [
          ...configFindings(configs.base, configs.head),
          ...(await exclusionFindings(change, configs.base, configs.head)),
        ]
      : []
  return {
    findings: configs ? [...fromConfig, ...workflows.findings] : [],
    notes: [
      ...(config ? [configNote(config.path, configs)] : []),
      ...(workflows.touched.length > 0
        ? [`This change edits the gate's workflow: ${nameList(workflows.touched)}.`]
        : []),
      ...(toolConfigs.length > 0
        ? [`This change edits the configuration of its own tools: ${nameList(toolConfigs.map(({ path }) => path))}.`]
        : []),
    ],
  }
}
