import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { python } from '../../../src/projects/python/language.js'
import { planned } from '../../support/choices.js'
import { gate } from '../../support/gate.js'
import { lines, makeRepo, tempFolder } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { manifest, plan } from '../../tools/python/fixtures.js'

const WHEEL = 'local-1-py3-none-any.whl'
const wheelFiles = {
  'local.py': '',
  'local-1.dist-info/METADATA': lines('Metadata-Version: 2.1', 'Name: local', 'Version: 1'),
  'local-1.dist-info/WHEEL': lines('Wheel-Version: 1.0', 'Root-Is-Purelib: true', 'Tag: py3-none-any'),
  'local-1.dist-info/RECORD': '',
}
const MANAGERS = {
  python3: { 'requirements.txt': `./${WHEEL}\n` },
  uv: manifest(
    'requires-python = ">=3.9"',
    'dependencies = ["local"]',
    '[tool.uv.sources]',
    `local = { path = "${WHEEL}" }`,
  ),
  poetry: {
    'pyproject.toml': lines(
      '[tool.poetry]',
      'package-mode = false',
      '[tool.poetry.dependencies]',
      `local = { path = "${WHEEL}" }`,
    ),
  },
}

for (const [manager, files] of Object.entries(MANAGERS))
  testWith(manager)(`${manager} installs outside the tree`, async () => {
    const repo = makeRepo({
      ...files,
      'test_a.py': lines('import local, unittest', 'class T(unittest.TestCase):', '    def test_a(self): pass'),
    })
    execFileSync('python3', ['-m', 'zipfile', '-c', join(repo.dir, WHEEL), 'local.py', 'local-1.dist-info'], {
      cwd: tempFolder(wheelFiles),
    })
    const env = { ...process.env, POETRY_VIRTUALENVS_CREATE: 'false' }
    if (manager !== 'python3') execFileSync(manager, ['lock'], { cwd: repo.dir, env, stdio: 'pipe' })
    repo.commit({})
    const { tests } = (await gate(repo.dir, { checks: 'tests', install: true })).checks
    expect([tests.status, repo.status(), existsSync(join(repo.dir, '.venv'))]).toEqual(['pass', '', false])
  })

test("a project that pins pytest is kept apart from the machine's packages", async () => {
  const creation = async (text: string) =>
    (await plan({ ...manifest(), 'requirements/tests.txt': text })).install()?.commands[0]
  expect(await creation('pytest\n')).toContain('--system-site-packages')
  expect(await creation('pytest==8.2.1\n')).not.toContain('--system-site-packages')
})

test.each([
  ['maturin', {}, true],
  ['setuptools', { 'shop/__init__.py': 'from importlib.metadata import version\n' }, true],
  ['setuptools', {}, false],
])('a package built by %s with %j and no requirements is installed: %s', async (backend, files, installed) => {
  const { install } = await plan({ ...manifest('[build-system]', `requires = ["${backend}"]`), ...files })
  expect(install()?.commands[1]?.includes('-e') ?? false).toBe(installed)
})

testWith('python3')('a compiled package is installed again when its native sources change', async () => {
  const root = tempFolder()
  const installWith = async (source: string) =>
    (
      await planned(python, { ...manifest('[build-system]', 'requires = ["maturin"]'), 'src/lib.rs': source }, root)
    ).install()
  const [, ...finish] = (await installWith('one'))?.commands.at(-1) ?? []
  mkdirSync(dirname(finish[2]), { recursive: true })
  execFileSync('python3', finish)
  expect([await installWith('one'), (await installWith('two'))?.folder]).toEqual([undefined, '.'])
})

test('a project with no requirements installs nothing', async () => {
  expect((await plan(manifest())).install()).toBeUndefined()
})
