import { join } from 'node:path'
import { expect, test } from 'vitest'
import { pullNumberOf, readEvent, whyCommandsMayNotRun } from '../../src/action/event.js'
import { readInputs } from '../../src/action/inputs.js'
import { payloadOf } from '../support/action.js'
import { realPayloads, testWithSchemas } from '../support/github-schemas.js'
import { tempFolder } from '../support/repo.js'

const eventOf = (name: string, payload: unknown) =>
  readEvent(
    { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: join(tempFolder({ e: JSON.stringify(payload) }), 'e') },
    undefined,
  )

testWithSchemas('every published payload is understood', async () => {
  const kinds = {
    pull_request: 'pull',
    pull_request_review: 'pull',
    push: 'push',
    merge_group: 'queue',
    workflow_dispatch: 'checkout',
  }
  for (const [name, kind] of Object.entries(kinds))
    for (const payload of realPayloads(name)) expect((await eventOf(name, payload)).kind).toBe(kind)
  expect(pullNumberOf(await eventOf('merge_group', payloadOf('merge_group')))).toBe(104)
})

testWithSchemas("a fork's code may run only where GitHub withholds the secrets", async () => {
  const payload = payloadOf('pull_request')
  expect(whyCommandsMayNotRun(await eventOf('pull_request_target', payload))).toBeUndefined()
  for (const repo of [{ full_name: 'visitor/Hello-World' }, null]) {
    payload.pull_request.head.repo = repo
    expect(whyCommandsMayNotRun(await eventOf('pull_request', payload))).toBeUndefined()
    expect(whyCommandsMayNotRun(await eventOf('pull_request_target', payload))).toContain('pull_request_target')
  }
  const run = payloadOf('workflow_run')
  Object.assign(run.workflow_run, { event: 'push', head_repository: { full_name: 'visitor/x' } })
  expect(whyCommandsMayNotRun(await eventOf('workflow_run', run))).toContain('workflow_run')
})

test('a pull request event with no pull request is an error, not a push', async () => {
  await expect(eventOf('pull_request', {})).rejects.toThrow('does not say what to check')
  await expect(eventOf('pull_request', { pull_request: { number: 'x' } })).rejects.toThrow('cannot be read')
})

test("empty inputs are unset, a misspelt one is kept for its error, and the job's own variables are not inputs", () => {
  const env = {
    INPUT_FIX: ' off\n',
    INPUT_BASE: '',
    INPUT_CHECKS: '\n',
    'INPUT_SKIP-TESTS': 'true',
    INPUT_FILE: 'x',
    FIX: 'apply',
  }
  expect(readInputs(env, '.').values).toEqual({ fix: 'off', 'skip-tests': 'true' })
})
