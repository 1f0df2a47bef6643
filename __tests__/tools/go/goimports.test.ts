import { expect } from 'vitest'
import { run, source } from '../../support/go.js'
import { workflow } from '../../support/tool-output.js'
import { testWith } from '../../support/toolchains.js'

testWith('go', 'goimports')("it groups imports by CI's -local prefix", async () => {
  const imports = source('import (', '\t_ "example.com/shop/a"', '\t_ "other.org/b"', ')')
  const report = await run(workflow('goimports -local example.com -w .'), { 'a.go': imports }, 'formatter')
  expect(report.findings[0]).toMatchObject({ path: 'a.go', line: 4, source: 'goimports', blocking: true })
})
