import type { Tool } from '../tool.js'
import { phpLint } from './php-lint.js'
import { phpcs, phpcsFixable } from './phpcs.js'
import { phpunit } from './phpunit.js'

export const TOOLS: readonly Tool[] = [phpcsFixable, phpcs, phpLint, phpunit]
