import { readdirSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ruby } from '../../../src/projects/ruby/language.js'
import { railsTest } from '../../../src/tools/ruby/rails-test.js'
import { planned, tools } from '../../support/choices.js'
import { lines } from '../../support/repo.js'
import { statuses, taskFor } from '../../support/start-tool.js'
import { TOOLCHAINS, testWith } from '../../support/toolchains.js'

const APP = {
  Gemfile: '',
  'bin/rails': lines(
    "APP_PATH = File.expand_path('../config/application', __dir__)",
    "require 'pathname'; require 'rails/commands'",
  ),
  'config/application.rb': lines("require 'rails'", 'class Shop < Rails::Application; end'),
  'test/a_test.rb': lines(
    "require 'active_support/all'; require 'active_support/testing/autorun'",
    'class SumsTest < ActiveSupport::TestCase',
    "  test('adds') { assert true }",
    "  test('fails') do",
    '    assert_equal 1, 2',
    '  end',
    'end',
  ),
}

test("it takes the place of Rake's task, and is recognised as Rails' own workflow writes it", async () => {
  expect(tools((await planned(ruby, { ...APP, Rakefile: 'Rails.application.load_tasks\n' })).choose().tests)).toEqual([
    'rails test in .',
  ])
  expect(railsTest.recognize?.(['bin/rails', 'db:test:prepare', 'test'])).toEqual([])
  expect(railsTest.recognize?.(['bin/rails', 'test', 'test:system'])).toBeUndefined()
})

testWith('ruby', 'rails/installed')("Rails' runner gives each test's result, and selects tests", async () => {
  const usr = join(TOOLCHAINS, 'rails/usr')
  const native = readdirSync(join(usr, 'lib'), { recursive: true, encoding: 'utf8' }).filter((path) =>
    /rubygems-integration\/[\d.]+$/.test(path),
  )
  vi.stubEnv(
    'GEM_PATH',
    [join(usr, 'share/rubygems-integration/all'), ...native.map((path) => join(usr, 'lib', path)), ''].join(delimiter),
  )
  vi.stubEnv('RUBYLIB', join(usr, 'lib/ruby/vendor_ruby'))
  onTestFinished(() => void vi.unstubAllEnvs())
  const one = await taskFor(ruby, railsTest, APP)
  const parsed = one.start()
  expect(statuses(parsed)).toEqual({ 'SumsTest#test_adds': 'passed', 'SumsTest#test_fails': 'failed' })
  expect([one.problems(parsed), parsed.outcome]).toEqual([['test/a_test.rb:5 test-failed'], undefined])
  expect(statuses(one.select({ name: 'SumsTest#test_adds' }))).toEqual({ 'SumsTest#test_adds': 'passed' })
})
