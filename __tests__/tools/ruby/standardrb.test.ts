import { expect, test } from 'vitest'
import { ruby } from '../../../src/projects/ruby/language.js'
import { argumentsOf, planned, tools } from '../../support/choices.js'
import { lines } from '../../support/repo.js'

test('Standard is chosen in place of RuboCop, and never fixes in a check', async () => {
  const { linter } = (await planned(ruby, { Gemfile: lines("gem 'standard'", "gem 'rubocop-rake'") })).choose()
  expect([tools(linter), argumentsOf(linter)]).toEqual([
    ['standardrb in .'],
    ['--no-fix --format json --out R --force-exclusion F'],
  ])
})
