import { expect, test } from 'vitest'
import { gradleSpotless } from '../../../src/tools/jvm/spotless.js'
import { blockers, gate } from '../../support/gate.js'
import { sums } from '../../support/jvm.js'
import { id, pom, SUMS } from '../../support/maven.js'
import { lines, makeRepo } from '../../support/repo.js'
import { callWith, placesIn } from '../../support/tool-output.js'
import { testWith } from '../../support/toolchains.js'

const withMaven = testWith('mvn')

withMaven('where spotless only counts the unformatted files, a clean one is not blamed', async () => {
  const spotless = id('com.diffplug.spotless', 'spotless-maven-plugin', '2.44.5')
  const plugins = `<plugin>${spotless}<configuration><java><trimTrailingWhitespace/></java></configuration></plugin>`
  const sloppy = Array.from({ length: 24 }, (_, index) => `src/main/java/A${index + 10}.java`)
  const change = { ...Object.fromEntries(sloppy.map((path) => [path, 'class A {} \n'])), [SUMS]: sums() }
  const report = await gate(makeRepo({ 'pom.xml': pom('', plugins) }, change).dir, { checks: 'formatter' })
  expect(blockers(report).sort()).toEqual(sloppy.map((path) => `formatter ${path}:1`))
})

withMaven('an old slip in the first format does not hide a new one in the next', async () => {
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

test('spotless names files above their diffs and after them', () => {
  const output = lines(
    ...[
      '> The following files had format violations:',
      '      src/A.java',
      '          -import·a.b',
      '      ... (5 more lines)',
    ],
    ...[
      '  Violations also present in:',
      '      src/B.java',
      "  Run './gradlew spotlessApply' to fix these violations.",
    ],
  )
  expect(placesIn(gradleSpotless, callWith({ folders: ['.'] }), '', output)).toEqual(['src/A.java', 'src/B.java'])
})
