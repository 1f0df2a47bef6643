import { expect } from 'vitest'
import { blockers } from '../../support/gate.js'
import { add, run, source } from '../../support/go.js'
import { testWith } from '../../support/toolchains.js'

testWith('go', 'staticcheck')('its config chooses it, and only new problems block', async () => {
  const base = {
    'staticcheck.conf': 'checks = ["U1000"]\n',
    'add_test.go': source(),
    'old.go': source('func old() {}'),
  }
  const report = await run(base, { 'new.go': source('func fresh() {}') }, 'linter')
  expect(blockers(report)).toEqual(['linter new.go:3'])
  expect(report.findings[0]).toMatchObject({ rule: 'U1000', source: 'staticcheck' })
  expect(blockers(await run(base, { 'add.go': add('nope') }, 'linter'))).toEqual(['linter add.go:4'])
})
