import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { php } from '../../../src/projects/php/language.js'
import { json, planned } from '../../support/choices.js'
import { gate } from '../../support/gate.js'
import { makeRepo } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { suite } from '../../tools/php/fixtures.js'

test('a project needs what it requires from a path repository', async () => {
  const { projects } = await planned(php, {
    'app/composer.json': json({ repositories: [{ type: 'path', url: '../libs/*' }], require: { 'shop/a': '*' } }),
    'libs/a/composer.json': json({ name: 'shop/a' }),
    'libs/b/composer.json': '{',
  })
  expect(projects.map(({ dependsOn }) => dependsOn)).toEqual([['libs/a'], [], []])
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
  expect([await installWith('1.0.0'), await installWith('1.1.0')].map((step) => step?.commands.length)).toEqual([0, 1])
})

test('with no lockfile Composer installs from the manifest, if that names a package', async () => {
  const installFor = async (require: object) =>
    (await planned(php, { 'composer.json': json({ require }) })).install()?.commands[0]?.[1]
  expect([await installFor({ 'a/b': '*' }), await installFor({ php: '*' })]).toEqual(['install', undefined])
})

testWith('composer')('a requirement that the lockfile lacks blocks, though vendor is there', async () => {
  const manifest = (require: object) => ({
    'composer.json': json({ repositories: [{ 'packagist.org': false }], require }),
  })
  const repo = makeRepo({ ...manifest({ php: '*' }), '.gitignore': 'vendor\n', 'a.php': '<?php\n' })
  execFileSync('composer', ['install', '--no-interaction'], { cwd: repo.dir, stdio: 'pipe' })
  repo.commit(manifest({ php: '*', 'a/b': '*' }))
  const { findings } = await gate(repo.dir, { checks: 'build', install: true, baseline: 'off' })
  expect(findings).toMatchObject([{ blocking: true, message: expect.stringContaining('composer update') }])
})
