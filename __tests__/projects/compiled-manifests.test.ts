import fc from 'fast-check'
import { expect, test } from 'vitest'
import { csharp } from '../../src/projects/dotnet/language.js'
import { go } from '../../src/projects/go/language.js'
import { java } from '../../src/projects/jvm/java.js'
import { kotlin } from '../../src/projects/jvm/kotlin.js'
import { rust } from '../../src/projects/rust/language.js'
import { swift } from '../../src/projects/swift/language.js'
import { planned } from '../support/choices.js'
import { seeded } from '../support/fuzz.js'
import { tempFolder } from '../support/repo.js'

test('no manifest, however broken, makes planning throw or name a folder that is not there', async () => {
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
  const root = tempFolder()
  const property = fc.asyncProperty(fc.dictionary(fc.constantFrom(...paths), text, { minKeys: 6 }), async (files) => {
    for (const language of [go, rust, java, kotlin, csharp, swift]) {
      const { projects, choose } = await planned(language, files, root)
      for (const { path, dependsOn } of projects) {
        choose(path)
        expect(dependsOn.filter((need) => need === path || !['.', 'a'].includes(need))).toEqual([])
      }
    }
  })
  await fc.assert(property, seeded())
})
