import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { workTree } from '../../change/work-tree.js'
import { resolveRunConfig } from '../../gate/settings.js'
import { tryGit } from '../../system/git.js'
import { InputError, messageOf } from '../../types/input-error.js'
import { toolchainsOf } from '../init/toolchains.js'
import { nextSteps, WORKFLOW_PATH, workflowFor } from '../init/workflow.js'
import type { CommandResult, Invocation } from '../invocation.js'
import { pathsFromHere } from '../places.js'
import { messageOutcome } from '../report-outcome.js'

export async function run(invocation: Invocation): Promise<CommandResult> {
  const { given } = invocation
  const { root, folder: here } = await resolveRunConfig(given)
  // The workflow is for the whole repository, wherever in it the command is typed, unless a folder is named.
  const folder = given.values.working_directory === undefined ? '.' : here
  const shown = pathsFromHere(given)
  const file = join(root, WORKFLOW_PATH)
  const taken = [file, file.replace(/yml$/, 'yaml')].find(existsSync)
  if (taken) throw new InputError(`${shown(taken)} exists, and was left as it is. To start again, delete it.`)

  const toolchains = await toolchainsOf(await workTree(root), folder)
  const remoteHead = await tryGit(root, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD'])
  try {
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, workflowFor(toolchains, folder), { flag: 'wx' })
  } catch (error) {
    throw new InputError(`${WORKFLOW_PATH} cannot be written: ${messageOf(error)}`)
  }
  return messageOutcome(nextSteps(shown(file), toolchains, remoteHead?.replace(/^origin\//, '')), invocation)
}
