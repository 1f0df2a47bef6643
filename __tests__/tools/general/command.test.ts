import { expect, test } from 'vitest'
import { gate } from '../../support/gate.js'
import { makeRepo } from '../../support/repo.js'
import { lint } from './lint.js'

const task = (settings: object) => ({ '.github/vetgate.yml': JSON.stringify({ tasks: { own: settings } }) })
const checkstyle = (severity: string) =>
  `<checkstyle><file name="a.txt"><error line="1" severity="${severity}" source="x.rule" message="m"/></file></checkstyle>`

test.each([
  ['cat a.txt; exit 1', 'error', { status: 'fail', blocking: ['rule a.txt:1'] }],
  ['cp a.txt "{report}"', 'error', { status: 'fail', blocking: ['rule a.txt:1'] }],
  [`sh -c 'cp a.txt {report}; exit 1'`, 'warning', { status: 'pass', informing: ['rule a.txt:1'] }],
  ['true {report}', 'error', { status: 'fail', incomplete: true }],
  ['true', 'error', { status: 'fail', incomplete: true }],
  ['head -c 40 a.txt', 'error', { status: 'fail', incomplete: true }],
  ['echo "<html/>"', 'error', { status: 'fail', incomplete: true }],
  ['echo "<checkstyle/>"; exit 1', 'error', { status: 'fail' }],
])('the report of `%s`, with severity %s', async (run, severity, expected) => {
  const result = await lint(task({ run, output: 'checkstyle' }), { 'a.txt': checkstyle(severity) }, { baseline: 'off' })
  expect(result).toMatchObject(expected)
})

test('a test runner that fails with an empty report is not skipped', async () => {
  const repo = makeRepo(task({ run: 'echo "<testsuites/>"; exit 2', check: 'tests', output: 'junit' }), { a: '' })
  expect((await gate(repo.dir, { checks: 'tests', max_retries: 0 })).checks.tests.status).toBe('fail')
})
