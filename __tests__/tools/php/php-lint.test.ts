import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { base } from './fixtures.js'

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
