// An environment of its own for a tool that the project's manifests do not hold, as pre-commit would make it.
import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { digest } from '../../system/hash.js'
import { binOf, COMPLETE, creation, markComplete, pipInstall } from './virtual-environment.js'

const FOLDER_PREFIX = 'python-tool-'

export interface ToolEnvironment {
  /** Absolute: where its programs are, once it is installed. */
  binFolder: string
  /** Empty when it is installed already. */
  commands: string[][]
}

export const isInToolEnvironment = (program: string): boolean =>
  basename(dirname(dirname(program))).startsWith(FOLDER_PREFIX)

/** `environments` is `LanguageContext.environments`. Every repository that asks for the same packages shares it. */
export function toolEnvironment(requirements: readonly string[], environments: string): ToolEnvironment {
  const folder = join(environments, `${FOLDER_PREFIX}${digest(requirements).slice(0, 16)}`)
  const commands = [creation(folder), pipInstall(folder, requirements), markComplete(folder)]
  return { binFolder: binOf(folder), commands: existsSync(join(folder, COMPLETE)) ? [] : commands }
}
