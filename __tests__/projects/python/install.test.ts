import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { python } from '../../../src/projects/python/language.js'
import { planned, tools } from '../../support/choices.js'
import { gate } from '../../support/gate.js'
import { lines, makeRepo, tempFolder } from '../../support/repo.js'
import { TOOLCHAINS, testWith } from '../../support/toolchains.js'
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
  pdm: manifest(
    'requires-python = ">=3.9"',
    '[dependency-groups]',
    `test = ["local @ file:///\${PROJECT_ROOT}/${WHEEL}"]`,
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
  testWith(manager === 'pdm' ? 'python/bin/pdm' : manager)(`${manager} installs outside the tree`, async () => {
    vi.stubEnv('PATH', [process.env.PATH, join(TOOLCHAINS, 'python/bin')].join(delimiter))
    onTestFinished(() => void vi.unstubAllEnvs())
    const repo = makeRepo({
      ...files,
      '.gitignore': '*.egg-info\n',
      'test_a.py': lines('import local, unittest', 'class T(unittest.TestCase):', '    def test_a(self): pass'),
    })
    execFileSync('python3', ['-m', 'zipfile', '-c', join(repo.dir, WHEEL), 'local.py', 'local-1.dist-info'], {
      cwd: tempFolder(wheelFiles),
    })
    const env = { ...process.env, POETRY_VIRTUALENVS_CREATE: 'false', PDM_USE_VENV: 'false', PDM_CHECK_UPDATE: 'false' }
    if (manager !== 'python3') execFileSync(manager, ['lock'], { cwd: repo.dir, env, stdio: 'pipe' })
    repo.commit({})
    const { tests } = (await gate(repo.dir, { checks: 'tests', install: true })).checks
    expect([tests.status, repo.status(), existsSync(join(repo.dir, '.venv'))]).toEqual(['pass', '', false])
  })

testWith('python3')("a task's program that only tox names is installed, and sees the project's packages", async () => {
  const checker = {
    'checker.py': lines('import local', 'def main(): raise SystemExit("a.py:1: seen beside " + local.__name__)'),
    'checker-1.dist-info/METADATA': lines('Metadata-Version: 2.1', 'Name: checker', 'Version: 1'),
    'checker-1.dist-info/WHEEL': wheelFiles['local-1.dist-info/WHEEL'],
    'checker-1.dist-info/RECORD': '',
    'checker-1.dist-info/entry_points.txt': lines('[console_scripts]', 'checker-run = checker:main'),
  }
  const wheels = tempFolder({})
  for (const [name, files] of Object.entries({ local: wheelFiles, checker })) {
    const wheel = join(wheels, `${name}-1-py3-none-any.whl`)
    execFileSync('python3', ['-m', 'zipfile', '-c', wheel, `${name}.py`, `${name}-1.dist-info`], {
      cwd: tempFolder(files),
    })
  }
  const index = ['--no-index', `--find-links ${wheels}`]
  const base = {
    'requirements.txt': lines(...index, 'local'),
    'tox.ini': lines('[testenv:style]', 'deps =', ...[...index, 'checker'].map((line) => `  ${line}`)),
    '.github/vetgate.yml': 'tasks: { style: { run: checker-run } }\n',
  }
  const repo = makeRepo(base, { 'a.py': 'x = 1\n' })
  const { findings } = await gate(repo.dir, { checks: 'linter', skip_tools: 'ruff', install: true })
  expect(findings).toMatchObject([{ task: 'style', path: 'a.py', message: 'seen beside local', blocking: true }])
})

testWith('python3')("when a task's program cannot be installed, one message names both", async () => {
  const base = {
    'requirements.txt': '',
    'tox.ini': lines('[testenv:style]', 'deps =', '  --no-index', '  checker'),
    '.github/vetgate.yml': 'tasks: { style: { run: checker --strict } }\n',
  }
  const repo = makeRepo(base, { 'a.txt': 'a\n' })
  const { findings } = await gate(repo.dir, { checks: 'linter', install: true })
  expect(findings.map(({ message }) => message)).toEqual([
    expect.stringMatching(
      /^`checker --strict` needs checker, which is not installed\. Install that, or correct tasks\.style\.run\. .*Could not find a version/,
    ),
  ])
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

const pipArguments = async (files: Record<string, string>) =>
  (await plan(files))
    .install()
    ?.commands.filter((words) => words.includes('pip'))
    .map((words) => words.slice(6).join(' '))

test.each([
  [
    manifest(
      '[dependency-groups]',
      'dev = [{include-group = "unit"}]',
      'unit = ["a", {include-group = "dev"}]',
      'docs = ["b"]',
    ),
    ['a'],
  ],
  [manifest('[project.optional-dependencies]', 'test = ["Shop[cli]"]', 'cli = ["a>1"]', 'gpu = ["b"]'), ['a>1']],
  [manifest('[tool.pdm.dev-dependencies]', 'test = ["a"]'), ['a']],
  [
    {
      'pyproject.toml': lines(
        '[tool.poetry.group.test.dependencies]',
        'a = "^0.3.1"',
        'b = {version = "~1.2.3", extras = ["x"]}',
        'c = "2.0"',
      ),
    },
    ['a>=0.3.1,<0.4 b[x]>=1.2.3,<1.3 c==2.0'],
  ],
  [{ Pipfile: lines('[packages]', 'a = "*"'), 'Pipfile.lock': '{"default": {"a": {"version": "==1"}}}' }, ['a a==1']],
  [{ 'setup.py': 'setup(install_requires=["a"], extras_require={"tests": ["b[x]"], "docs": ["c"]})' }, ['-e .[tests]']],
  [
    {
      ...manifest('[project.optional-dependencies]', 'unit = ["a"]'),
      'tox.ini': lines(
        '[tox]',
        'envlist = py3-{v1,v2,main}',
        '[testenv]',
        'extras = unit',
        'deps =',
        '  v1: b<2',
        '  v2: b>=2',
      ),
    },
    ['a b>=2'],
  ],
  [
    { 'requirements.txt': 'a==1 \\\n  --hash=sha256:00\n', 'requirements-dev.txt': 'b\n' },
    ['-r requirements.txt', '-r requirements-dev.txt'],
  ],
])('%j is installed with %j', async (files, expected) => {
  expect(await pipArguments(files)).toEqual(expected)
})

test('a package that a compiled file pins for another is not a choice', async () => {
  const compiled = lines('flake8==7', '    # via pep8-naming', 'pyright==1', '    # via', '    #   -r requirements.in')
  expect(tools((await plan({ 'requirements.txt': compiled })).choose().linter).join()).toMatch(/^(?!.*flake8).*pyright/)
})

testWith('uv')('a lockfile that the change puts out of step blocks, and one that was so before does not', async () => {
  const project = (version: string) => ({
    'pyproject.toml': lines('[project]', 'name = "shop"', `version = "${version}"`, 'requires-python = ">=3.9"'),
  })
  const lock = lines(
    'version = 1',
    'requires-python = ">=3.9"',
    '[[package]]',
    'name = "shop"',
    'version = "1"',
    'source = { virtual = "." }',
  )
  const statusOf = async (base: string, change: object) =>
    (
      await gate(makeRepo({ ...project(base), 'uv.lock': lock }, { 'a.py': '', ...change }).dir, {
        checks: 'build',
        install: true,
      })
    ).status
  expect([await statusOf('1', project('2')), await statusOf('2', {})]).toEqual(['fail', 'pass'])
})
