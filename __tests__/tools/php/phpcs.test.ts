import { expect, test } from 'vitest'
import { php } from '../../../src/projects/php/language.js'
import { phpcs } from '../../../src/tools/php/phpcs.js'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'
import { taskFor } from '../../support/start-tool.js'
import { testWith } from '../../support/toolchains.js'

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

test("it takes the ruleset's extensions", async () => {
  const files = { 'composer.json': '{}', 'a.php': '', 'b.inc': '', 'c.module': '' }
  const ruleset = { 'phpcs.xml': '<ruleset><arg name="extensions" value="php,module/php"/></ruleset>' }
  expect([
    (await taskFor(php, phpcs, files)).taken,
    (await taskFor(php, phpcs, { ...files, ...ruleset })).taken,
  ]).toEqual([
    ['a.php', 'b.inc'],
    ['a.php', 'c.module'],
  ])
})
