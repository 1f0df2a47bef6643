import { skipped } from '../parsers/free-text.js'
import type { Tool } from '../tool.js'

interface Violation {
  file: string | null
  line: number | null
  character: number | null
  severity: string
  rule_id: string
  reason: string
}

export const swiftlint: Tool = {
  ecosystem: 'swift',
  id: 'swiftlint',
  kind: 'linter',
  program: ['swiftlint'],
  install: 'brew install swiftlint',
  untested: true,
  files: ['*.swift'],
  configFiles: ['.swiftlint.yml'],
  command: ({ files }) => ['lint', '--quiet', '--force-exclude', '--reporter', 'json', ...files],
  fix: ({ files }) => ['lint', '--quiet', '--force-exclude', '--fix', ...files],
  parse({ stdout, stderr }) {
    if (stderr.includes('No lintable files found'))
      return { problems: [], outcome: skipped('swiftlint excludes the changed files') }
    const problems = (JSON.parse(stdout) as Violation[]).map((violation) => ({
      path: violation.file ?? undefined,
      line: violation.line ?? undefined,
      column: violation.character ?? undefined,
      rule: violation.rule_id,
      message: violation.reason,
      warning: violation.severity !== 'Error',
    }))
    return { problems }
  },
}
