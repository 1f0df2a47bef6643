import { readFreeText } from '../parsers/free-text.js'
import type { Tool } from '../tool.js'

const SAMPLE = /(^|\/)(vendor|[Ff]ixtures?|_files|stubs)\//

export const phpLint: Tool = {
  ecosystem: 'php',
  id: 'php-lint',
  name: 'php -l',
  kind: 'build',
  program: ['php'],
  install: 'install PHP',
  files: ['*.php'],
  // Before PHP 8.3 it checks the first file only.
  scope: 'each',
  isDefault: () => true,
  configure: () => ({ takes: (path) => !SAMPLE.test(path) }),
  command: ({ files }) => ['-d', 'display_errors=1', '-d', 'log_errors=0', '-l', ...files],
  parse: (output) => ({ problems: readFreeText(output).problems.map((problem) => ({ ...problem, rule: 'syntax' })) }),
}
