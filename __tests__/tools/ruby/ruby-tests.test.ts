import { describe } from 'vitest'
import { rubyTests } from '../../../src/tools/ruby/ruby-tests.js'
import { minitest, runnerCases } from './runner-cases.js'

describe('with Minitest', () => runnerCases(rubyTests, {}, minitest))
