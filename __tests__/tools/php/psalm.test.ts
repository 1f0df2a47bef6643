import { expect, test } from 'vitest'
import { php } from '../../../src/projects/php/language.js'
import { psalm } from '../../../src/tools/php/psalm.js'
import { taskFor } from '../../support/start-tool.js'
import { base } from './fixtures.js'

test('its errors block, and it publishes nothing', async () => {
  const one = await taskFor(php, psalm, base, 'psalm --shepherd --output-format=github --threads=2')
  expect(one.line()).toBe('--output-format=json --no-progress --threads=2')
  const issue = (severity: string) => ({
    severity,
    type: severity,
    message: '',
    file_path: 'a.php',
    line_from: 2,
    column_from: 1,
  })
  const stdout = JSON.stringify([issue('error'), issue('info')])
  expect(one.problems(psalm.parse({ code: 2, stdout, stderr: '' }, one.call()))).toEqual(['a.php:2 error'])
})
