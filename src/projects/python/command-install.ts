// What a shell line needs beside the project's own install: a program that only tox, nox or an optional list names.
import { programIn } from '../../system/programs.js'
import { nameOf } from '../../types/paths.js'
import type { Task } from '../../types/task.js'
import type { LanguageContext, Project } from '../language.js'
import { packageName } from './declarations.js'
import { virtualEnvironmentOf } from './environment.js'
import { requirementsIn } from './requirements.js'
import { toolEnvironment } from './tool-environment.js'
import { comesWithProject, listedRequirements } from './tool-requirements.js'
import { binOf, distributionsIn } from './virtual-environment.js'

/** The packages that may hold a command's program, likeliest first: `sphinx-build` comes with `sphinx`. */
function packagesOf([program = '', flag, module = '']: readonly string[]): string[] {
  const name = packageName(/^python[\d.]*$/.test(nameOf(program)) && flag === '-m' ? module : program)
  return [name, name.replace(/-.*/, '')]
}

export function installFor(
  calls: readonly (readonly string[])[],
  project: Project,
  context: LanguageContext,
): Task['ownInstall'] {
  const { tree, environments } = context
  const venv = virtualEnvironmentOf(project, context)
  const isDeclared = (name: string): boolean =>
    [project.path, project.workspace].some((folder) => requirementsIn(tree, folder).has(name))
  const isInstalled = (name: string): boolean =>
    !!venv &&
    (!!programIn([binOf(venv)], name) ||
      distributionsIn(venv).some((one) => packageName(one.split('-')[0] ?? '') === name))
  const lacking = calls
    .flatMap((call) => packagesOf(call).find(isDeclared) ?? [])
    .filter((name) => !isInstalled(name) && !comesWithProject(name, project, context, venv))
  const requirements = [...new Set(lacking.flatMap((name) => listedRequirements(name, project, tree) ?? []))]
  return requirements.length > 0 ? toolEnvironment(requirements, environments, venv) : undefined
}
