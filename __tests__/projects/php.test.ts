import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { php } from '../../src/projects/php/language.js'
import { json, planned } from '../support/choices.js'
import { blockers, gate } from '../support/gate.js'
import { lines, makeRepo, tempFolder } from '../support/repo.js'
import { testWith } from '../support/toolchains.js'

const base = { 'composer.json': json({ 'require-dev': { 'phpunit/phpunit': '*' } }) }
const suite = (...bodies: string[]) =>
  lines(
    '<?php namespace Shop; class SumsTest extends \\PHPUnit\\Framework\\TestCase {',
    ...bodies.map((body, at) => `function test${at}() { ${body}; }`),
    '}',
  )

test('a project needs what it requires from a path repository', async () => {
  const { projects } = await planned(php, {
    'app/composer.json': json({ repositories: [{ type: 'path', url: '../libs/*' }], require: { 'shop/a': '*' } }),
    'libs/a/composer.json': json({ name: 'shop/a' }),
    'libs/b/composer.json': '{',
  })
  expect(projects.map(({ dependsOn }) => dependsOn)).toEqual([['libs/a'], [], []])
})

testWith('phpcs', 'phpcbf')(
  'what phpcbf can mend is formatting, the rest is lint, within the listed files',
  async () => {
    const ruleset =
      '<ruleset name="shop"><file>src</file><rule ref="Generic.PHP.LowerCaseConstant"/><rule ref="Squiz.PHP.Eval"/></ruleset>'
    const text = lines('<?php', '$a = TRUE;', 'eval("");')
    const repo = makeRepo({ 'composer.json': '{}', 'phpcs.xml': ruleset }, { 'src/a.php': text, 'b.php': text })
    expect(blockers(await gate(repo.dir, { checks: 'formatter,linter' })).sort()).toEqual([
      'formatter src/a.php:2',
      'linter src/a.php:3',
    ])
    expect((await gate(repo.dir, { checks: 'formatter', fix: 'apply' })).checks.formatter.status).toBe('pass')
    expect(repo.read('src/a.php')).toContain('true')
  },
)

testWith('php')('php -l checks every file', async () => {
  const repo = makeRepo(base, { 'a.php': '<?php\n', 'b.php': lines('<?php', 'function ( {') })
  expect(blockers(await gate(repo.dir, { checks: 'build', max_retries: 0 }))).toEqual(['build b.php:2'])
})

testWith('php')('php -l starts only for the changed files, unless old problems count', async () => {
  const repo = makeRepo({ ...base, 'a.php': lines('<?php', 'function ( {') }, { 'b.php': '<?php\n' })
  expect((await gate(repo.dir, { checks: 'build' })).checks.build).toMatchObject({
    status: 'pass',
    command: expect.stringMatching(/-l b\.php$/),
  })
  expect(blockers(await gate(repo.dir, { checks: 'build', baseline: 'off' }))).toEqual(['build a.php:2'])
})

testWith('phpunit')('PHPUnit reports the failing line, and retries only what failed', async () => {
  const made = () => `@mkdir('${join(tempFolder(), 'mark')}')`
  const repo = makeRepo(base, {
    'tests/SumsTest.php': suite(`$this->assertFalse(${made()})`, `$this->assertTrue(${made()})`),
  })
  expect((await gate(repo.dir, { checks: 'tests' })).checks.tests).toMatchObject({
    status: 'pass',
    flaky: ['Shop\\SumsTest::test0'],
  })
  repo.commit({ 'tests/SumsTest.php': suite('\n$this->assertSame(5, 6)') })
  expect(blockers(await gate(repo.dir, { checks: 'tests' }))).toEqual(['tests tests/SumsTest.php:3'])
  expect(repo.status()).toBe('')
})

testWith('composer', 'phpunit')('Composer installs from the lockfile', async () => {
  const repo = makeRepo({
    'composer.json': json({ repositories: [{ 'packagist.org': false }], autoload: { files: ['one.php'] } }),
    'phpunit.xml':
      '<phpunit bootstrap="vendor/autoload.php"><testsuite name="all"><directory>tests</directory></testsuite></phpunit>',
    'one.php': '<?php const ONE = 1;',
    'tests/SumsTest.php': suite('$this->assertSame(1, ONE)'),
    '.gitignore': 'vendor\n',
  })
  execFileSync('composer', ['update', '--no-install', '--no-interaction', '--no-audit'], {
    cwd: repo.dir,
    stdio: 'pipe',
  })
  repo.commit({})
  expect((await gate(repo.dir, { checks: 'tests', install: true })).checks.tests).toMatchObject({ status: 'pass' })
})

test('Composer installs again when the lockfile has moved on', async () => {
  const record = (version: string) => json({ packages: [{ name: 'a/b', version }] })
  const repo = makeRepo({ 'vendor/autoload.php': '', 'vendor/composer/installed.json': record('1.0.0') })
  const installWith = async (version: string) =>
    (await planned(php, { 'composer.json': '{}', 'composer.lock': record(version) }, repo.dir)).install()
  expect([await installWith('1.0.0'), (await installWith('1.1.0'))?.folder]).toEqual([undefined, '.'])
})
