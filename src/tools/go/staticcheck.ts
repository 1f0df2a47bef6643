import type { Problem } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import { distinct, jsonLines } from '../parsers/located-output.js'
import type { Tool } from '../tool.js'
import { lintedPackages, verbArguments, without } from './arguments.js'
import { GO, LINTED_FILES, noGoPackages, readGoErrors } from './go.js'

interface Diagnostic {
  code: string
  severity: string
  message: string
  location: { file: string; line: number; column: number }
}

function toProblems({ code, severity, message, location }: Diagnostic): Problem[] {
  // The compiler's whole output may be one message.
  const errors = code === 'compile' ? readGoErrors(message) : []
  const place = {
    path: location.file || undefined,
    line: location.line || undefined,
    column: location.column || undefined,
  }
  return errors.length > 0 ? errors : [{ ...place, rule: code, message, warning: severity !== 'error' }]
}

export const staticcheck: Tool = {
  ...GO,
  id: 'staticcheck',
  kind: 'linter',
  program: ['staticcheck'],
  install: 'go install honnef.co/go/tools/cmd/staticcheck@latest',
  versionArgs: ['-version'],
  files: LINTED_FILES,
  scope: 'project',
  configFiles: ['staticcheck.conf'],
  packages: ['staticcheck'],
  hookIds: ['go-staticcheck-mod', 'go-staticcheck-repo-mod', 'staticcheck'],
  actions: ['dominikh/staticcheck-action'],
  recognize([program, ...rest]) {
    const refused = /^-(version|explain|list-checks|merge|matrix)\b/
    const args = program === 'staticcheck' ? verbArguments(['go', 'vet', ...rest], 'vet', refused) : undefined
    return args && without(args, /^-f$/)
  },
  configure: lintedPackages,
  command: ({ args }) => ['-f=json', ...args],
  parse(output) {
    const found = jsonLines<Diagnostic>(output.stdout)
    if (found.length === 0) return noGoPackages(output) ?? (output.code === 0 ? { problems: [] } : brokenBy(output))
    const compiles = found.every(({ code }) => code !== 'compile')
    return { problems: distinct(found.flatMap(toProblems)), outcome: { type: compiles ? 'complete' : 'stopped-early' } }
  },
}
