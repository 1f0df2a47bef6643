import { execFileSync } from 'node:child_process'
import { expect } from 'vitest'
import { gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { makeEnvironment, manifest } from './fixtures.js'

const TESTS = lines(
  'import shop, unittest',
  'class T(unittest.TestCase):',
  '    def test_old(self): self.fail()',
  '    def test_one(self): self.assertEqual(shop.ONE, 1)',
)

for (const [runner, config] of [
  ['pytest', ['[tool.pytest.ini_options]']],
  ['unittest', []],
] as const)
  testWith('uv', 'pytest')(`with an editable install, ${runner} runs the base's code on the base`, async () => {
    const built = manifest('[build-system]', 'requires = ["uv_build"]', 'build-backend = "uv_build"', ...config)
    const base = { ...built, '.gitignore': '.venv\n', 'src/shop/__init__.py': 'ONE = 1\n', 'tests/test_a.py': TESTS }
    const repo = makeRepo(base, { 'src/shop/__init__.py': 'ONE = 2\n' })
    makeEnvironment(repo.dir)
    execFileSync('uv', ['pip', 'install', '--offline', '--python', '.venv', '-e', '.'], {
      cwd: repo.dir,
      stdio: 'pipe',
    })
    const { findings, checks } = await gate(repo.dir, { checks: 'tests', baseline: 'all', max_retries: 0 })
    expect(checks.tests.command).toContain(runner)
    expect(findings.map(({ line, origin }) => `${line} ${origin}`).sort()).toEqual(['3 existing', '4 new'])
  })
