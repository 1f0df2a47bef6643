import { expect } from 'vitest'
import { blockers } from '../../support/gate.js'
import { add, run } from '../../support/go.js'
import { testWith } from '../../support/toolchains.js'

const test = testWith('go')

test('gofmt reports the line, and leaves test data and vendored code alone', async () => {
  const sloppy = add('a+b')
  const report = await run({}, { 'add.go': sloppy, 'testdata/a.go': sloppy, 'x/vendor/a.go': 'not Go' }, 'formatter')
  expect(blockers(report)).toEqual(['formatter add.go:4'])
})
