// An environment of its own for a tool that the project's manifests do not hold, as pre-commit would make it.
import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { digest } from '../../system/hash.js'
import { binOf, COMPLETE, creation, markComplete, pipInstall, pythonOf } from './virtual-environment.js'

const FOLDER_PREFIX = 'python-tool-'

export interface ToolEnvironment {
  /** Absolute: where its programs are, once it is installed. */
  binFolder: string
  /** Empty when it is installed already. */
  commands: string[][]
}

export const isInToolEnvironment = (program: string): boolean =>
  basename(dirname(dirname(program))).startsWith(FOLDER_PREFIX)

/** Makes the running Python see the packages of the Python in its argument, after its own. */
const LINK_PACKAGES = `import subprocess, sys, sysconfig
ask = 'import site; print(ascii(site.getsitepackages()))'
folders = subprocess.check_output([sys.argv[1], '-c', ask], text=True).strip()
with open(sysconfig.get_path('purelib') + '/project.pth', 'w') as file:
    file.write('import site; list(map(site.addsitedir, %s))' % folders)`

/**
 * `environments` is `LanguageContext.environments`. Every repository that asks for the same packages shares it. With
 * `project`, a virtual environment, the tool can import what is installed there, and changes none of it.
 */
export function toolEnvironment(
  requirements: readonly string[],
  environments: string,
  project?: string,
): ToolEnvironment {
  const key = project ? digest(requirements, project) : digest(requirements)
  const folder = join(environments, `${FOLDER_PREFIX}${key.slice(0, 16)}`)
  const made = project
    ? [
        [pythonOf(project), '-m', 'venv', folder],
        [pythonOf(folder), '-c', LINK_PACKAGES, pythonOf(project)],
      ]
    : [creation(folder)]
  const commands = [...made, pipInstall(folder, requirements), markComplete(folder)]
  return { binFolder: binOf(folder), commands: existsSync(join(folder, COMPLETE)) ? [] : commands }
}
