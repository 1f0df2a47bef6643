import { join } from 'node:path'
import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { makeRepo, tempFolder } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { base, suite } from './fixtures.js'

testWith('phpunit')('PHPUnit reports the failing line, and a test that fails once is flaky', async () => {
  const made = () => `@mkdir('${join(tempFolder(), 'mark')}')`
  const repo = makeRepo(base, {
    'tests/SumsTest.php': suite(`$this->assertFalse(${made()})`, '$this->assertTrue(true)'),
  })
  expect((await gate(repo.dir, { checks: 'tests' })).checks.tests).toMatchObject({
    status: 'pass',
    flaky: ['Shop\\SumsTest::test0'],
  })
  repo.commit({ 'tests/SumsTest.php': suite('\n$this->assertSame(5, 6)') })
  expect(blockers(await gate(repo.dir, { checks: 'tests' }))).toEqual(['tests tests/SumsTest.php:3'])
  expect(repo.status()).toBe('')
})
