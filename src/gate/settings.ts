import { isAbsolute, resolve } from 'node:path'
import { mergeBase, workTreeHeads } from '../change/base.js'
import { type CheckedFolder, locate } from '../change/locate.js'
import { withhold } from '../system/environment.js'
import { isFolder } from '../system/files.js'
import type { Range } from '../types/change.js'
import type { Host } from '../types/host.js'
import { InputError } from '../types/input-error.js'
import type { RawSettings } from '../types/raw-settings.js'
import { FROM_ENVIRONMENT, type ReadSettings, readSettings, withDefaults } from '../types/read-settings.js'
import { hasClaude, type Settings } from '../types/settings.js'
import { type Config, configInCommit, configOnDisk } from './config-file.js'

export interface RunConfig extends CheckedFolder {
  settings: Settings
  source: RawSettings['source']
  range?: Range
  /** The commit whose rules govern this run, where the work tree's do not. */
  policy?: string
  /** With `policy`: the base's config file, which governs, and the change's. */
  configs?: { base: Config; head: Config }
  notes: string[]
}

function requestProblems({ source, values }: RawSettings): string[] {
  if (source !== 'request') return []
  const missing = ['working_directory', 'changed_files'].filter((name) => (values[name] ?? undefined) === undefined)
  const folder = values.working_directory
  return [
    ...missing.map((name) => `${name}: is required in a request.`),
    ...(typeof folder === 'string' && folder.trim() && !isAbsolute(folder)
      ? [`working_directory: must be an absolute path in a request, not ${JSON.stringify(folder)}.`]
      : []),
  ]
}

function environmentSettings(given: Partial<Settings>): Promise<ReadSettings> {
  const names = Object.entries(FROM_ENVIRONMENT).filter(([name]) => !(name in given))
  const values = Object.fromEntries(names.map(([name, variable]) => [name, process.env[variable]?.trim() || undefined]))
  // With no key the address is never used, so a bad one stops nothing.
  return readSettings(hasClaude({ ...values, ...given }) ? values : {}, 'input')
}

/** The config file that governs. A change cannot edit the base's, but it can repair it. */
async function governingConfig(
  root: string,
  policy: string | undefined,
  range: Range | undefined,
): Promise<Pick<RunConfig, 'configs' | 'notes'> & { config: Config }> {
  if (!policy) return { config: await configOnDisk(root), notes: [] }
  const [base, head] = await Promise.all([
    configInCommit(root, policy),
    range ? configInCommit(root, range.detached ?? 'HEAD') : configOnDisk(root),
  ])
  // A first config may bring its checks. Any other key could loosen the gate for the change that adds it.
  if (!base.path && head.path) {
    const { tasks = {}, setup = [] } = head.values
    return { config: { values: { tasks, setup }, problems: [] }, configs: { base, head }, notes: [] }
  }
  if (base.problems.length === 0 || head.problems.length > 0)
    return { config: base, configs: { base, head }, notes: [] }
  return {
    config: { values: {}, problems: [] },
    notes: [`The base's ${base.path} is invalid and this change repairs it, so default settings apply to this run.`],
  }
}

/** The settings of a run, from the front door, the config file and the defaults. Throws every problem at once. */
export async function resolveRunConfig(given: RawSettings, findRange?: Host['range']): Promise<RunConfig> {
  const own = await readSettings(given.values, given.source)
  const environment = await environmentSettings(own.values)
  const problems = [...(given.problems ?? []), ...requestProblems(given), ...own.problems, ...environment.problems]
  const { github_token, anthropic_api_key, anthropic_auth_token } = { ...environment.values, ...own.values }
  for (const secret of [github_token, anthropic_api_key, anthropic_auth_token]) withhold(secret)

  const cwd = given.cwd ?? process.cwd()
  const directory = resolve(cwd, own.values.working_directory ?? '.')
  if (!isFolder(directory)) problems.push(`working_directory: ${directory} is not an existing folder.`)
  if (!isFolder(directory) || (given.source === 'request' && !own.values.working_directory))
    throw new InputError(problems)

  let place = await locate(directory)
  const range = await findRange?.(place.root, own.values).catch((error) => {
    throw error instanceof InputError ? new InputError([...problems, ...error.problems]) : error
  })
  const localBase = (): Promise<string | undefined> =>
    mergeBase(place.root, own.values.base, { heads: workTreeHeads(place.gitFolder) })
  const policy = place.inGit ? (given.rulesFromBase ? await localBase() : range?.policy) : undefined
  const { config, configs, notes } = await governingConfig(place.root, policy, range)
  problems.push(...config.problems)
  if (problems.length > 0) throw new InputError(problems)

  if (config.values.working_directory && !own.values.working_directory && place.folder === '.')
    place = await locate(resolve(place.root, config.values.working_directory))
  const defaults = (await readSettings(given.defaults ?? {}, 'input')).values
  const settings = withDefaults(defaults, environment.values, config.values, own.values)
  if (settings.cache_dir) settings.cache_dir = resolve(own.values.cache_dir ? cwd : place.root, settings.cache_dir)
  return {
    ...place,
    settings,
    source: given.source,
    range,
    policy,
    configs,
    notes: [...notes, ...(range?.notes ?? [])],
  }
}
