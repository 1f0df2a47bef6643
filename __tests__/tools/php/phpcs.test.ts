import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'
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
