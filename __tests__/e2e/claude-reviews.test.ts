import { expect, test } from 'vitest'
import { claim, README, REJECTS, REMOVE, reporting } from '../claude/harness.js'
import { fakeClaude } from '../support/claude.js'
import { vetgate, vetgateJson } from '../support/cli.js'
import { makeRepo } from '../support/repo.js'

test("the bundle carries the prompts, and a finding's id does not depend on its wording", async () => {
  const repo = makeRepo(README, { 'notes.js': REMOVE })
  const ids = []
  for (const finding of [claim(), claim({ message: 'No owner check.', evidence: REMOVE })]) {
    const server = await fakeClaude(reporting([finding]))
    const { code, report } = await vetgateJson(repo.dir, ['--checks', 'security_review'], { env: server.env })
    expect([code, report.usage.calls]).toEqual([1, 2])
    expect(server.sent()).toMatch(/Your part is the security review.*Try to refute/s)
    ids.push(report.findings[0].id)
  }
  expect(ids[0]).toBe(ids[1])
})

test("in an agent's hook the guidelines are the base's", async () => {
  const repo = makeRepo({ 'REVIEW.md': 'base-rule' }, { 'notes.js': REMOVE, 'REVIEW.md': 'own-rule' })
  const server = await fakeClaude()
  await vetgate(repo.dir, ['hook', '--checks', 'security_review'], { env: server.env, input: '{}' })
  expect(JSON.stringify(server.calls[0]?.body.system).match(/(base|own)-rule/g)).toEqual(['base-rule'])
})

test("a flaw that the scanner only informs about, and Claude blocks on, is one finding with both's evidence", async () => {
  const [path, evidence] = ['examples/find.js', "db.query('SELECT * FROM t WHERE id = ' + req.query.id)"]
  const repo = makeRepo(README, { [path]: `export function find(req, db) {\n  return ${evidence}\n}\n` })
  const reported = async (verifier = {}) => {
    const server = await fakeClaude(reporting([claim({ path, evidence, cwe: 89, category: 'injection' })], verifier))
    const args = ['--checks', 'security_review', '--cache', 'off']
    return (await vetgateJson(repo.dir, args, { env: server.env })).report.findings
  }
  expect(await reported()).toMatchObject([
    { source: 'claude', blocking: true, cwe: 89, detail: expect.stringContaining('as medium: SQL injection') },
  ])
  expect(await reported(REJECTS)).toMatchObject([{ source: 'builtin', blocking: false }])
})
