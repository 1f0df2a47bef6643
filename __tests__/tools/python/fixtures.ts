import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { python } from '../../../src/projects/python/language.js'
import { planned } from '../../support/choices.js'
import { gate } from '../../support/gate.js'
import { type Files, lines, makeRepo, tempFolder } from '../../support/repo.js'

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
