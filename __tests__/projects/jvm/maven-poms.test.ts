import { expect, test } from 'vitest'
import { java } from '../../../src/projects/jvm/java.js'
import { graphIn } from '../../support/tool-output.js'

test('maven: nested aggregators, a parent beside its children, and a plugin that is only managed', async () => {
  const pom = (name: string, more = '') => `<project><artifactId>${name}</artifactId>${more}</project>`
  const managed = '<plugins><plugin><artifactId>maven-checkstyle-plugin</artifactId></plugin></plugins>'
  const parent = '<parent><artifactId>parent</artifactId><relativePath>../../parent/pom.xml</relativePath></parent>'
  const { graph, steps, command, environment } = await graphIn(java, {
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
  expect(environment('libs/b').find('mvn')?.at(-1)).toMatch(/mvnw$/)
})
