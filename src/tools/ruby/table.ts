import type { Tool } from '../tool.js'
import { rakeTest, rubyTests } from './rake-test.js'
import { rspec } from './rspec.js'
import { rubocopLayout, rubocopLint } from './rubocop.js'

export const TOOLS: readonly Tool[] = [rubocopLayout, rubocopLint, rspec, rakeTest, rubyTests]
