import * as z from 'zod'
import { brokenBy } from '../parsers/free-text.js'
import type { ParsedOutput, Tool, ToolOutput } from '../tool.js'
import { missingGems } from './bundler.js'

const Offense = z.object({
  severity: z.string(),
  message: z.string(),
  cop_name: z.string(),
  location: z.object({ start_line: z.number(), last_line: z.number(), start_column: z.number() }),
})
const Report = z.object({ files: z.array(z.object({ path: z.string(), offenses: z.array(Offense) })) })

const RUBY = /\.(rb|rake|gemspec|ru|jbuilder|thor)$|(^|\/)(Gemfile|Rakefile|Guardfile|Capfile)$/

function read(output: ToolOutput): ParsedOutput {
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
  return { problems, ...(files.length === 0 && { skipped: 'RuboCop excludes the changed files.' }) }
}

const rubocop = (name: string, cops: readonly string[], fix: readonly string[]): Tool => ({
  name,
  install: 'bundle install, or gem install rubocop',
  understands: (path) => RUBY.test(path),
  // Without `--force-exclusion` it checks a named file that the config excludes.
  check: ({ files, report }) => [...cops, '--force-exclusion', '--format', 'json', '--out', report, ...files],
  fix: ({ files }) => [...fix, '--force-exclusion', ...files],
  read,
})

export const rubocopLayout = rubocop('rubocop layout', ['--only', 'Layout,Lint/Syntax'], ['-x'])
export const rubocopLint = rubocop('rubocop', ['--except', 'Layout'], ['-a', '--except', 'Layout'])
