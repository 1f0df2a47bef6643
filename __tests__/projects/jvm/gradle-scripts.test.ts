import { expect, test } from 'vitest'
import { discoverProjects } from '../../../src/projects/find-projects.js'
import { java } from '../../../src/projects/jvm/java.js'
import { treeOf } from '../../../src/projects/tree.js'
import { graphIn } from '../../support/tool-output.js'

const gradleBuild = {
  'settings.gradle.kts':
    'include(\n  ":core-lib",\n  "apps:web",\n)\ninclude("cli")\nproject(":cli").projectDir = file("tools/cli")',
  'build.gradle.kts': 'plugins { id("com.diffplug.spotless") apply false }',
  'buildSrc/build.gradle.kts': '',
  'core-lib/build.gradle.kts': 'plugins { checkstyle }\n// api(project(":cli"))',
  'core-lib/src/main/java/A.java': '',
  'apps/web/build.gradle.kts': 'dependencies { api(projects.coreLib) }',
  'apps/web/src/main/kotlin/B.kt': '',
  'tools/cli/build.gradle': "dependencies {\n  api(project(path: ':apps:web')) {\n    transitive = false\n  }\n}",
}

test('gradle: includes, moved folders, accessors and comments', async () => {
  const { graph, command, steps } = await graphIn(java, gradleBuild)
  expect(graph).toEqual({ 'core-lib': ['.'], 'apps/web': ['.', 'core-lib'], 'tools/cli': ['.', 'apps/web'] })
  expect(command('tools/cli', 'tests')).toMatch(/^--no-daemon .* :cli:cleanTest :cli:test$/)
  expect(steps('core-lib', 'linter').map(({ name }) => name)).toEqual(['checkstyle'])
  expect(steps('core-lib', 'formatter').map(({ name }) => name)).not.toContain('spotless')
})

test('gradle: a subproject with no build file is run by the root', async () => {
  const files = { 'settings.gradle': "include 'a'", 'build.gradle': 'subprojects {}', 'a/src/main/java/A.java': '' }
  expect((await graphIn(java, files)).command('.', 'build')).toMatch(/ testClasses$/)
})

test('a build with Java and Kotlin lists each module once', async () => {
  const tree = treeOf('/repo', Object.keys(gradleBuild), (path) => gradleBuild[path])
  const listed = async (language?: 'kotlin') =>
    (await discoverProjects(tree, { language, projects: {} }, '.')).map((one) => `${one.path} ${one.language?.name}`)
  expect(await listed()).toEqual(['apps/web java', 'core-lib java', 'tools/cli java'])
  expect(await listed('kotlin')).toContain('apps/web kotlin')
})
