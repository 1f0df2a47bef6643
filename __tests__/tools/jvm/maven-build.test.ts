import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { sums } from '../../support/jvm.js'
import { pom, SUMS } from '../../support/maven.js'
import { makeRepo } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'

const withMaven = testWith('mvn')

withMaven('a compile error is placed once, and an old report is not taken for a test', async () => {
  const stale = '<testsuite><testcase classname="shop.Gone" name="t"><failure/></testcase></testsuite>'
  const repo = makeRepo({ 'pom.xml': pom(), '.gitignore': 'target\n' }, { [SUMS]: sums() })
  repo.write({ 'target/surefire-reports/TEST-shop.Gone.xml': stale })
  expect((await gate(repo.dir, { checks: 'tests' })).checks.tests.status).toBe('skipped')
  repo.commit({ [SUMS]: sums('nope') })
  const report = await gate(repo.dir, { checks: 'build', max_retries: 0 })
  expect(blockers(report)).toEqual([`build ${SUMS}:5`])
  expect(report.findings[0]?.message).toBe('cannot find symbol symbol: variable nope')
})
