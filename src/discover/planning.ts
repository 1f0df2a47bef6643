import { join } from 'node:path'
import type { LoadedChange } from '../change/load.js'
import { isFirstShard } from '../gate/run.js'
import { touchesFolder } from '../projects/find-projects.js'
import { textOnDisk, treeOf } from '../projects/tree.js'
import { defaultCacheFolder } from '../system/cache.js'
import { TOOL_CHECKS } from '../types/check-names.js'
import type { RawFinding } from '../types/finding.js'
import { InputError } from '../types/input-error.js'
import { LANGUAGE_NAMES } from '../types/language-names.js'
import type { Settings } from '../types/settings.js'
import { switchedOff } from './choose.js'
import { makePlan, type Plan } from './plan.js'

export const wantsTools = (settings: Settings): boolean => TOOL_CHECKS.some((check) => !switchedOff(check, settings))

/** Kept apart from `cache_dir`, which users copy between machines. */
const environments = (): string => join(defaultCacheFolder(), 'environments')

/** Plans from the work tree, and records which files the plan rests on. */
export async function planFor(
  change: LoadedChange,
  settings: Settings,
): Promise<{ plan: Plan; consulted: Set<string> }> {
  const consulted = new Set<string>()
  const paths = [...change.checkout.entries].flatMap(([path, { kind }]) => (kind === 'submodule' ? [] : path))
  const tree = treeOf(change.root, paths, (path) => {
    consulted.add(path)
    return textOnDisk(change.root, path)
  })
  return { plan: await makePlan(change, settings, tree, environments()), consulted }
}

export const hasProject = ({ graph }: Plan, folder: string): boolean =>
  graph.projects.some((project) => touchesFolder(project, folder))

export const noProjectError = ({ root, folder }: LoadedChange): InputError =>
  new InputError(
    `No project was recognised in ${join(root, folder)}. Set language (${LANGUAGE_NAMES.join(', ')}); or give format_command, lint_command, build_command or test_command; or set checks to code_review,security_review, which need no project.`,
  )

/** The plan, and the checks that the change takes out of it. */
export async function planWithRemovals(
  change: LoadedChange,
  settings: Settings,
): Promise<{ plan: Plan; removals: RawFinding[] }> {
  const { plan, consulted } = await planFor(change, settings)
  const mayRemove =
    change.base &&
    [...change.files, ...change.outside].some(({ path, status }) => status !== 'modified' || consulted.has(path))
  if (!mayRemove || !wantsTools(settings) || !isFirstShard(settings)) return { plan, removals: [] }
  const { removedChecks } = await import('./removed-checks.js')
  return { plan, removals: await removedChecks(change, settings, plan, consulted, environments()) }
}
