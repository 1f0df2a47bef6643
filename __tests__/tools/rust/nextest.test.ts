import { expect } from 'vitest'
import { rust } from '../../../src/projects/rust/language.js'
import { planned } from '../../support/choices.js'
import { blockers, gate } from '../../support/gate.js'
import { makeRepo, tempFolder } from '../../support/repo.js'
import { MIXED_RESULTS, mixedTests } from '../../support/rust.js'
import { resultsOf } from '../../support/tool-output.js'
import { testWith } from '../../support/toolchains.js'

const test = testWith('cargo', 'cargo-nextest')
const files = { ...mixedTests, '.config/nextest.toml': '[profile.default]\nretries = 1\n' }

test('every test has one result and a place, and can be selected', async () => {
  const cwd = tempFolder(files)
  const [task] = (await planned(rust, files)).choose().tests
  const { money, api, cli } = MIXED_RESULTS
  expect(resultsOf(task, cwd)).toEqual([...money, ...api, ...cli].sort())
  // Under a filter, nextest does not tell an ignored test from one that is filtered out.
  expect(resultsOf(task, cwd, [{ path: 'src/money.rs' }])).toEqual(money.filter((one) => one.startsWith('passed')))
})

test('its config chooses it, and the doc tests still run', async () => {
  const repo = makeRepo(files, { 'src/lib.rs': files['src/lib.rs'].replace('true', 'false') })
  const report = await gate(repo.dir, { checks: 'tests', max_retries: 0, baseline: 'off', proof: 'off' })
  expect(blockers(report).sort()).toEqual(['tests src/lib.rs:1', 'tests tests/cli.rs:2'])
  expect(report.findings.find(({ source }) => source === 'nextest')?.message).toBe('sums::works: no such flag')
})
