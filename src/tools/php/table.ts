import type { Tool } from '../tool.js'
import { pest } from './pest.js'
import { phpCsFixer } from './php-cs-fixer.js'
import { phpLint } from './php-lint.js'
import { phpcs, phpcsFixable } from './phpcs.js'
import { phpstan } from './phpstan.js'
import { phpunit } from './phpunit.js'
import { pint } from './pint.js'
import { psalm } from './psalm.js'

export const TOOLS: readonly Tool[] = [phpCsFixer, pint, phpcsFixable, phpcs, phpstan, psalm, phpLint, pest, phpunit]
