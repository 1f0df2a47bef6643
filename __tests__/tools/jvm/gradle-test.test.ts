import { expect, test } from 'vitest'
import { java } from '../../../src/projects/jvm/java.js'
import { argumentsOf, planned } from '../../support/choices.js'
import { blockers, gate } from '../../support/gate.js'
import { sums, testClass } from '../../support/jvm.js'
import { lines, makeRepo } from '../../support/repo.js'
import { rewritten, workflow } from '../../support/tool-output.js'
import { testWith } from '../../support/toolchains.js'

const script = (...more: string[]) =>
  lines(
    "plugins { id 'java' }",
    'repositories { mavenCentral() }',
    "dependencies { testImplementation 'junit:junit:4.13.2' }",
    ...more,
  )

const quick = { 'gradle.properties': 'org.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC\n' }

testWith('gradle')(
  'only the affected subproject is tested, and its failure is seen through ignoreFailures',
  async () => {
    const base = {
      ...quick,
      'settings.gradle': "include 'core', 'apps:web'\n",
      'core/build.gradle': script(),
      'core/src/main/java/shop/Sums.java': sums(),
      'core/src/test/java/shop/CoreTest.java': testClass('CoreTest', 'fail()'),
      'apps/web/build.gradle': script(
        "dependencies { implementation project(':core') }",
        'test { ignoreFailures = true }',
      ),
    }
    const path = 'apps/web/src/test/java/shop/WebTest.java'
    const repo = makeRepo(base, { [path]: testClass('WebTest', 'assertTrue(true)', 'assertEquals(6, Sums.add(2, 3))') })
    const report = await gate(repo.dir, { checks: 'tests', baseline: 'off', max_retries: 0 })
    expect(blockers(report)).toEqual([`tests ${path}:6`])
    expect([report.checks.tests.passing_count, rewritten(repo)]).toEqual([1, ''])
  },
)

test("CI's check runs in each project that it reaches, without the linters that run by themselves", async () => {
  const files = {
    'settings.gradle': "include 'a', 'b'",
    'a/build.gradle': "plugins { id 'checkstyle' }",
    'b/build.gradle': '',
  }
  const commands = async (line: string) => {
    const { choose } = await planned(java, { ...files, ...workflow(line) })
    return ['a', 'b']
      .flatMap((path) => argumentsOf(choose(path).tests))
      .map((one) => one.replace(/--no-daemon.*in-process /, ''))
  }
  expect(await commands('./gradlew clean check -Pjdk=17 --scan')).toEqual([
    '-Pjdk=17 -x checkstyleMain -x checkstyleTest :a:cleanTest :a:check',
    '-Pjdk=17 :b:cleanTest :b:check',
  ])
  expect(await commands('gradle :b:build')).toEqual([':a:cleanTest :a:test', ':b:cleanTest :b:build'])
  expect(await commands('gradle check publish')).toEqual([':a:cleanTest :a:test', ':b:cleanTest :b:test'])
})
