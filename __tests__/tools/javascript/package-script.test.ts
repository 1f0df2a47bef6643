import { expect } from 'vitest'
import { gate } from '../../support/gate.js'
import { project, test } from './project.js'

test('a script whose program is absent is incomplete', async () => {
  const repo = project({ scripts: { build: 'absent-bundler src' } }, {}, { 'a.js': '' })
  const { build } = (await gate(repo.dir, { checks: 'build' })).checks
  expect(build).toMatchObject({ status: 'fail', incomplete: true, reason: expect.stringContaining('not installed') })
})

test("a test script's commands run in their order", async () => {
  const scripts = { pretest: 'node slow.js', test: 'node --test dist/a.test.js' }
  const slow = 'setTimeout(() => require("fs").cpSync("a.js", "dist/a.test.js"), 500)\n'
  const repo = project({ scripts }, { 'slow.js': slow }, { 'a.js': 'require("node:test")("runs", () => {})\n' })
  expect((await gate(repo.dir, { checks: 'tests', max_retries: 0 })).checks.tests.status).toBe('pass')
})

test('tests run with colour left as it was', async () => {
  const text = `require("assert").equal(process.env.NO_COLOR, ${JSON.stringify(process.env.NO_COLOR)})\n`
  const repo = project({ scripts: { test: 'node a.js' } }, {}, { 'a.js': text })
  expect((await gate(repo.dir, { checks: 'tests' })).checks.tests.status).toBe('pass')
})
