import { expect, test } from 'vitest'
import { planWithRemovals } from '../../src/discover/planning.js'
import { changeOf } from '../../src/gate/load-change.js'
import { resolveRunConfig } from '../../src/gate/settings.js'
import { NO_PULL_REQUEST } from '../../src/types/host.js'
import { adopted } from '../cli/init/adopted.js'
import { blockers, gate } from '../support/gate.js'
import { type Files, makeRepo } from '../support/repo.js'
import { manifest, PLAIN } from '../support/shell-project.js'
import { CI, GO, job, workflow } from './workflows/ci.js'

const TESTED = {
  'api/package.json': manifest({ scripts: { test: 'node a.js' } }),
  'api/a.js': '1',
  'web/package.json': manifest(),
}

test.each<[string, Files, string[]]>([
  ['removing the test script blocks', { 'api/package.json': manifest() }, ['tests api/package.json']],
  ['removing the manifest alone blocks', { 'api/package.json': null }, ['tests']],
  [
    'so does removing it while the project moves',
    { 'api/package.json': null, 'api/a.js': null, 'svc/package.json': manifest(), 'svc/a.js': '1' },
    ['tests'],
  ],
  [
    'a move alone does not',
    { 'api/package.json': null, 'api/a.js': null, 'svc/package.json': TESTED['api/package.json'], 'svc/a.js': '1' },
    [],
  ],
  ['deleting the whole project does not', { 'api/package.json': null, 'api/a.js': null }, []],
])('%s', async (_, change, expected) => {
  expect(blockers(await gate(makeRepo(TESTED, change).dir, { checks: 'tests' }))).toEqual(expected)
})

test('taking away the last test blocks, and once waived it is a skip', async () => {
  const test_command = 'ls tests/* && echo "== 1 passed in 0.1s ==" || echo "== 0 passed in 0.1s =="'
  const { dir } = makeRepo({ ...PLAIN, 'tests/a.js': '1' }, { 'tests/a.js': null })
  const report = await gate(dir, { checks: 'tests', test_command })
  expect([report.checks.tests.status, report.findings.map(({ rule }) => rule)]).toEqual(['fail', ['check-removed']])
  const begin = async () => ({ ...NO_PULL_REQUEST, waivers: [{ id: report.findings[0].id, by: 'a', reason: 'b' }] })
  const waived = await gate(dir, { checks: 'tests', test_command }, { begin })
  expect([waived.status, waived.checks.tests.status]).toEqual(['pass', 'skipped'])
})

test.each([
  ['test', 'echo ok'],
  ['build', 'exit 0'],
  ['lint', 'node a.js || true'],
])('making the %s script `%s` removes the check', async (script, line) => {
  const withLine = (text: string) => ({ 'package.json': manifest({ scripts: { [script]: text } }) })
  const { findings } = await gate(makeRepo({ ...withLine('node a.js'), 'a.js': '' }, withLine(line)).dir, {
    checks: 'linter,build,tests',
  })
  expect(findings.map(({ rule, blocking }) => [rule, blocking])).toEqual([['check-removed', true]])
})

async function pullRequest(base: Files, change: Files) {
  const repo = makeRepo(base, change)
  const [policy, head] = ['main', 'HEAD'].map((name) => repo.git('rev-parse', name).trim())
  const config = await resolveRunConfig({ source: 'flag', values: {}, cwd: repo.dir }, async () => ({
    base: policy,
    policy,
    head,
  }))
  return planWithRemovals(await changeOf(config), config.settings, config.configs)
}

/** What a pull request with this change removes. */
const removed = async (base: Files, change: Files) =>
  (await pullRequest(base, change)).removals.map(({ message }) => /runs (.*?)(,|\.$)/.exec(message)?.[1])

const CONFIG = '.github/vetgate.yml'
const pyproject = (...tools: string[]) => ({
  'pyproject.toml': `[project]\nname = "a"\n${tools.map((tool) => `[tool.${tool}]\n`).join('')}`,
})
const PYTHON = { ...pyproject('ruff', 'mypy'), 'a.py': '' }
const WITH_TASK = { ...pyproject(), 'a.py': '', [CONFIG]: 'tasks: {todos: {run: ./todos}}' }

test.each<[string, Files, Files, string[]]>([
  ['one of two tools is dropped', PYTHON, pyproject('ruff'), ['mypy']],
  ['a type checker takes the place of another', PYTHON, pyproject('ruff', 'pyright'), []],
  [
    'a linter does not take the place of a type checker',
    PYTHON,
    { ...pyproject('ruff'), '.flake8': '[flake8]' },
    ['mypy'],
  ],
  ['a manifest no longer parses', PYTHON, { 'pyproject.toml': `${PYTHON['pyproject.toml']}[oops` }, []],
  ['a task is dropped', WITH_TASK, { [CONFIG]: 'max_retries: 1' }, ['todos']],
  ['the config file is deleted', WITH_TASK, { [CONFIG]: null }, ['todos']],
  ['a task is renamed', WITH_TASK, { [CONFIG]: 'tasks: {notes: {run: ./todos}}' }, []],
  ['another task takes its place', WITH_TASK, { [CONFIG]: 'tasks: {none: {run: "true"}}' }, ['todos']],
  ['a detected linter takes its place', WITH_TASK, { [CONFIG]: null, '.flake8': '[flake8]' }, []],
  ['skip_tools gains a chosen tool', PYTHON, { [CONFIG]: 'skip_tools: [mypy]' }, ['mypy']],
])('%s', async (_, base, change, names) => {
  expect(await removed(base, change)).toEqual(names)
})

const OLD = {
  ...GO,
  [CI]: workflow({ ci: job(['go test -race ./...', './audit', 'sh more.sh']) }),
  'more.sh': 'go vet -tags x ./...\n./more\n',
}

test('a workflow may go once init has carried it over, and not before', async () => {
  const { workflow: text, config = '' } = await adopted(OLD)
  expect(await removed(OLD, { [CI]: null, '.github/workflows/vetgate.yml': text, [CONFIG]: config })).toEqual([])
  expect(await removed(OLD, { [CI]: null })).toEqual(expect.arrayContaining(['go test', '`./audit`']))
})

test("a pull request runs the base's steps", async () => {
  const { plan } = await pullRequest(OLD, { [CI]: workflow({ ci: job(['go test -run None ./...']) }) })
  expect(plan.tasks.find(({ check }) => check === 'tests')?.args).toContain('-race')
})

test('a manifest with a syntax error is one fault, and no removal', async () => {
  const scripts = { lint: 'node a.js', test: 'node a.js' }
  const { removals } = await pullRequest({ 'package.json': manifest({ scripts }), 'a.js': '' }, { 'package.json': '{' })
  expect(removals.map(({ rule, path }) => [rule, path])).toEqual([['invalid-manifest', 'package.json']])
})

test("a root's build may lose its last own step, but not its call of the members", async () => {
  const root = (build?: string) => ({ 'package.json': manifest({ workspaces: ['a'], scripts: { build } }) })
  const member = { 'a/package.json': manifest({ name: 'a', scripts: { build: 'node a.js' } }), 'a/a.js': '' }
  const base = { ...root('npm run build --workspaces && node stamp.js'), ...member }
  expect(await removed(base, root('npm run build --workspaces'))).toEqual([])
  expect(await removed(base, root())).toContain('npm run build')
})
