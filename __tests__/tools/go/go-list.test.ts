import { expect } from 'vitest'
import { blockers } from '../../support/gate.js'
import { add, run, source } from '../../support/go.js'
import { workflow } from '../../support/tool-output.js'
import { testWith } from '../../support/toolchains.js'

const test = testWith('go')
const gift = (value: string) => `//go:build gift\n\n${source(`var Gift int = ${value}`)}`

test('a changed file that a tag or a platform leaves out is unchecked', async () => {
  const change = {
    'gift.go': gift('"two"'),
    'a_plan9.go': source('var A int'),
    'add.go': add('b + a'),
    'a_test.go': source('var B int'),
  }
  const report = await run({}, change, 'formatter,build')
  expect([report.status, report.unchecked?.map(({ path }) => path)]).toEqual(['pass', ['a_plan9.go', 'gift.go']])
})

test('the tags that CI tests with are compiled', async () => {
  const ci = workflow('go test -tags gift ./...')
  expect(blockers(await run(ci, { 'gift.go': gift('"two"') }, 'build', { max_retries: 0 }))).toEqual([
    'build gift.go:5',
  ])
  expect((await run(ci, { 'gift.go': gift('2') }, 'build')).unchecked ?? []).toEqual([])
})
