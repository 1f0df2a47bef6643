import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readConfig } from '../../src/gate/config-file.js'
import { TASK_KEYS } from '../../src/types/task-settings.js'
import { seeded } from '../support/fuzz.js'
import { gate } from '../support/gate.js'
import { makeRepo } from '../support/repo.js'

const problems = async (text: string) =>
  (await readConfig(async (path) => (path.endsWith('.yml') ? Buffer.from(text) : undefined))).problems

test('every fault in the tasks is named at once, with the file and the task', async () => {
  const config = `tasks:
    a: {run: x, after: [b], foldr: api}
    b: {run: x, after: [a]}
    c: {run: x, folder: ../up, after: [bb]}
    d: {check: style}
    e: make lint`
  expect((await problems(config)).map((line) => line.replace('.github/vetgate.yml: tasks.', '')).sort()).toEqual([
    'a.after: these tasks form a cycle: a after b after a.',
    'a.foldr: unknown key. Did you mean folder?',
    'c.after: there is no task bb; the nearest name is b.',
    'c.folder: must be a folder inside the repository, not "../up".',
    'd.check: must be one of formatter, linter, build, tests, not "style".',
    'd.run: must be text.',
    'e: must hold settings such as `run: make lint`, not "make lint".',
  ])
})

test.each(['/etc', 'C:\\x', 'a/../..', '..\\x'])('the folder %s is outside the repository', async (folder) => {
  expect(await problems(`tasks: {a: {run: x, folder: '${folder}'}}`)).toEqual([expect.stringContaining('inside')])
})

test('too many tasks are refused', async () => {
  const tasks = Array.from({ length: 501 }, (_, at) => `t${at}: {run: x, after: [t0]}`)
  expect(await problems(`tasks: {${tasks.join(', ')}}`)).toEqual([expect.stringContaining('at most 500 tasks')])
})

test('whatever the tasks hold, each one runs something or a fault is named', async () => {
  const value = fc.oneof(fc.constantFrom('a', 'b', 'tests', '../x', true), fc.jsonValue({ maxDepth: 2 }))
  const task = fc
    .dictionary(fc.constantFrom(...TASK_KEYS), value, { maxKeys: 2 })
    .map((more) => ({ run: 'x', ...more }))
  await fc.assert(
    fc.asyncProperty(task, task, async (a, b) => {
      const text = Buffer.from(JSON.stringify({ tasks: { a, b } }))
      const { values, problems } = await readConfig(async (path) => (path.endsWith('.yml') ? text : undefined))
      if (problems.length > 0) expect(problems.filter((line) => !/tasks\.[ab]/.test(line))).toEqual([])
      else expect(Object.values(values.tasks).map(({ run }) => run.length > 0)).toEqual([true, true])
    }),
    seeded(),
  )
})

test('a task of several lines fails at the first that does', async () => {
  const base = { '.github/vetgate.yml': 'tasks: {two: {run: "false\\ntrue", check: build}}' }
  expect((await gate(makeRepo(base, { 'a.txt': '' }).dir, { checks: 'build' })).checks.build.status).toBe('fail')
})
