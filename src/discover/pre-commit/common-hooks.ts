// The hooks of the package pre-commit-hooks that judge a file by itself, with the files that each takes by default.
import type { Selection } from '../../projects/pre-commit/hooks.js'

export interface CommonHook extends Selection {
  /** Default: its id. */
  program?: string
  /** It rewrites the files that it objects to. */
  mends?: true
}

const TEXT = { types: ['text'] }
const PYTHON = { types: ['python'] }

export const COMMON_HOOKS = new Map<string, CommonHook>([
  ['check-added-large-files', {}],
  ['check-ast', PYTHON],
  ['check-builtin-literals', PYTHON],
  ['check-byte-order-marker', TEXT],
  ['check-case-conflict', {}],
  ['check-docstring-first', PYTHON],
  ['check-executables-have-shebangs', { types: ['text', 'executable'] }],
  ['check-json', { types: ['json'] }],
  ['check-merge-conflict', TEXT],
  ['check-shebang-scripts-are-executable', TEXT],
  ['check-toml', { types: ['toml'] }],
  ['check-vcs-permalinks', TEXT],
  ['check-xml', { types: ['xml'] }],
  ['check-yaml', { types: ['yaml'] }],
  ['debug-statements', { ...PYTHON, program: 'debug-statement-hook' }],
  ['detect-private-key', TEXT],
  ['name-tests-test', { files: String.raw`(^|/)tests/.+\.py$` }],
  ['double-quote-string-fixer', { ...PYTHON, mends: true }],
  ['end-of-file-fixer', { ...TEXT, mends: true }],
  ['file-contents-sorter', { files: '^$', mends: true }],
  ['fix-byte-order-marker', { ...TEXT, mends: true }],
  ['mixed-line-ending', { ...TEXT, mends: true }],
  ['pretty-format-json', { types: ['json'], mends: true }],
  ['requirements-txt-fixer', { files: String.raw`(requirements|constraints).*\.txt$`, mends: true }],
  ['sort-simple-yaml', { files: '^$', mends: true }],
  ['trailing-whitespace', { ...TEXT, program: 'trailing-whitespace-fixer', mends: true }],
])
