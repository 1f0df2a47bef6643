import { describe } from 'vitest'
import { rakeTest } from '../../../src/tools/ruby/rake-test.js'
import { lines } from '../../support/repo.js'
import { runnerCases, testUnit } from './runner-cases.js'

const Rakefile = lines("require 'rake/testtask'", "Rake::TestTask.new { |t| t.pattern = 'test/*_test.rb' }")

describe('with test-unit', () => runnerCases(rakeTest, { Rakefile }, testUnit))
