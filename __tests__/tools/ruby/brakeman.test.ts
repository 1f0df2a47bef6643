import { expect, test } from 'vitest'
import { ruby } from '../../../src/projects/ruby/language.js'
import { brakeman } from '../../../src/tools/ruby/brakeman.js'
import { json, planned, tools } from '../../support/choices.js'
import { taskFor } from '../../support/start-tool.js'

test('its warnings block when they fail it, and a folder with no application is left alone', async () => {
  const one = await taskFor(ruby, brakeman, { Gemfile: '' }, 'brakeman --no-pager --ensure-latest -w2 -o a.html')
  expect(one.line()).toBe('--no-pager -w2 --quiet --no-pager --format json --output R')
  const report = json({
    warnings: [{ warning_type: 'SQL Injection', message: 'Possible', file: 'app/a.rb', line: 3 }],
    errors: [{ error: 'unread' }],
  })
  const found = (code: number) => one.problems(brakeman.parse({ code, stdout: '', stderr: '', report }, one.call()))
  expect([found(3), found(0)]).toEqual([['app/a.rb:3 sql-injection'], []])
  expect(tools((await planned(ruby, { Gemfile: "gem 'brakeman'\n" })).choose().linter)).toEqual([])
})
