// Whether the gate's steps let more through after a change than before it.
import { isDeepStrictEqual } from 'node:util'
import { MAIN_LEG } from '../../discover/settings-source.js'
import { type CheckName, REQUESTABLE_CHECKS, TOOL_CHECKS } from '../../types/check-names.js'
import { checkOf } from '../../types/checks/table.js'
import { SEVERITIES } from '../../types/finding.js'
import { readSettings, withDefaults } from '../../types/read-settings.js'
import { SETTING_NAMES, type SettingName, type Settings } from '../../types/settings.js'
import { runsCheck } from './config-changes.js'
import type { GateStep } from './gate-steps.js'

type IsLooser = (before: unknown, after: unknown) => boolean

/** From the strictest value to the loosest. A value that is not known, such as an expression, may be any. */
const order =
  (...values: readonly unknown[]): IsLooser =>
  (before, after) =>
    !values.includes(after) || values.indexOf(after) > values.indexOf(before)
const longer: IsLooser = (before, after) => [after].flat().some((item) => ![before].flat().includes(item))
const replaced: IsLooser = (_, after) => after !== undefined
const dropped: IsLooser = (_, after) => after === undefined

/** Each setting that can loosen the gate, with the checks that it bears on where it does not bear on all. */
const LOOSENING: Partial<Record<SettingName, [IsLooser, (readonly CheckName[])?]>> = {
  working_directory: [replaced],
  changed_files: [replaced],
  base: [replaced],
  all: [order(true, false)],
  exclude: [longer],
  baseline: [order('off', 'lint', 'all')],
  language: [replaced, TOOL_CHECKS],
  skip_tools: [longer, TOOL_CHECKS],
  fail_on_unchecked: [order(true, false), TOOL_CHECKS],
  fix: [(_, after) => after !== 'suggest' && after !== 'off', ['formatter', 'linter']],
  format_command: [replaced, ['formatter']],
  lint_command: [replaced, ['linter']],
  build_command: [replaced, ['build']],
  test_command: [replaced, ['tests']],
  test_scope: [order('all', 'affected'), ['tests']],
  proof: [order('strict', 'standard', 'inform', 'off'), ['tests']],
  min_coverage: [(before = 0, after = 0) => !(Number(after) >= Number(before)), ['tests']],
  coverage_reports: [replaced, ['tests']],
  fail_on_severity: [order(...SEVERITIES), ['security_review']],
  on_review_error: [order('fail', 'warn'), ['security_review']],
  advisories: [order(true, false), ['security_review']],
  anthropic_api_key: [dropped, ['security_review']],
  anthropic_auth_token: [dropped, ['security_review']],
  anthropic_base_url: [replaced, ['security_review']],
  stories: [(before, after) => longer(after, before), ['research']],
  fail_on_claims: [order(true, false), ['claims']],
  agent_reports: [(before) => before !== undefined, ['claims']],
}

interface ReadStep extends Pick<GateStep, 'conditions' | 'mainLeg'> {
  /** With the text of an input in place of a value that cannot be read. */
  settings: Settings
}

async function read({ inputs, isAction, ...rest }: GateStep, config: Partial<Settings>): Promise<ReadStep> {
  const given = Object.entries(inputs).filter(
    ([name, value]) => SETTING_NAMES.includes(name as SettingName) && value !== '' && value !== null,
  )
  const { values } = await readSettings(Object.fromEntries(given), 'input')
  return { settings: withDefaults({ advisories: isAction }, config, Object.fromEntries(given), values), ...rest }
}

function runs({ settings }: ReadStep, check: CheckName): boolean {
  // A list of checks that is an expression, as in a matrix, may name any.
  const checks = Array.isArray(settings.checks) ? settings.checks : undefined
  return !settings.rerun && !settings.merge_reports && runsCheck({ ...settings, checks }, check)
}

function losesOnceTasks({ mainLeg: then, settings }: ReadStep, { mainLeg: now }: ReadStep, check: CheckName): boolean {
  if (!now || then?.isNever || !Object.values(settings.tasks).some((task) => task.once && task.check === check))
    return false
  return now.isNever || now.value !== then?.value
}

function waysLooser(before: ReadStep, after: ReadStep, check: CheckName, merges: boolean): string[] {
  const settings = Object.entries(LOOSENING).flatMap(([name, [isLooser, checks]]) => {
    const [then, now] = [before, after].map((step) => step.settings[name as SettingName])
    return (checks?.includes(check) ?? true) && !isDeepStrictEqual(then, now) && isLooser(then, now) ? name : []
  })
  if (losesOnceTasks(before, after, check)) settings.push(`with this ${MAIN_LEG}, no leg runs the tasks that have once`)
  // Where a last job merges the reports, that job is the gate, and it fails when one is missing.
  if (merges) return settings
  const { checks, shard } = after.settings
  return [
    ...settings,
    ...(typeof checks === 'string' && checks !== (before.settings.checks as unknown) ? ['checks'] : []),
    ...(shard && !before.settings.shard ? ['shard'] : []),
    ...after.conditions.filter((condition) => !before.conditions.includes(condition)),
  ]
}

/** What the head's steps give up, in a few words each. Work may move between steps and jobs. */
export async function loosenedBy(
  steps: Record<'base' | 'head', readonly GateStep[]>,
  config: Partial<Settings>,
): Promise<string[]> {
  const [base = [], head = []] = await Promise.all(
    [steps.base, steps.head].map((side) => Promise.all(side.map((step) => read(step, config)))),
  )
  const known = base.flatMap(({ conditions }) => conditions)
  const merges = head.some(
    ({ settings, conditions }) => settings.merge_reports && conditions.every((one) => known.includes(one)),
  )
  const ways = REQUESTABLE_CHECKS.filter((check) => !checkOf(check).informsOnly).flatMap((check) =>
    base
      .filter((before) => runs(before, check))
      .flatMap((before) => {
        const successors = head
          .filter((after) => runs(after, check))
          .map((after) => waysLooser(before, after, check, merges))
        return successors.sort((a, b) => a.length - b.length)[0] ?? `${check} no longer runs`
      }),
  )
  const lostMerge =
    !merges && base.some(({ settings }) => settings.merge_reports) && head.some(({ settings }) => settings.shard)
  return [...new Set([...ways, ...(lostMerge ? ['the shards are no longer merged'] : [])])]
}
