import { expect, test } from 'vitest'
import { php } from '../../../src/projects/php/language.js'
import { phpstan } from '../../../src/tools/php/phpstan.js'
import { taskFor } from '../../support/start-tool.js'
import { base } from './fixtures.js'

test('it gets paths when its config has none, and stops early at a syntax error', async () => {
  const one = await taskFor(php, phpstan, { ...base, 'src/a.php': '' })
  expect(one.line()).toMatch(/^analyse .* src$/)
  const parse = (files: unknown) =>
    phpstan.parse(
      { code: 1, stderr: '', stdout: `Note\n${JSON.stringify({ totals: {}, files, errors: [] })}` },
      one.call(),
    )
  const report = (message: string) => ({
    'src/a.php (in context of class A)': { messages: [{ message, line: 2, identifier: 'a.b' }] },
  })
  expect([one.problems(parse(report('Wrong'))), parse([]).problems]).toEqual([['src/a.php:2 a.b'], []])
  expect([parse(report('Wrong')).outcome, parse(report('Syntax error')).outcome]).toEqual([
    undefined,
    { type: 'stopped-early' },
  ])
})
