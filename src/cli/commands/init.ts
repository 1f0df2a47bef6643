import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { workTree } from '../../change/work-tree.js'
import { CONFIG_PATHS } from '../../gate/config-file.js'
import { resolveRunConfig } from '../../gate/settings.js'
import { treeOf } from '../../projects/tree.js'
import { tryGit } from '../../system/git.js'
import { InputError, messageOf } from '../../types/input-error.js'
import { adopt } from '../init/adopt.js'
import { summaryOf } from '../init/summary.js'
import { WORKFLOW_PATH } from '../init/workflow.js'
import type { CommandResult, Invocation } from '../invocation.js'
import { pathsFromHere } from '../places.js'
import { messageOutcome } from '../report-outcome.js'

function create(root: string, path: string, text: string): void {
  try {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text, { flag: 'wx' })
  } catch (error) {
    throw new InputError(`${path} cannot be written: ${messageOf(error)}`)
  }
}

export async function run(invocation: Invocation): Promise<CommandResult> {
  const { given } = invocation
  const { root, folder: here, settings } = await resolveRunConfig(given)
  // The workflow is for the whole repository, wherever in it the command is typed, unless a folder is named.
  const folder = given.values.working_directory === undefined ? '.' : here
  const shown = (path: string): string => pathsFromHere(given)(join(root, path))
  const exists = (path: string): boolean => existsSync(join(root, path))
  const taken = [WORKFLOW_PATH, WORKFLOW_PATH.replace(/yml$/, 'yaml')].find(exists)
  if (taken) throw new InputError(`${shown(taken)} exists, and was left as it is. To start again, delete it.`)

  const adoption = await adopt(treeOf(root, await (await workTree(root)).paths()), settings, folder)
  const [usualConfig = ''] = CONFIG_PATHS
  const oldConfig = CONFIG_PATHS.find(exists)
  create(root, WORKFLOW_PATH, adoption.workflow)
  if (adoption.config && !oldConfig) create(root, usualConfig, adoption.config)

  const remoteHead = await tryGit(root, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD'])
  const written = {
    workflow: shown(WORKFLOW_PATH),
    config: { path: shown(oldConfig ?? usualConfig), existed: oldConfig !== undefined },
    branch: remoteHead?.replace(/^origin\//, ''),
  }
  return messageOutcome(summaryOf(adoption, written), invocation)
}
