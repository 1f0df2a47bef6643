import type { Language } from '../language.js'
import { installFor } from './command-install.js'
import { environment } from './environment.js'
import { install, installsFrom } from './install.js'
import { isRequirements, requirementsIn } from './requirements.js'
import { isMarker, projects } from './workspaces.js'

const SHARED =
  /^(pyproject\.toml|setup\.cfg|tox\.(ini|toml)|(uv|poetry|pdm|Pipfile)\.lock|uv\.toml|conftest\.py|\.coveragerc|\.python-version)$/

export const python: Language = {
  name: 'python',
  ecosystem: 'python',
  isMarker,
  extensions: ['.py', '.pyi'],
  projects,
  isShared: (name) => SHARED.test(name) || isRequirements(name),
  dependsOn: ({ path, workspace }, name, tree) =>
    [path, workspace].some((folder) => requirementsIn(tree, folder).has(name)),
  environment,
  install,
  installFor,
  installsFrom,
  artifacts: ['*.egg-info'],
  summary: {
    markers: '`pyproject.toml`, `requirements.txt`, `setup.py`',
    install: 'uv, Poetry, PDM or pip, into an environment outside the tree',
  },
}
