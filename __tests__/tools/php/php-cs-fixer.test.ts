import { expect, test } from 'vitest'
import { php } from '../../../src/projects/php/language.js'
import { phpCsFixer } from '../../../src/tools/php/php-cs-fixer.js'
import { taskFor } from '../../support/start-tool.js'
import { base } from './fixtures.js'

test("named files keep to the config's finder, and a failure that names none is no pass", async () => {
  const one = await taskFor(
    php,
    phpCsFixer,
    { ...base, '.php-cs-fixer.dist.php': '$finder->in(__DIR__)', 'src/a.php': '' },
    'php-cs-fixer check --diff src',
  )
  expect(one.line()).toMatch(
    /--config=.php-cs-fixer.dist.php --path-mode=intersection --dry-run --format=json -- src\/a.php$/,
  )
  const parse = (code: number, files: object[]) =>
    phpCsFixer.parse({ code, stdout: JSON.stringify({ files }), stderr: '' }, one.call())
  expect([one.problems(parse(8, [{ name: 'src/a.php' }])), parse(4, []).outcome?.type]).toEqual([
    ['src/a.php unformatted'],
    'broken',
  ])
})
