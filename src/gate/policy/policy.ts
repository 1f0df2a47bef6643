// What a change does to the gate itself: its config file, its workflow, and the tools' configs.
import type { Contribution, Run } from '../../checks/run.js'
import { editedToolConfigs } from '../../discover/config-edits.js'
import type { Snapshot } from '../../types/change.js'
import { noteOn } from '../../types/name-list.js'
import { nameOf } from '../../types/paths.js'
import { isFirstShard } from '../../types/settings.js'
import { CONFIG_PATHS } from '../config-file.js'
import type { RunConfig } from '../settings.js'

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/

async function differingWorkflows(base: Snapshot, head: Snapshot): Promise<string[]> {
  const paths = [...new Set([...(await base.paths()), ...(await head.paths())])].filter((path) => WORKFLOW.test(path))
  const differs = await Promise.all(
    paths.map(async (path) => (await base.fingerprint(path)) !== (await head.fingerprint(path))),
  )
  return paths.filter((_, index) => differs[index])
}

/** Every shard does this, and it does not go by the changed files: the change may have set those very inputs. */
export async function judgeWorkflowChanges(
  { change, settings }: Run,
  { policy, configs }: RunConfig,
): Promise<Contribution> {
  const isRedirected = settings.base ?? settings.all
  const base = (isRedirected && change.policy) || change.base
  const named = [...change.files, ...change.outside].map(({ path }) => path)
  const differing = base ? await differingWorkflows(base, change.head) : []
  const paths = policy ? differing : differing.filter((path) => named.includes(path))
  if (!base || paths.length === 0) return {}
  const { judgeWorkflows } = await import('./workflow-changes.js')
  const values = { base: configs?.base.values ?? {}, head: configs?.head.values ?? {} }
  return judgeWorkflows({ base, head: change.head }, paths, policy ? values : undefined)
}

/** Points out each change to a config, and blocks one that breaks the gate's own or removes a check from it. */
export async function judgeConfigChanges(run: Run, { configs }: RunConfig): Promise<Contribution> {
  const { change, settings, planning } = run
  if (!change.base || !isFirstShard(settings)) return {}
  const files = [...change.files, ...change.outside]
  const toolConfigs = [
    ...files.flatMap(({ path }) => (nameOf(path) === '.gitattributes' ? path : [])),
    ...('plan' in planning ? await editedToolConfigs(change, planning.repository) : []),
  ]
  const notes = noteOn(toolConfigs, (names) => `This change edits the configuration of its own tools: ${names}.`)
  const configPaths = [...CONFIG_PATHS, ...[configs?.base, configs?.head].flatMap((side) => side?.source ?? [])]
  const config = files.find(({ path, oldPath = '' }) => configPaths.includes(path) || configPaths.includes(oldPath))
  if (!config) return { notes }
  const { configFindings, configNote } = await import('./config-changes.js')
  const tasks = configs && (await (await import('./task-changes.js')).judgeTaskChanges(change.head, configs))
  return {
    findings: configs && [...(await configFindings(run, configs)), ...(tasks?.findings ?? [])],
    notes: [configNote(config.path, configs), ...(tasks?.notes ?? []), ...notes],
  }
}
