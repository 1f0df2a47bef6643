import { argumentsAfter } from '../path-arguments.js'
import type { Tool } from '../tool.js'
import { parseOffenses, reportFlags, rubyLinter, withFiles } from './rubocop-report.js'

export const standardrb: Tool = {
  ...rubyLinter,
  id: 'standardrb',
  kind: 'linter',
  program: ['standardrb'],
  install: 'bundle install, or gem install standard',
  untested: true,
  configFiles: ['.standard.yml', '.standard_todo.yml'],
  packages: ['standard'],
  hookIds: ['standard', 'standardrb'],
  actions: ['standardrb/standard-ruby-action'],
  recognize: (argv) => (argv.includes('--generate-todo') ? undefined : argumentsAfter(argv, 'standardrb')),
  // A project's `fix: true` would make a plain check rewrite files.
  command: (call) => ['--no-fix', ...reportFlags(call), ...withFiles(call)],
  fix: (call) => ['--fix', ...withFiles(call)],
  parse: (output, call) => parseOffenses(output, call),
}
