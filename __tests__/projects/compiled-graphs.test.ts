// What the manifests of Go, Rust, the JVM, C# and Swift say, without their toolchains.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { csharp } from '../../src/projects/dotnet/language.js'
import { go } from '../../src/projects/go/language.js'
import { java } from '../../src/projects/jvm/java.js'
import { kotlin } from '../../src/projects/jvm/kotlin.js'
import type { Language } from '../../src/projects/language.js'
import { rust } from '../../src/projects/rust/language.js'
import { swift } from '../../src/projects/swift/language.js'
import { treeOf } from '../../src/projects/tree.js'
import type { ToolCheck } from '../../src/types/check-names.js'
import { folderOf, nameOf } from '../../src/types/paths.js'
import { seeded } from '../support/fuzz.js'

function load(language: Language, files: Record<string, string>) {
  const tree = treeOf('/repo', Object.keys(files), (path) => files[path])
  const folders = Object.keys(files).filter((path) => language.isMarker(nameOf(path), path, tree))
  const projects = language.projects([...new Set(folders.map(folderOf))], tree)
  const choices = projects.map((project) => language.choose(project, { tree, projects, environments: '/cache' }))
  const steps = (path: string, check: ToolCheck) => {
    const choice = choices[projects.findIndex((project) => project.path === path)]?.[check] ?? []
    return 'skip' in choice ? [] : choice
  }
  const call = { files: ['a'], cwd: '/repo', report: '/report', started: 0 }
  return {
    graph: Object.fromEntries(projects.map(({ path, workspace, dependsOn }) => [path, [workspace, ...dependsOn]])),
    steps,
    command: (path: string, check: ToolCheck) => [...(steps(path, check)[0]?.tool.check(call) ?? [])].join(' '),
  }
}

test('go: quoted and replaced paths, with CRLF', () => {
  const { graph } = load(go, {
    'go.work': 'use "./a"\r\nuse ./b\r\nreplace x.io/c => ./c\r\n',
    'a/go.mod': 'module "x.io/a" // old\r\nrequire (\r\n\tx.io/b v1.0.0\r\n\tx.io/c v1.0.0\r\n)\r\n',
    'b/go.mod': 'module x.io/b\n// require x.io/a v1.0.0\n',
    'c/go.mod': 'module x.io/c\nreplace (\n\tx.io/b v1.0.0 => ../b\n\tx.io/a => y.io/a v1.0.0\n)\n',
  })
  expect(graph).toEqual({ a: ['.', 'b', 'c'], b: ['.'], c: ['c', 'b'] })
})

test('cargo: a root package, target dependencies, an excluded package and an inherited edition', () => {
  const { graph, command } = load(rust, {
    'Cargo.toml':
      '[package]\nname="root"\n[workspace]\nexclude=["fuzz"]\ndefault-members=["a"]\npackage.edition="2024"',
    'Cargo.lock': '',
    'a/Cargo.toml':
      '[package]\nname="a"\nedition.workspace=true\n[target."cfg(unix)".dev-dependencies]\nroot.path=".."',
    'a/benches/b.rs': '#![feature(test)]',
    'fuzz/Cargo.toml': '[package]\nname="fuzz"\n[dependencies]\na={path="../a"}',
  })
  expect(graph).toEqual({ '.': ['.'], a: ['.', '.'], fuzz: ['fuzz', 'a'] })
  expect(command('.', 'tests')).toContain('--package=root --locked')
  expect(command('a', 'formatter')).toContain('--edition=2024')
  expect(command('a', 'build')).not.toContain('--benches')
  expect(command('fuzz', 'build')).not.toContain('--locked')
})

test('maven: nested aggregators, a parent beside its children, and a plugin that is only managed', () => {
  const pom = (name: string, more = '') => `<project><artifactId>${name}</artifactId>${more}</project>`
  const managed = '<plugins><plugin><artifactId>maven-checkstyle-plugin</artifactId></plugin></plugins>'
  const parent = '<parent><artifactId>parent</artifactId><relativePath>../../parent/pom.xml</relativePath></parent>'
  const { graph, steps, command } = load(java, {
    'pom.xml': pom('all', '<modules><module>parent</module><module>libs</module></modules>'),
    'parent/pom.xml': pom('parent', `<build><pluginManagement>${managed}</pluginManagement></build>`),
    'libs/pom.xml': pom('libs', '<modules><module>a</module><module>b/pom.xml</module></modules>'),
    'libs/a/pom.xml': pom('a', `${parent}<build>${managed}</build>`),
    'libs/b/pom.xml': pom(
      'b',
      `${parent}<dependencies><dependency><artifactId>a</artifactId></dependency></dependencies>`,
    ),
    mvnw: '',
  })
  expect(graph).toEqual({ parent: ['.'], 'libs/a': ['.', 'parent'], 'libs/b': ['.', 'parent', 'libs/a'] })
  expect([steps('libs/a', 'linter').length, steps('libs/b', 'linter').length]).toEqual([1, 0])
  expect(command('libs/b', 'build')).toBe('-B -pl libs/b -am test-compile')
  expect(steps('libs/b', 'build')[0]?.program?.at(-1)).toMatch(/mvnw$/)
})

test('maven: tests that the build switches off are not planned', () => {
  const planned = (pom: string, config = '') =>
    load(java, { 'pom.xml': `<project>${pom}</project>`, '.mvn/maven.config': config }).steps('.', 'tests').length
  const property = (value: boolean) => `<properties><skipTests>${value}</skipTests></properties>`
  expect([planned(property(true)), planned('', '-B\n-Dmaven.test.skip=true'), planned(property(false))]).toEqual([
    0, 0, 1,
  ])
  expect(planned(`${property(true)}<profiles><profile><activation/>${property(false)}</profile></profiles>`)).toBe(1)
})

test("maven: leaving out a needed module's tests never leaves out the module's own", () => {
  const { command } = load(java, {
    'pom.xml': '<project><modules><module>a</module><module>b</module></modules></project>',
    'a/pom.xml': '<project><artifactId>a</artifactId></project>',
    'a/src/test/java/io/ReadTest.java': '',
    'a/src/test/java/io/WriteTest.java': '',
    'b/pom.xml': '<project><dependencies><dependency><artifactId>a</artifactId></dependency></dependencies></project>',
    'b/src/test/java/shop/io/ReadTest.java': '',
  })
  expect(command('b', 'tests')).toContain(' -Dsurefire.excludes=**/*$*,io/WriteTest.java ')
})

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

test('gradle: includes, moved folders, accessors and comments', () => {
  const { graph, command, steps } = load(java, gradleBuild)
  expect(graph).toEqual({ 'core-lib': ['.'], 'apps/web': ['.', 'core-lib'], 'tools/cli': ['.', 'apps/web'] })
  expect(command('tools/cli', 'tests')).toMatch(/^--no-daemon .* :cli:cleanTest :cli:test$/)
  expect([steps('core-lib', 'linter').length, steps('core-lib', 'formatter').length]).toEqual([1, 0])
})

test('gradle: a subproject with no build file is run by the root', () => {
  const files = { 'settings.gradle': "include 'a'", 'build.gradle': 'subprojects {}', 'a/src/main/java/A.java': '' }
  expect(load(java, files).command('.', 'build')).toMatch(/ testClasses$/)
})

test('a build with Java and Kotlin has equal steps in both', () => {
  const [asJava, asKotlin] = [java, kotlin].map((language) => {
    const [step] = load(language, gradleBuild).steps('apps/web', 'tests')
    return [step?.tool.name, step?.folder, step?.program, step?.key]
  })
  expect([asJava?.[0], asKotlin]).toEqual(['gradle test', asJava])
})

test('C#: references and linked sources; only a test project is tested', () => {
  const { graph, steps } = load(csharp, {
    'Shop.sln': '',
    'src/Core/Core.csproj': '<Project/>',
    'src/App/App.csproj': '<Project><ItemGroup><Compile Include="..\\Core\\Sums.cs"/></ItemGroup></Project>',
    'Specs/Specs.csproj':
      '<Project><ItemGroup><ProjectReference Include="$(Root)App.csproj"/><PackageReference Include="NUnit"/></ItemGroup></Project>',
  })
  expect(graph).toEqual({ 'src/Core': ['.'], 'src/App': ['.', 'src/Core'], Specs: ['.', 'src/App'] })
  expect([steps('Specs', 'tests').length, steps('src/App', 'tests').length]).toEqual([1, 0])
})

test('Swift: local packages', () => {
  const { graph } = load(swift, { 'A/Package.swift': '.package(name: "B", path: "../B")', 'B/Package.swift': '' })
  expect(graph).toEqual({ A: ['A', 'B'], B: ['B'] })
})

test('no manifest, however broken, makes planning throw or name a folder that is not there', () => {
  const words = [
    '\n',
    ' ',
    '(',
    ')',
    '"',
    '..',
    './a',
    '/',
    ':a',
    '=>',
    '=',
    '1',
    'use',
    'replace',
    'include',
    'project',
  ]
  const toml = [
    'package=1',
    'workspace=1',
    'target=1',
    'target.a=1',
    'patch.a=1',
    'dependencies.a.path=1',
    'dependencies="a"',
  ]
  const xml = [
    '<parent/>',
    '<parent><relativePath>.</relativePath></parent>',
    '<modules><module>..</module></modules>',
    '<modules><module>a</module></modules>',
    '<build/>',
  ]
  const joined = (parts: string[], glue: string) =>
    fc.array(fc.constantFrom(...parts), { maxLength: 8 }).map((all) => all.join(glue))
  const text = fc.oneof(
    joined(words, ''),
    joined([...toml, 'package.workspace="../.."', 'workspace.exclude=1', 'package.edition=[]'], '\n'),
    joined(xml, '').map((body) => `<project>${body}</project>`),
  )
  const names = [
    'go.mod',
    'go.work',
    'Cargo.toml',
    'pom.xml',
    'build.gradle',
    'settings.gradle',
    'A.csproj',
    'Package.swift',
    'A.kt',
  ]
  const paths = names.flatMap((name) => [name, `a/${name}`])
  const property = fc.property(fc.dictionary(fc.constantFrom(...paths), text, { minKeys: 6 }), (files) => {
    for (const language of [go, rust, java, kotlin, csharp, swift]) {
      const { graph } = load(language, files)
      for (const [path, [, ...needs]] of Object.entries(graph))
        expect(needs.filter((need) => need === path || !['.', 'a'].includes(need))).toEqual([])
    }
  })
  fc.assert(property, seeded())
})
