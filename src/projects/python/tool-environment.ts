// An environment of its own for a tool that the project's manifests do not hold, as pre-commit would make it.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { digest } from '../../system/hash.js'
import { binOf, COMPLETE, creation, markComplete, pipInstall } from './virtual-environment.js'

export interface ToolEnvironment {
  /** Absolute: where its programs are, once it is installed. */
  binFolder: string
  /** Empty when it is installed already. */
  commands: string[][]
}

/** `environments` is `LanguageContext.environments`. Every repository that asks for the same packages shares it. */
export function toolEnvironment(requirements: readonly string[], environments: string): ToolEnvironment {
  const folder = join(environments, `python-tool-${digest(requirements).slice(0, 16)}`)
  const commands = [creation(folder), pipInstall(folder, requirements), markComplete(folder)]
  return { binFolder: binOf(folder), commands: existsSync(join(folder, COMPLETE)) ? [] : commands }
}
