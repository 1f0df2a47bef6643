import { describe } from 'vitest'
import { lines } from '../../support/repo.js'
import { runnerCases } from './runner-cases.js'

// Vitest sets it, and Rake would take it for the one file to run.
delete process.env.TEST

const Rakefile = lines("require 'rake/testtask'", "Rake::TestTask.new { |t| t.pattern = 'test/*_test.rb' }")
const asClass = (head: string) => (tests: string[]) =>
  lines(head, ...tests.map((body, at) => `def test_${at}; ${body}; end`), 'end')
const minitest = asClass("require 'minitest/autorun'; class SumsTest < Minitest::Test")

describe.each([
  ['rake', { Rakefile }, 'test/a_test.rb', minitest],
  ['rake', { Rakefile }, 'test/unit_test.rb', asClass("require 'test/unit'; class SumsTest < Test::Unit::TestCase")],
  ['ruby', {}, 'test/test_a.rb', minitest],
])('%s with %j on %s', runnerCases)
