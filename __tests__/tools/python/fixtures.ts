import { execFileSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { python } from '../../../src/projects/python/language.js'
import type { TaskDraft, Tool } from '../../../src/tools/tool.js'
import { planned } from '../../support/choices.js'
import { gate } from '../../support/gate.js'
import { type Files, lines, makeRepo, tempFolder } from '../../support/repo.js'
import { taskFor } from '../../support/start-tool.js'
import { TOOLCHAINS } from '../../support/toolchains.js'

export const plan = (files: Record<string, string>) => planned(python, { 'a.py': '', ...files })
export const manifest = (...more: string[]) => ({
  'pyproject.toml': lines('[project]', 'name = "shop"', 'version = "1"', ...more),
})
export const run = (base: Files, change: Files, settings: object) => gate(makeRepo(base, change).dir, { ...settings })

const firstTime = (mark: string) =>
  `not os.path.exists(${JSON.stringify(mark)}) and not os.mkdir(${JSON.stringify(mark)})`
export const flakyCases = () =>
  lines(
    'import os, unittest',
    'class TestSums(unittest.TestCase):',
    `    def test_a_wobbles(self): self.assertFalse(${firstTime(join(tempFolder(), 'a'))})`,
    '    def test_b_passes(self): pass',
  )
export const pytestConfig = manifest('[tool.pytest.ini_options]', 'addopts = "-x"')
export const makeEnvironment = (dir: string, ...flags: string[]) =>
  execFileSync('python3', ['-m', 'venv', '--without-pip', ...flags, join(dir, '.venv')])

export const task = (tool: Tool, files: Record<string, string>, command?: string, more?: Partial<TaskDraft>) =>
  taskFor(python, tool, { ...manifest(), ...files }, command, more)

/** As `task`, with the environment of `.ci/toolchains/python.sh` as the project's own. */
export function taskWithTools(tool: Tool, files: Record<string, string>, command?: string) {
  const dir = tempFolder({ ...manifest(), ...files })
  symlinkSync(join(TOOLCHAINS, 'python'), join(dir, '.venv'))
  return taskFor(python, tool, { ...manifest(), ...files }, command, {}, dir)
}

export const fromHook = (id: string, more: Partial<TaskDraft['hook']> = {}): Partial<TaskDraft> => ({
  declaredBy: { source: 'hook', place: id },
  hook: {
    id,
    repo: 'https://example.com/hooks',
    hasArgs: false,
    passFilenames: true,
    additionalDependencies: [],
    ...more,
  },
})

export const notebook = (...cells: string[][]) =>
  `${JSON.stringify(
    {
      cells: cells.map((source) => ({ cell_type: 'code', execution_count: null, metadata: {}, outputs: [], source })),
      metadata: { language_info: { name: 'python' } },
      nbformat: 4,
      nbformat_minor: 4,
    },
    null,
    1,
  )}\n`
