import { join } from 'node:path'
import { expect } from 'vitest'
import { php } from '../../../src/projects/php/language.js'
import { phpunit } from '../../../src/tools/php/phpunit.js'
import { blockers, gate } from '../../support/gate.js'
import { makeRepo, tempFolder } from '../../support/repo.js'
import { statuses, taskFor } from '../../support/start-tool.js'
import { testWith } from '../../support/toolchains.js'
import { base, suite } from './fixtures.js'

testWith('phpunit')('PHPUnit reports the failing line, and a test that fails once is flaky', async () => {
  const made = () => `@mkdir('${join(tempFolder(), 'mark')}')`
  const repo = makeRepo(
    { ...base, '.gitignore': '.phpunit*\n' },
    {
      'tests/SumsTest.php': suite(`$this->assertFalse(${made()})`, '$this->assertTrue(true)'),
    },
  )
  expect((await gate(repo.dir, { checks: 'tests' })).checks.tests).toMatchObject({
    status: 'pass',
    flaky: ['Shop\\SumsTest::test0'],
  })
  repo.commit({ 'tests/SumsTest.php': suite('\n$this->assertSame(5, 6)') })
  expect(blockers(await gate(repo.dir, { checks: 'tests' }))).toEqual(['tests tests/SumsTest.php:3'])
  expect(repo.status()).toBe('')
})

testWith('phpunit')('each test has a result, and tests are selected by name and by file', async () => {
  const files = {
    ...base,
    'tests/SumsTest.php': suite('$this->assertTrue(true)', '$this->markTestSkipped()'),
    'tests/MoreSumsTest.php': suite('$this->fail()').replace('Sums', 'MoreSums'),
  }
  const one = await taskFor(php, phpunit, files, 'phpunit --coverage-clover a.xml --stop-on-failure tests')
  const own = { 'Shop\\SumsTest::test0': 'passed', 'Shop\\SumsTest::test1': 'skipped' }
  expect(statuses(one.start({ coverageFolder: tempFolder() }))).toEqual({
    ...own,
    'Shop\\MoreSumsTest::test0': 'failed',
  })
  expect(statuses(one.select({ path: 'tests/SumsTest.php' }))).toEqual(own)
  expect(Object.keys(statuses(one.select({ name: 'Shop\\SumsTest::test1' })))).toEqual(['Shop\\SumsTest::test1'])
})

testWith('phpunit')('a process that ends early with status 0 has not passed', async () => {
  const one = await taskFor(php, phpunit, { ...base, 'tests/SumsTest.php': suite('exit(0)') })
  expect(one.start().outcome?.type).toBe('broken')
  // Version 13.3 warns of this flag, and fails for it where the config orders tests by their defects.
  expect(one.line()).not.toContain('--do-not-cache-result')
})
