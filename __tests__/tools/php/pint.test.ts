import { expect, test } from 'vitest'
import { php } from '../../../src/projects/php/language.js'
import { pint } from '../../../src/tools/php/pint.js'
import { json } from '../../support/choices.js'
import { taskFor } from '../../support/start-tool.js'
import { base } from './fixtures.js'

test('its excludes hold for named files', async () => {
  const files = {
    ...base,
    'pint.json': json({ exclude: ['made'], notPath: ['app/old.php'] }),
    'app/a.php': '',
    'app/old.php': '',
    'made/a.php': '',
    'a.blade.php': '',
  }
  expect((await taskFor(php, pint, files, 'pint --test --dirty')).line()).toBe('--test --format=json app/a.php')
})
