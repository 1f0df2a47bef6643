import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'

testWith('ktlint')('ktlint reports layout as the formatter and the rest as the linter', async () => {
  const path = 'src/main/kotlin/Sums.kt'
  const change = { [path]: lines('import java.io.*', '', 'val sum =  File("a")') }
  const report = await gate(makeRepo({ 'build.gradle.kts': '' }, change).dir, {
    checks: 'formatter,linter',
    baseline: 'off',
  })
  expect(blockers(report)).toEqual([`linter ${path}:1`, `formatter ${path}:3`])
  expect(report.projects.map(({ language }) => language)).toEqual(['kotlin'])
})
