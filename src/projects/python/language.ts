import { pythonCompile } from '../../tools/python/python-compile.js'
import { loadYamlFor } from '../documents.js'
import type { Language, Project } from '../language.js'
import { isRequirements } from './declarations.js'
import { installedFor } from './environment.js'
import { PRE_COMMIT } from './hooks.js'
import { install, installsFrom } from './install.js'
import { chooseFormatter, chooseLinter, type Setting } from './style.js'
import { chooseTests } from './tests.js'
import { isMarker, projects } from './workspaces.js'

const TOOL_CONFIG =
  /^(\.?ruff\.toml|\.flake8|\.?mypy\.ini|pyrightconfig\.json|\.?pytest\.(ini|toml)|tox\.ini|\.coveragerc|\.pre-commit-config\.yaml)$/
const SHARED = /^(pyproject\.toml|setup\.cfg|(uv|poetry|Pipfile)\.lock|uv\.toml|conftest\.py|\.python-version)$/

export const python: Language = {
  name: 'python',
  isMarker,
  extensions: ['.py', '.pyi'],
  prepare: (tree) => loadYamlFor(tree, PRE_COMMIT),
  projects,
  isShared: (name) => SHARED.test(name) || TOOL_CONFIG.test(name) || isRequirements(name),
  isToolConfig: (name) => TOOL_CONFIG.test(name),
  choose(project, context) {
    const settingOf = (one: Project): Setting => ({ project: one, context, installed: installedFor(one, context) })
    const setting = settingOf(project)
    const { python: interpreter } = setting.installed
    return {
      formatter: chooseFormatter(setting),
      linter: chooseLinter(setting),
      build: [
        { tool: pythonCompile, folder: project.path, program: interpreter ? [interpreter] : undefined, chosen: false },
      ],
      tests: chooseTests(setting, settingOf),
    }
  },
  install,
  installsFrom,
  litter: ['*.egg-info'],
  summary: {
    markers: '`pyproject.toml`, `requirements.txt`, `setup.py`',
    formatter: 'Black; `ruff format`',
    linter: 'Ruff; Flake8; mypy and Pyright where chosen',
    build: "Python's compile check",
    tests: 'pytest; unittest',
    install: 'uv, Poetry or pip, into an environment outside the tree',
  },
}
