// Whether a project chose a tool: by a config in its folder or above, a requirement, or a pre-commit hook.
import { upwardFrom, within } from '../../types/paths.js'
import { valueAt } from '../documents.js'
import type { Project, Tree } from '../language.js'
import { iniSection, pyproject, requirementsIn, tomlAt } from './declarations.js'
import { type Hook, hookFor } from './hooks.js'

type Test = (tree: Tree, folder: string) => unknown

const hasFile = (tree: Tree, folder: string, ...names: string[]): boolean =>
  names.some((name) => tree.has(within(folder, name)))

const ruffConfig: Test = (tree, folder) =>
  tomlAt(tree, within(folder, '.ruff.toml')) ??
  tomlAt(tree, within(folder, 'ruff.toml')) ??
  pyproject(tree, folder, 'tool', 'ruff')

const TASK_FILES = ['tox.ini', 'noxfile.py', 'Makefile', 'justfile', 'pyproject.toml']

const CONFIGS = {
  black: (tree, folder) => pyproject(tree, folder, 'tool', 'black'),
  ruff: (tree, folder) => ruffConfig(tree, folder) ?? hasFile(tree, folder, 'ruff.toml', '.ruff.toml'),
  'ruff-format': (tree, folder) =>
    valueAt(ruffConfig(tree, folder), 'format') ??
    TASK_FILES.some((name) => /\bruff["', ]+format\b/.test(tree.text(within(folder, name)) ?? '')),
  flake8: (tree, folder) => iniSection(tree, folder, 'flake8'),
  mypy: (tree, folder) => pyproject(tree, folder, 'tool', 'mypy') ?? iniSection(tree, folder, 'mypy'),
  pyright: (tree, folder) => pyproject(tree, folder, 'tool', 'pyright') ?? hasFile(tree, folder, 'pyrightconfig.json'),
  pytest: (tree, folder) =>
    pyproject(tree, folder, 'tool', 'pytest') ??
    iniSection(tree, folder, 'pytest', 'tool:pytest') ??
    hasFile(tree, folder, 'pytest.ini', 'pytest.toml', 'conftest.py', 'tests/conftest.py'),
  yapf: (tree, folder) => pyproject(tree, folder, 'tool', 'yapf') ?? hasFile(tree, folder, '.style.yapf'),
  autopep8: (tree, folder) => pyproject(tree, folder, 'tool', 'autopep8'),
} satisfies Record<string, Test>
export type ToolName = keyof typeof CONFIGS

const HOOK_IDS: Partial<Record<ToolName, string[]>> = {
  black: ['black', 'black-jupyter'],
  ruff: ['ruff', 'ruff-check'],
}

export const configFolder = (tree: Tree, from: string, name: ToolName): string | undefined =>
  upwardFrom(from).find((folder) => CONFIGS[name](tree, folder))

export interface Chosen {
  /** The folder of its nearest config. */
  config?: string
  hook?: Hook
}

export function chosenBy({ path, workspace }: Project, tree: Tree, name: ToolName): Chosen | undefined {
  const config = configFolder(tree, path, name)
  const hook = hookFor(tree, path, HOOK_IDS[name] ?? [name])
  const required = [path, workspace].some((folder) => requirementsIn(tree, folder).has(name))
  return config !== undefined || hook || required ? { config, hook } : undefined
}
