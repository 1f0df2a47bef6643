import { join } from 'node:path'
import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { type Files, lines, tempFolder } from '../../support/repo.js'
import { project, test } from './project.js'

/** What holds for every test runner. `head` is the line that brings `describe` and `it` into a test file. */
export function testRunner(script: string, tools = 'javascript', head = '') {
  const suite = (name: string, ...body: string[]) =>
    lines(head, `describe("sums", () => { it(${JSON.stringify(name)}, () => {`, ...body, '}) })')
  const run = (files: Files, settings = {}) =>
    gate(project({ scripts: { test: script } }, {}, files, tools).dir, {
      checks: 'tests',
      baseline: 'off',
      ...settings,
    })

  test('names a test that passes the second time flaky', async () => {
    const marks = tempFolder()
    const first = (name: string) =>
      `require("fs").writeFileSync(${JSON.stringify(join(marks, name))}, "", { flag: "wx" })`
    const report = await run({
      'test/a.test.js': suite('wobbles (a|b) #1', `try { ${first('a')} } catch { return }`, 'throw new Error("once")'),
      'test/b.test.js': suite('is steady'),
    })
    expect(report.checks.tests).toMatchObject({ status: 'pass', flaky: [expect.stringContaining('wobbles (a|b) #1')] })
  })

  test('reports a failure at its line', async () => {
    const files = {
      'add.js': 'exports.add = () => { throw new Error("no sum") }\n',
      'test/a.test.js': suite('adds', '', 'require("../add.js").add()'),
    }
    const report = await run(files, { max_retries: 0 })
    expect(blockers(report)).toEqual(['tests test/a.test.js:4'])
    expect(report.findings[0]?.message).toMatch(/adds.*no sum/)
  })

  test('reports a file that does not load', async () => {
    expect(blockers(await run({ 'test/a.test.js': lines('', 'absent()') }, { max_retries: 0 }))).toEqual([
      'tests test/a.test.js:2',
    ])
  })

  test('skips when there are no tests', async () => {
    expect((await run({ 'a.js': '' })).checks.tests.status).toBe('skipped')
  })
}
