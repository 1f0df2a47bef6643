import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readTox } from '../../../src/discover/targets/tox.js'
import { expandNames, MAX_NAMES } from '../../../src/projects/python/tox-settings.js'
import { treeOf } from '../../../src/projects/tree.js'
import { seeded } from '../../support/fuzz.js'
import { lines } from '../../support/repo.js'

const read = (files: Record<string, string>, args: string, more = {}) =>
  readTox({
    args: args.split(' ').filter(Boolean),
    folder: '.',
    env: {},
    tree: treeOf('/', Object.keys(files), (path) => files[path]),
    ...more,
  })
const scripts = (...all: Parameters<typeof read>) => read(...all)?.map(({ script }) => script)

const INI = {
  'tox.ini': lines(
    '[tox]',
    'envlist = py3{9-11}-{a,b}, pypy3, lint-{style,types}',
    '[base]',
    'paths = src tests',
    '[testenv]',
    'setenv =',
    '    HOME_FOLDER = {toxinidir}/home',
    'commands =',
    '    # a comment',
    '    pip install -e .',
    '    !b-!pypy3: {envpython} -m pytest \\',
    '        {posargs:-m "not slow"}',
    '    py39-b,pypy3: pytest old',
    '[testenv:lint-{style,types}]',
    'labels = static',
    'commands =',
    '    style: - flake8 {[base]paths}',
    '    types: mypy {[base]paths} {env:MORE:}',
    '[testenv:docs]',
    'changedir = docs',
    'commands =',
    '    sphinx-build . {toxinidir}/out',
    '    check {envsitepackagesdir}',
  ),
}
const PYTEST = 'python -m pytest -m "not slow"'

test.each([
  ['', {}, [PYTEST, 'flake8 src tests || true', 'mypy src tests']],
  ['--py current', { python: '3.9' }, [PYTEST, 'pytest old']],
  ['-e py -- -k one', {}, ['python -m pytest -k one']],
  ['run', { env: { TOXENV: 'lint-types' } }, ['mypy src tests']],
  ['run -f types', {}, ['mypy src tests']],
  ['-m static', {}, ['flake8 src tests || true', 'mypy src tests']],
  ['-edocs', {}, ['sphinx-build . ../out', 'tox -e docs']],
  ['--notest', {}, []],
  ['-x testenv.commands=ls', {}, undefined],
])('tox %s with %j', (args, more, expected) => {
  expect(scripts(INI, args, more)).toEqual(expected)
  expect(scripts({ 'tox.ini': INI['tox.ini'].replaceAll('\n', '\r\n') }, args, more)).toEqual(expected)
})

test("a line has its environment's folder and variables", () => {
  expect(read(INI, '-e docs')?.[0]).toMatchObject({ folder: 'docs', env: { HOME_FOLDER: '../home' }, target: 'docs' })
})

test('the TOML forms', () => {
  const native = lines(
    '[tool.tox]',
    'env_list = ["3.12", "types"]',
    '[tool.tox.env_run_base]',
    'commands = [["pytest", "-k", "a or b", {replace = "posargs", default = ["tests"], extend = true}]]',
    '[tool.tox.env.types]',
    'commands = [["mypy"], ["pyright", "{posargs}"]]',
  )
  expect(scripts({ 'pyproject.toml': native, 'tox.ini': '[flake8]\n' }, '')).toEqual([
    "pytest -k 'a or b' tests",
    'mypy',
    'pyright',
  ])
  expect(
    scripts(
      { 'pyproject.toml': lines('[tool.tox]', 'legacy_tox_ini = """', '  [testenv]', '  commands = pytest', '"""') },
      '',
    ),
  ).toEqual(['pytest'])
})

test('a list of names is cut at its limit', () => {
  expect(expandNames('{1-999}{1-999}{1-999}')).toHaveLength(MAX_NAMES)
})

test('no config makes it throw', () => {
  const part = fc.constantFrom(
    '[tox]',
    '[testenv]',
    '[testenv:{',
    'envlist = {a,{b}',
    'commands = {[testenv]commands}{[testenv]commands}',
    '  a: {',
    'commands = [[{replace = "ref"}], 1]',
    '[env_run_base]',
    'env_list = 1',
    'set_env = {A = {}}',
  )
  const text = fc.array(fc.oneof(part, fc.string())).map((parts) => parts.join('\n'))
  fc.assert(
    fc.property(text, fc.constantFrom('tox.ini', 'tox.toml'), (config, name) =>
      (scripts({ [name]: config }, '') ?? []).every((script) => !script.includes('\0')),
    ),
    seeded(),
  )
})
