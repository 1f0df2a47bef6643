import { expect, test } from 'vitest'
import { claim, README, REMOVE, reporting } from '../claude/harness.js'
import { fakeClaude } from '../support/claude.js'
import { vetgateJson } from '../support/cli.js'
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
