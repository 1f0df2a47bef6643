import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, truncateSync } from 'node:fs'
import { dirname, join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { python } from '../../src/projects/python/language.js'
import { argumentsOf, planned, steps, taken, tools } from '../support/choices.js'
import { seeded } from '../support/fuzz.js'
import { blockers, gate } from '../support/gate.js'
import { type Files, lines, makeRepo, tempFolder } from '../support/repo.js'
import { testWith } from '../support/toolchains.js'

const plan = (files: Record<string, string>) => planned(python, { 'a.py': '', ...files })
const manifest = (...more: string[]) => ({
  'pyproject.toml': lines('[project]', 'name = "shop"', 'version = "1"', ...more),
})
const run = (base: Files, change: Files, settings: object) => gate(makeRepo(base, change).dir, { ...settings })

describe('choosing', () => {
  test.each([
    { 'requirements-dev.txt': 'Flake8==7  # style\n' },
    { 'setup.cfg': lines('[metadata]', '[flake8]') },
    { 'setup.py': 'setup(extras_require={"dev": ["flake8>=7"]})' },
    { ...manifest(), 'tox.ini': lines('[testenv]', 'deps =', '    lint: flake8') },
    manifest('[dependency-groups]', 'dev = ["flake8"]'),
    manifest('[tool.poetry.group.dev.dependencies]', 'flake8 = "*"'),
  ])('flake8 is chosen by %j', async (files) => {
    expect(steps((await plan(files)).choose().linter)).toMatchObject([{ tool: { name: 'flake8' }, chosen: true }])
  })

  test("a pre-commit hook's arguments and excludes hold", async () => {
    const hooks = lines(
      'exclude: |',
      '  (?x)^(',
      '    made/ # by a tool',
      '  )',
      'repos:',
      '- hooks:',
      '  - {id: black, args: [-l, 100]}',
    )
    const { formatter } = (await plan({ ...manifest(), '.pre-commit-config.yaml': hooks })).choose()
    expect(argumentsOf(formatter)[0]).toMatch(/^--check -l 100 /)
    expect(taken(formatter, 'a.py', 'made/a.py', 'a.json')).toEqual(['a.py'])
  })

  test("a uv workspace's members have a graph, and the root's tools and tests", async () => {
    const { projects, choose } = await plan({
      ...manifest('[tool.uv.workspace]', 'members = ["libs/*"]', '[tool.ruff.format]', '[tool.pytest.ini_options]'),
      'libs/a/pyproject.toml': lines('[project]', 'name = "Lib_A"'),
      'libs/b/pyproject.toml': lines('[project]', 'name = "b"', 'dependencies = ["lib-a>=1"]'),
      'docs/requirements.txt': 'sphinx\n',
    })
    expect(projects.map(({ path, dependsOn }) => [path, ...dependsOn])).toEqual([
      ['.'],
      ['libs/a'],
      ['libs/b', 'libs/a'],
    ])
    const { formatter, tests } = choose('libs/a')
    expect([tools(formatter), tools(tests)]).toEqual([['ruff format in .'], ['pytest in .']])
  })

  test('no manifest makes choosing throw', async () => {
    const part = fc.constantFrom(
      '[tool.black]',
      '[tool.uv.workspace]',
      'members = [""]',
      'exclude = 1',
      '[flake8]',
      'exclude = [,!',
      'repos: [{hooks: [{id: ruff, files: "("}]}]',
      'deps =',
    )
    const text = fc.array(fc.oneof(part, fc.string()), { maxLength: 4 }).map((parts) => parts.join('\n'))
    await fc.assert(
      fc.asyncProperty(text, text, text, async (toml, ini, yaml) => {
        const files = {
          'pyproject.toml': toml,
          'tox.ini': ini,
          '.pre-commit-config.yaml': yaml,
          'b/Pipfile': toml,
          'a.py': '',
        }
        expect(tools((await planned(python, files, '/absent')).choose().build)).toHaveLength(1)
      }),
      seeded(),
    )
  })
})

testWith('black')("a damaged cache of Black's own does not stop it", async () => {
  const cache = tempFolder()
  vi.stubEnv('BLACK_CACHE_DIR', cache)
  onTestFinished(() => void vi.unstubAllEnvs())
  // The first run makes the folder, and the second stores the grammar in it.
  for (const name of ['a.py', 'b.py']) execFileSync('black', ['-q', join(makeRepo({ [name]: 'A = 1\n' }).dir, name)])
  const pickles = readdirSync(cache, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.pickle'))
  expect(pickles).not.toEqual([])
  for (const name of pickles) truncateSync(join(cache, name), 7)
  const report = await run(manifest('[tool.black]'), { 'a.py': lines('A = 1', 'B=2') }, { checks: 'formatter' })
  expect(blockers(report)).toEqual(['formatter a.py:2'])
})

testWith('black')("black's excludes hold for changed files", async () => {
  const config = manifest(
    '[tool.black]',
    "extend-exclude = '''",
    '( made/ # by a tool',
    ')',
    "'''",
    'force-exclude = "a b"',
  )
  const change = {
    'a.py': lines('A = 1', 'B=2'),
    'bad.py': lines('A = 1', 'def ('),
    'made/a.py': 'B=2\n',
    'a b.py': 'B=2\n',
    'build/a.py': 'B=2\n',
  }
  expect(blockers(await run(config, change, { checks: 'formatter' }))).toEqual([
    'formatter a.py:2',
    'formatter bad.py:2',
  ])
})

testWith('ruff')('ruff formats and lints, and leaves the tree alone though its config says to fix', async () => {
  const config = manifest(
    '[tool.ruff]',
    'fix = true',
    'exclude = ["made"]',
    'lint.select = ["F"]',
    '[tool.ruff.format]',
  )
  const repo = makeRepo(config, {
    'a.py': lines('import os', '', 'B=2'),
    'bad.py': lines('', 'A = = 1'),
    'made/a.py': 'import  os\n',
  })
  const found = new Set(blockers(await gate(repo.dir, { checks: 'formatter,linter' })))
  expect([...found].sort()).toEqual(['formatter a.py:3', 'formatter bad.py:2', 'linter a.py:1', 'linter bad.py:2'])
  expect(repo.git('status', '--porcelain', '--ignored')).toBe('')
})

testWith('flake8')("flake8's excluded folders hold", async () => {
  const config = { ...manifest(), '.flake8': lines('[flake8]', 'exclude =', '    made,') }
  const change = { 'a.py': 'import os\n', 'made/a.py': 'import os\n' }
  expect(blockers(await run(config, change, { checks: 'linter' }))).toEqual(['linter a.py:1'])
})

for (const checker of ['mypy', 'pyright'])
  testWith(checker)(`${checker} blocks on a new error in an untouched file, and not on an old one`, async () => {
    const base = {
      ...manifest(`[tool.${checker}]`),
      'a.py': 'ONE = 1\n',
      'b.py': lines('from a import ONE', '', 'OLD: int = ""', 'TWO: int = ONE'),
    }
    expect(blockers(await run(base, { 'a.py': 'ONE = "1"\n' }, { checks: 'linter' }))).toEqual(['linter b.py:4'])
  })

testWith('mypy')("a new top-level module does not make mypy's old errors new", async () => {
  const base = { ...manifest('[tool.mypy]'), 'b.py': 'OLD: int = ""\n' }
  expect((await run(base, { 'a.py': 'ONE = 1\n' }, { checks: 'linter' })).status).toBe('pass')
})

testWith('mypy')('mypy is incomplete behind an old syntax error', async () => {
  const base = { ...manifest('[tool.mypy]'), 'b.py': 'def (\n' }
  const { linter } = (await run(base, { 'a.py': 'ONE: int = ""\n' }, { checks: 'linter' })).checks
  expect(linter).toMatchObject({ incomplete: true, reason: expect.stringContaining('old problem in b.py:1') })
})

testWith('python3')('the compile check finds every file that does not compile, but no sample', async () => {
  const change = {
    "é's.py": lines('', 'return 1'),
    'b.py': lines('if A:', 'pass'),
    'tests/fixtures/c.py': 'print 1\n',
    'struct.py': 'exit(0)\n',
  }
  const repo = makeRepo(manifest(), change)
  expect(blockers(await gate(repo.dir, { checks: 'build', max_retries: 0 }))).toEqual([
    'build b.py:2',
    "build é's.py:2",
  ])
  expect(repo.status()).toBe('')
})

describe('tests', () => {
  const firstTime = (mark: string) =>
    `not os.path.exists(${JSON.stringify(mark)}) and not os.mkdir(${JSON.stringify(mark)})`
  const cases = () =>
    lines(
      'import os, unittest',
      'class TestSums(unittest.TestCase):',
      `    def test_a_wobbles(self): self.assertFalse(${firstTime(join(tempFolder(), 'a'))})`,
      `    def test_b_runs_once(self): self.assertTrue(${firstTime(join(tempFolder(), 'b'))})`,
    )
  const pytestConfig = manifest('[tool.pytest.ini_options]', 'addopts = "-x"')
  const makeEnvironment = (dir: string, ...flags: string[]) =>
    execFileSync('python3', ['-m', 'venv', '--without-pip', ...flags, join(dir, '.venv')])

  testWith('pytest')('pytest retries only what failed, and runs what -x would have left out', async () => {
    const repo = makeRepo(pytestConfig, { 'tests/test_a.py': cases() })
    const { tests } = (await gate(repo.dir, { checks: 'tests' })).checks
    expect(tests).toMatchObject({ status: 'pass', flaky: ['tests/test_a.py::TestSums::test_a_wobbles'] })
    expect(repo.git('status', '--porcelain', '--ignored')).toBe('')
  })

  testWith('python3')("unittest runs in the project's environment, and retries only what failed", async () => {
    const failing = lines(
      'import sys, unittest',
      'class T(unittest.TestCase):',
      '    def test_env(self):',
      '        self.assertNotIn(".venv", sys.prefix)',
    )
    const repo = makeRepo({ ...manifest(), '.gitignore': '.venv\n' }, { 'tests/test_a.py': cases() })
    makeEnvironment(repo.dir)
    const { tests } = (await gate(repo.dir, { checks: 'tests' })).checks
    expect(tests).toMatchObject({ status: 'pass', flaky: ['test_a.TestSums.test_a_wobbles'] })
    repo.commit({ 'tests/test_a.py': failing })
    expect(blockers(await gate(repo.dir, { checks: 'tests', max_retries: 0 }))).toEqual(['tests tests/test_a.py:4'])
  })

  for (const flags of [[], ['--system-site-packages']])
    testWith('pytest')(`pytest from outside an environment made with [${flags}] sees its packages`, async () => {
      const repo = makeRepo(
        { ...pytestConfig, '.gitignore': '.venv\n' },
        { 'test_a.py': 'def test_a(): import local\n' },
      )
      makeEnvironment(repo.dir, ...flags)
      const write = 'import site; open(site.getsitepackages()[0] + "/local.py", "w")'
      execFileSync(join(repo.dir, '.venv/bin/python'), ['-c', write])
      expect((await gate(repo.dir, { checks: 'tests' })).checks.tests.status).toBe('pass')
    })

  for (const file of ['tests/test_a.py', 'tests/conftest.py'])
    testWith('pytest')(`${file} that does not load is reported at its line`, async () => {
      const report = await run(
        pytestConfig,
        { [file]: lines('', 'import absent') },
        { checks: 'tests', max_retries: 0 },
      )
      expect(blockers(report)).toEqual([`tests ${file}:2`])
      expect(report.findings[0]?.message).toContain('absent')
    })

  testWith('pytest')("the base's tests import the base's code, whatever is installed", async () => {
    const base = {
      ...pytestConfig,
      'src/shop/__init__.py': 'ONE = 1\n',
      'tests/test_a.py': lines('from shop import ONE', 'def test_one():', '    assert ONE == 1'),
    }
    const repo = makeRepo(base, { 'src/shop/__init__.py': 'ONE = 2\n' })
    process.env.PYTHONPATH = join(repo.dir, 'src')
    const report = await gate(repo.dir, { checks: 'tests', baseline: 'all', max_retries: 0 })
    delete process.env.PYTHONPATH
    expect(blockers(report)).toEqual(['tests tests/test_a.py:3'])
  })
})

describe('install', () => {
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
})
