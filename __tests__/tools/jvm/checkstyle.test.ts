import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { sums } from '../../support/jvm.js'
import { id, plugin, pom, SUMS } from '../../support/maven.js'
import { makeRepo } from '../../support/repo.js'
import { rewritten } from '../../support/tool-output.js'
import { testWith } from '../../support/toolchains.js'

const withMaven = testWith('mvn')

withMaven('spotless and checkstyle run as declared, and do not fail or rewrite the build', async () => {
  const bound = (goal: string, settings: string) =>
    `<executions><execution><id>style</id><phase>validate</phase><goals><goal>${goal}</goal></goals>
    <configuration>${settings}</configuration></execution></executions>`
  const rules =
    '<module name="Checker"><module name="TreeWalker"><module name="UnnecessaryParentheses"/></module></module>'
  const spotless = id('com.diffplug.spotless', 'spotless-maven-plugin', '2.44.5')
  const plugins = `<plugin>${spotless}${bound('apply', '<java><trimTrailingWhitespace/></java>')}</plugin>
    ${plugin('checkstyle', '3.6.0', bound('check', `<checkstyleRules>${rules}</checkstyleRules>`))}`
  const repo = makeRepo({ 'pom.xml': pom('', plugins) }, { [SUMS]: sums('(a) + b').replace('Sums {', 'Sums { ') })
  const report = await gate(repo.dir, { checks: 'formatter,linter,build', baseline: 'off' })
  expect(blockers(report)).toEqual([`linter ${SUMS}:5`, `formatter ${SUMS}:3`])
  expect([report.checks.build.status, rewritten(repo)]).toEqual(['pass', ''])
})
