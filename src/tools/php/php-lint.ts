import { readFreeText } from '../parsers/free-text.js'
import type { Tool } from '../tool.js'

const SAMPLE = /(^|\/)(vendor|[Ff]ixtures?|_files|stubs)\//

export const phpLint: Tool = {
  name: 'php -l',
  install: 'install PHP',
  understands: (path) => path.endsWith('.php') && !SAMPLE.test(path),
  // Before PHP 8.3 it checks the first file only.
  scope: 'each',
  check: ({ files }) => ['-d', 'display_errors=1', '-d', 'log_errors=0', '-l', ...files],
  read: (output) => ({ problems: readFreeText(output).problems.map((problem) => ({ ...problem, rule: 'syntax' })) }),
}
