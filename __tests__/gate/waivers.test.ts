import { expect, test } from 'vitest'
import { withApprovals } from '../../src/gate/findings/blocking.js'
import { failuresToStore, waived } from '../../src/gate/findings/waivers.js'
import type { Finding } from '../../src/types/finding.js'
import { NO_PULL_REQUEST } from '../../src/types/host.js'

const ID = '0123456789ab'
const failing = (failure: string): Finding => ({
  id: ID,
  check: 'tests',
  rule: 'test-failed',
  severity: 'high',
  message: 'adds',
  blocking: true,
  origin: 'new',
  failure,
})

test("a comment's waiver holds for the failure that it was given for, however often the gate runs", () => {
  const state = {
    waivers: [{ id: ID, by: 'maintainer', reason: 'rounding' }],
    memory: { failures: { [ID]: 'rounds' } },
  }
  const run = (failure: string) => {
    const findings = waived([failing(failure)], { waivers: [] }, state)
    state.memory.failures = failuresToStore(findings, state) as never
    return findings[0]
  }
  expect(['rounds', 'throws', 'throws', 'rounds'].map((failure) => run(failure).blocking)).toEqual([
    false,
    true,
    true,
    false,
  ])
  state.waivers.push({ id: run('throws').id, by: 'maintainer', reason: 'known' })
  expect(run('throws')).toMatchObject({ blocking: false, waiver: { reason: 'known' } })
})

test('a rule of require_approval blocks until someone has approved', async () => {
  const findings = ['migration', 'agent-settings'].map((rule): Finding => ({ ...failing(''), rule, blocking: false }))
  const blocking = async (approver?: string) =>
    (await withApprovals(findings, ['migration'], { ...NO_PULL_REQUEST, approverOf: async () => approver })).map(
      (one) => one.blocking,
    )
  expect([await blocking(), await blocking('maintainer')]).toEqual([
    [true, false],
    [false, false],
  ])
})
