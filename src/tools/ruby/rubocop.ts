import * as z from 'zod'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { brokenBy, skipped } from '../parsers/free-text.js'
import type { Tool } from '../tool.js'
import { missingGems } from './bundler.js'

const Offense = z.object({
  severity: z.string(),
  message: z.string(),
  cop_name: z.string(),
  location: z.object({ start_line: z.number(), last_line: z.number(), start_column: z.number() }),
})
const Report = z.object({ files: z.array(z.object({ path: z.string(), offenses: z.array(Offense) })) })

function parse(output: ToolOutput): ParsedOutput {
  if (output.code > 1 || !output.report) return missingGems(output) ?? brokenBy(output)
  const { files } = Report.parse(JSON.parse(output.report))
  const problems = files.flatMap(({ path, offenses }) =>
    offenses.map(({ severity, message, cop_name, location }) => ({
      path,
      line: location.start_line || undefined,
      endLine: location.last_line || undefined,
      column: location.start_column || undefined,
      rule: cop_name,
      message: message.replace(`${cop_name}: `, '').split('\n')[0] ?? '',
      warning: output.code === 0 || severity === 'info',
    })),
  )
  return { problems, ...(files.length === 0 && { outcome: skipped('RuboCop excludes the changed files.') }) }
}

const rubocop = (row: Pick<Tool, 'id' | 'name' | 'kind'>, cops: readonly string[], fix: readonly string[]): Tool => ({
  ...row,
  ecosystem: 'ruby',
  program: ['rubocop'],
  install: 'bundle install, or gem install rubocop',
  files: ['*.{rb,rake,gemspec,ru,jbuilder,thor}', 'Gemfile', 'Rakefile', 'Guardfile', 'Capfile'],
  configFiles: ['.rubocop.yml', '.rubocop_*.yml', '.rubocop'],
  packages: ['rubocop'],
  // The project's own Gemfile says which RuboCop runs, wherever the config lies.
  configure: (_, { project }) => ({ folder: project.path }),
  // Without `--force-exclusion` it checks a named file that the config excludes.
  command: ({ files, report }) => [...cops, '--force-exclusion', '--format', 'json', '--out', report, ...files],
  fix: ({ files }) => [...fix, '--force-exclusion', ...files],
  parse,
})

export const rubocopLayout = rubocop(
  { id: 'rubocop-layout', name: 'rubocop layout', kind: 'formatter' },
  ['--only', 'Layout,Lint/Syntax'],
  ['-x'],
)
export const rubocopLint = rubocop(
  { id: 'rubocop', kind: 'linter' },
  ['--except', 'Layout'],
  ['-a', '--except', 'Layout'],
)
