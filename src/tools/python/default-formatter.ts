import { nearestConfig } from '../../projects/config-files.js'
import type { ProjectContext } from '../../projects/language.js'

const WITHOUT_A_ROW = ['pyproject.toml#tool.yapf', '.style.yapf', 'pyproject.toml#tool.autopep8']

/** Whether this program may format a project that chose no formatter with a row: any other style would contradict its own. */
export const mayFormat = (program: string, { tree, project, dependsOn, environment }: ProjectContext): boolean =>
  !!environment().find(program) &&
  !nearestConfig(tree, project.path, WITHOUT_A_ROW) &&
  !['yapf', 'autopep8'].some(dependsOn)
