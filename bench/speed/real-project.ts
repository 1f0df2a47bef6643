// Jinja, as its source distribution holds it, with the test and typing tools that it pins. It configures two type
// checkers; mypy is kept, and the table that chooses pyright is renamed.
import assert from 'node:assert/strict'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { once } from '../../src/system/once.js'
import { CORE_CHECKS, TOOL_CHECKS } from '../../src/types/check-names.js'
import { downloaded, PIP } from './downloads.js'
import { assertPassed, type Row, scratch, shell, sideBySide, vetgate } from './measure.js'
import { repository, write } from './repositories.js'

const EDITED = 'src/jinja2/constants.py'
const BUILD_AND_TESTS = '.venv/bin/python -m compileall -q docs src tests && .venv/bin/pytest -q'
const FORMAT_AND_LINT = '.venv/bin/ruff format --check . && .venv/bin/ruff check --no-fix . && .venv/bin/mypy'
const ALL_FOUR = `${FORMAT_AND_LINT} && ${BUILD_AND_TESTS}`
const FEWEST_TESTS = 800
const PYTEST_TABLE = '[tool.pytest.ini_options]\n'
/** This test touches a tracked template, and no result is kept from a run in which an input was written. */
const DESELECT = 'addopts = ["-k", "not test_caches_template_based_on_mtime"]\n'

/** `--cache=off` would also take mypy's own cache away. */
const noResults = (): string[] => [`--cache-dir=${scratch()}`]

const jinja = once(() => {
  const dir = downloaded('jinja', [
    'python3 -m venv .venv',
    `${PIP} download --no-deps --no-binary jinja2 jinja2==3.1.6`,
    'tar xzf jinja2-3.1.6.tar.gz --strip-components=1 && rm jinja2-3.1.6.tar.gz',
    `${PIP} install -r requirements/tests.txt -r requirements/typing.txt ruff==0.8.4 markupsafe==3.0.2 -e .`,
  ])
  const edit = '\nLOREM_IPSUM_LANGUAGE = "la"\n'
  const original = readFileSync(join(dir, EDITED), 'utf8').replace(edit, '')
  rmSync(join(dir, '.git'), { recursive: true, force: true })
  const manifest = readFileSync(join(dir, 'pyproject.toml'), 'utf8')
    .replace('[tool.pyright]', '[tool.unused]')
    .replace(DESELECT, '')
    .replace(PYTEST_TABLE, PYTEST_TABLE + DESELECT)
  write(dir, { [EDITED]: original, 'pyproject.toml': manifest })
  repository({}, { [EDITED]: original + edit }, dir)
  // Both sides then find mypy's cache and Python's bytecode warm.
  shell(dir, ALL_FOUR)
  gate(dir, noResults())
  return dir
})

function gate(dir: string, args: string[], cached = false): number {
  const { ms, report } = vetgate(dir, args)
  assertPassed(report, cached ? TOOL_CHECKS : CORE_CHECKS, cached)
  assert.match(report.checks.linter.command, /ruff.*mypy/)
  assert.ok((report.checks.tests.passing_count ?? 0) > FEWEST_TESTS, 'not all of the tests ran')
  return ms
}

export function single(): Row[] {
  const dir = jinja()
  const { value, alone, all } = sideBySide(5, {
    value: () => gate(dir, noResults()),
    alone: () => shell(dir, BUILD_AND_TESTS),
    all: () => shell(dir, ALL_FOUR),
  })
  const work = 'A small change to Jinja 3.1.6, all six checks'
  return [
    { work, value, unit: 'ms', against: { name: 'its build and tests alone', value: alone }, atMost: 1.15 },
    { work: 'The same', value, unit: 'ms', against: { name: 'format, lint, build and tests in a row', value: all } },
  ]
}

export function cache(): Row[] {
  const dir = jinja()
  let args: string[] = []
  const { first, value } = sideBySide(5, {
    first: () => {
      args = ['--cache=all', `--cache-dir=${scratch()}`]
      return gate(dir, args)
    },
    value: () => gate(dir, args, true),
  })
  const against = { name: 'the first run', value: first }
  return [{ work: 'An unchanged re-run on Jinja with cache: all', value, unit: 'ms', against, atMost: 0.1 }]
}
