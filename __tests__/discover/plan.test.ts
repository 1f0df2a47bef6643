import { expect, test } from 'vitest'
import { javascript } from '../../src/projects/javascript/language.js'
import { python } from '../../src/projects/python/language.js'
import type { Plan } from '../../src/types/task-plan.js'
import { json, planned, tools } from '../support/choices.js'

const scripts = { build: 'node build.js', test: 'node one.js' }
const WORKSPACE = {
  'package.json': json({ workspaces: ['p/*'] }),
  'p/core/package.json': json({ name: 'core', scripts }),
  'p/core/a.js': '',
  'p/app/package.json': json({ name: 'app', scripts, dependencies: { core: '*' } }),
  'p/app/a.js': '',
}
const PYTHON = { 'pyproject.toml': '[project]\nname = "a"\n[tool.ruff]\n[tool.mypy]\n', 'a.py': '', 'b.txt': '' }

const order = ({ tasks }: Plan) =>
  tasks.map(({ check, folder, after }) => [
    `${check} ${folder}`,
    after.map((id) => tasks.find((task) => task.id === id)?.folder).sort(),
  ])

test('tests wait for their own build and for those that they need', async () => {
  expect(order(await (await planned(javascript, WORKSPACE)).plan('p/core/a.js'))).toEqual([
    ['build p/core', []],
    ['tests p/core', ['p/core']],
    ['build p/app', ['p/core']],
    ['tests p/app', ['p/app', 'p/core']],
  ])
})

test('a plan survives JSON', async () => {
  const config = { install: true, setup: ['make data'], lint_command: 'lint {files}', tasks: { a: { run: 'a' } } }
  for (const [language, files] of [
    [javascript, WORKSPACE],
    [python, PYTHON],
  ] as const) {
    const plan = await (await planned(language, files, undefined, config)).plan(...Object.keys(files))
    expect(plan.tasks.length).toBeGreaterThan(2)
    expect(JSON.parse(JSON.stringify(plan))).toEqual(plan)
    expect(new Set(plan.tasks.map(({ id }) => id)).size).toBe(plan.tasks.length)
  }
})

test('a command replaces the detected tools, and a task runs beside them', async () => {
  const linters = async (config: Record<string, unknown>) =>
    tools(
      (await (await planned(python, PYTHON, undefined, config)).plan('a.py')).tasks.filter(
        ({ check }) => check === 'linter',
      ),
    )
  expect(await linters({ tasks: { todos: { run: 'x' } } })).toEqual(['ruff in .', 'mypy in .', 'todos in .'])
  expect(await linters({ lint_command: 'y', tasks: { todos: { run: 'x' } } })).toEqual([
    'lint_command in .',
    'todos in .',
  ])
  expect(await linters({ skip_tools: ['MyPy'] })).toEqual(['ruff in .'])
})

test('a task runs when one of its files changed, and brings those that it names', async () => {
  const tasks = {
    smoke: { run: 'smoke {files}', check: 'tests', files: ['*.txt'], after: ['pack'] },
    pack: { run: 'pack', check: 'build', files: ['*.py'] },
  }
  const { plan } = await planned(undefined, PYTHON, undefined, { tasks })
  const started = async (path: string) => (await plan(path)).tasks.map(({ name, files }) => [name, ...files])
  expect(await started('b.txt')).toEqual([['pack'], ['smoke', 'b.txt']])
  expect(await started('a.py')).toEqual([['pack', 'a.py']])
  expect((await plan('pyproject.toml')).skipped.tests).toBe('No file for smoke.')
})

test("each task is in one shard: its folder's project's, or else the first", async () => {
  const tasks = { root: { run: 'a' }, app: { run: 'b', folder: 'p/app' }, core: { run: 'c', folder: 'p/core' } }
  const shards = ['1/2', '2/2'].map(async (shard) => {
    const plan = await (await planned(javascript, WORKSPACE, undefined, { tasks, shard })).plan('p/core/a.js')
    return [plan.projects.map(({ path }) => path), plan.tasks.flatMap(({ configKey }) => configKey ?? [])]
  })
  expect(await Promise.all(shards)).toEqual([
    [['p/app'], ['root', 'app']],
    [['p/core'], ['core']],
  ])
})
