import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { java } from '../../../src/projects/jvm/java.js'
import { mavenTest } from '../../../src/tools/jvm/maven-test.js'
import { argumentsOf, planned } from '../../support/choices.js'
import { blockers, gate } from '../../support/gate.js'
import { sums, testClass } from '../../support/jvm.js'
import { module, pom, SUMS } from '../../support/maven.js'
import { makeRepo, tempFolder } from '../../support/repo.js'
import { callWith, graphIn, parsed, resultsOf, rewritten, workflow } from '../../support/tool-output.js'
import { testWith } from '../../support/toolchains.js'

const withMaven = testWith('mvn')

withMaven('only the affected module is tested, and failures are seen through testFailureIgnore', async () => {
  const marks = tempFolder()
  const creates = (name: string) => `new java.io.File(${JSON.stringify(join(marks, name))}).mkdir()`
  const base = {
    'pom.xml': pom('<packaging>pom</packaging><modules><module>core</module><module>app</module></modules>'),
    'core/pom.xml': module('core'),
    [`core/${SUMS}`]: sums(),
    'core/src/test/java/shop/CoreTest.java': testClass('CoreTest', creates('core')),
    'app/pom.xml': module('app', 'core'),
  }
  const bodies = ['assertEquals(6, Sums.add(2, 3))', 'assertTrue(true)']
  const repo = makeRepo(base, { 'app/src/test/java/shop/AppTest.java': testClass('AppTest', ...bodies) })
  const report = await gate(repo.dir, { checks: 'tests', baseline: 'off', max_retries: 0 })
  expect(blockers(report)).toEqual(['tests app/src/test/java/shop/AppTest.java:5'])
  expect([report.projects.length, existsSync(join(marks, 'core')), rewritten(repo)]).toEqual([1, false, ''])
})

test('Maven: a test that ends the JVM fails even when Maven exits 0, and a missing artifact is not the code', () => {
  expect(
    parsed(mavenTest, callWith({ module: '.' }), 0, '[ERROR] The forked VM terminated without properly saying goodbye.')
      .problems,
  ).toHaveLength(1)
  expect(
    parsed(mavenTest, callWith({ module: '.' }), 1, '[ERROR] Could not resolve dependencies for project a:b').outcome,
  ).toEqual({ type: 'broken', reason: expect.stringContaining('a:b') })
})

test('maven: tests that the build switches off are not planned', async () => {
  const count = async (body: string, config = '') =>
    (await graphIn(java, { 'pom.xml': `<project>${body}</project>`, '.mvn/maven.config': config })).steps('.', 'tests')
      .length
  const property = (value: boolean) => `<properties><skipTests>${value}</skipTests></properties>`
  expect([
    await count(property(true)),
    await count('', '-B\n-Dmaven.test.skip=true'),
    await count(property(false)),
  ]).toEqual([0, 0, 1])
  expect(await count(`${property(true)}<profiles><profile><activation/>${property(false)}</profile></profiles>`)).toBe(
    1,
  )
})

test("maven: leaving out a needed module's tests never leaves out the module's own", async () => {
  const { command } = await graphIn(java, {
    'pom.xml': '<project><modules><module>a</module><module>b</module></modules></project>',
    'a/pom.xml': '<project><artifactId>a</artifactId></project>',
    'a/src/test/java/io/ReadTest.java': '',
    'a/src/test/java/io/WriteTest.java': '',
    'b/pom.xml': '<project><dependencies><dependency><artifactId>a</artifactId></dependency></dependencies></project>',
    'b/src/test/java/shop/io/ReadTest.java': '',
  })
  expect(command('b', 'tests')).toContain(' -Dsurefire.excludes=**/*$*,io/WriteTest.java ')
})

test("maven: CI's phase, profiles and default goal are kept, and nothing is installed or published", async () => {
  const commands = async (line: string) => {
    const build = '<build><defaultGoal>clean install spotless:check pmd:check site:deploy</defaultGoal></build>'
    const { choose } = await planned(java, { 'pom.xml': `<project>${build}</project>`, ...workflow(line) })
    return argumentsOf([...choose().build, ...choose().tests])
  }
  expect(await commands('./mvnw -V -ntp -P ci -Dx=1 install --file pom.xml')).toEqual([
    '-B -Pci -Dx=1 test-compile',
    '-B -Pci -Dx=1 verify',
  ])
  expect(await commands('mvn --errors --batch-mode')).toEqual(['-B test-compile', '-B verify pmd:check'])
  expect(await commands('mvn package -DskipTests')).toEqual(['-B -DskipTests package', '-B test'])
  expect(mavenTest.recognize?.(['mvn', 'verify', 'sonar:sonar'])).toBeUndefined()
})

test('maven: a failed check of another plugin is named', () => {
  const line =
    '[ERROR] Failed to execute goal org.a:maven-pmd-plugin:3.2:check (cli) on project shop: 1 violation. -> [Help 1]'
  expect(parsed(mavenTest, callWith({ module: '.' }), 1, line).problems).toEqual([
    { rule: 'maven-pmd-plugin', message: '1 violation.' },
  ])
})

withMaven("a file's tests are selected, and each has a result and a place", async () => {
  const path = 'src/test/java/shop/ATest.java'
  const files = {
    'pom.xml': pom(),
    [path]: testClass('ATest', 'fail()', 'org.junit.Assume.assumeTrue(false)', ''),
    'src/test/java/shop/BTest.java': testClass('BTest', ''),
  }
  const [task] = (await planned(java, files)).choose().tests
  expect(resultsOf(task, tempFolder(files), [{ path }])).toEqual([
    `failed shop.ATest#t0 ${path}:5`,
    `passed shop.ATest#t2 ${path}:7`,
    `skipped shop.ATest#t1 ${path}:6`,
  ])
})
