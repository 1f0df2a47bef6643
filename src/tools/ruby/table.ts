import type { Tool } from '../tool.js'
import { brakeman } from './brakeman.js'
import { railsTest } from './rails-test.js'
import { rakeTest } from './rake-test.js'
import { rspec } from './rspec.js'
import { rubocopLayout, rubocopLint } from './rubocop.js'
import { rubyTests } from './ruby-tests.js'
import { standardrb } from './standardrb.js'

export const TOOLS: readonly Tool[] = [
  rubocopLayout,
  rubocopLint,
  standardrb,
  brakeman,
  rspec,
  railsTest,
  rakeTest,
  rubyTests,
]
