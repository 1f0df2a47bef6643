import type { Language } from '../language.js'
import { isRequirements, requirementsIn } from './declarations.js'
import { environment } from './environment.js'
import { install, installsFrom } from './install.js'
import { isMarker, projects } from './workspaces.js'

const SHARED =
  /^(pyproject\.toml|setup\.cfg|tox\.ini|(uv|poetry|Pipfile)\.lock|uv\.toml|conftest\.py|\.coveragerc|\.python-version)$/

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
  installsFrom,
  artifacts: ['*.egg-info'],
  summary: {
    markers: '`pyproject.toml`, `requirements.txt`, `setup.py`',
    install: 'uv, Poetry or pip, into an environment outside the tree',
  },
}
