import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, vi } from 'vitest'
import { blockers, gate } from '../support/gate.js'
import { sums, testClass } from '../support/jvm.js'
import { makeRepo, tempFolder } from '../support/repo.js'
import { testWith } from '../support/toolchains.js'

const test = testWith('mvn')
beforeAll(() => void vi.stubEnv('MAVEN_OPTS', '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC'))

const id = (group: string, name: string, version = '1') =>
  `<groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version>`
const plugin = (name: string, version: string, more = '') =>
  `<plugin>${id('org.apache.maven.plugins', `maven-${name}-plugin`, version)}${more}</plugin>`
const pom = (more = '', plugins = '') => `<project><modelVersion>4.0.0</modelVersion>${id('shop', 'shop')}${more}
  <properties><maven.compiler.release>11</maven.compiler.release><maven.test.failure.ignore>true</maven.test.failure.ignore></properties>
  <dependencies><dependency>${id('junit', 'junit', '4.13.2')}</dependency></dependencies>
  <build><plugins>${plugin('resources', '3.3.1')}${plugin('compiler', '3.13.0')}${plugin('surefire', '3.2.5')}${plugins}</plugins></build>
</project>`
const module = (name: string, needs?: string) =>
  `<project><modelVersion>4.0.0</modelVersion><parent>${id('shop', 'shop')}</parent><artifactId>${name}</artifactId>
  ${needs ? `<dependencies><dependency>${id('shop', needs)}</dependency></dependencies>` : ''}</project>`
const SUMS = 'src/main/java/shop/Sums.java'

test('only the affected module is tested, failures are seen through testFailureIgnore, and only they are retried', async () => {
  const marks = tempFolder()
  const creates = (name: string) => `new java.io.File(${JSON.stringify(join(marks, name))}).mkdir()`
  const base = {
    'pom.xml': pom('<packaging>pom</packaging><modules><module>core</module><module>app</module></modules>'),
    'core/pom.xml': module('core'),
    [`core/${SUMS}`]: sums(),
    'core/src/test/java/shop/CoreTest.java': testClass('CoreTest', creates('core')),
    'app/pom.xml': module('app', 'core'),
  }
  const bodies = [
    'assertEquals(6, Sums.add(2, 3))',
    `assertTrue(${creates('twice')})`,
    `assertFalse(${creates('flaky')})`,
  ]
  const repo = makeRepo(base, { 'app/src/test/java/shop/AppTest.java': testClass('AppTest', ...bodies) })
  const report = await gate(repo.dir, { checks: 'tests', baseline: 'off' })
  expect(blockers(report)).toEqual(['tests app/src/test/java/shop/AppTest.java:5'])
  expect([report.projects.length, existsSync(join(marks, 'core')), repo.status()]).toEqual([1, false, ''])
})

test('a compile error is placed once, and an old report is not taken for a test', async () => {
  const stale = '<testsuite><testcase classname="shop.Gone" name="t"><failure/></testcase></testsuite>'
  const repo = makeRepo({ 'pom.xml': pom(), '.gitignore': 'target\n' }, { [SUMS]: sums() })
  repo.write({ 'target/surefire-reports/TEST-shop.Gone.xml': stale })
  expect((await gate(repo.dir, { checks: 'tests' })).checks.tests.status).toBe('skipped')
  repo.commit({ [SUMS]: sums('nope') })
  const report = await gate(repo.dir, { checks: 'build', max_retries: 0 })
  expect(blockers(report)).toEqual([`build ${SUMS}:5`])
  expect(report.findings[0]?.message).toBe('cannot find symbol symbol: variable nope')
})

test('where spotless only counts the unformatted files, a clean one is not blamed', async () => {
  const spotless = id('com.diffplug.spotless', 'spotless-maven-plugin', '2.44.5')
  const plugins = `<plugin>${spotless}<configuration><java><trimTrailingWhitespace/></java></configuration></plugin>`
  const sloppy = Array.from({ length: 24 }, (_, index) => `src/main/java/A${index + 10}.java`)
  const change = { ...Object.fromEntries(sloppy.map((path) => [path, 'class A {} \n'])), [SUMS]: sums() }
  const report = await gate(makeRepo({ 'pom.xml': pom('', plugins) }, change).dir, { checks: 'formatter' })
  expect(blockers(report).sort()).toEqual(sloppy.map((path) => `formatter ${path}:1`))
})

test('an old slip in the first format does not hide a new one in the next', async () => {
  const spotless = id('com.diffplug.spotless', 'spotless-maven-plugin', '2.44.5')
  const trim = '<trimTrailingWhitespace/>'
  const formats = `<formats><format><includes><include>*.md</include></includes>${trim}</format></formats><java>${trim}</java>`
  const base = {
    'pom.xml': pom('', `<plugin>${spotless}<configuration>${formats}</configuration></plugin>`),
    'a.md': 'old \n',
  }
  const repo = makeRepo(base, { 'a.md': 'old \nnew\n', [SUMS]: 'class A {} \n' })
  expect(blockers(await gate(repo.dir, { checks: 'formatter' }))).toEqual([`formatter ${SUMS}:1`])
})

test('spotless and checkstyle run as declared, and do not fail or rewrite the build', async () => {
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
  expect([report.checks.build.status, repo.status()]).toEqual(['pass', ''])
})
