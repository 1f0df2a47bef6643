import type { Problem } from '../parsed-output.js'
import { distinct } from '../parsers/located-output.js'
import type { Tool } from '../tool.js'
import { GO, isOwnSource, noGoPackages, readGoErrors } from './go.js'

/** By package, then by analyser. */
type VetReport = Record<string, Record<string, { posn: string; message: string }[] | { error: string }>>

const toProblems = (report: VetReport): Problem[] =>
  Object.values(report)
    .flatMap((analysers) => Object.entries(analysers))
    .flatMap(([rule, found]): Problem[] => {
      if (!Array.isArray(found)) return [{ rule, message: found.error }]
      return found.map(({ posn, message }) => {
        const [, path, line, column] = /^(.*?):(\d+)(?::(\d+))?$/.exec(posn) ?? []
        return { path, line: Number(line) || undefined, column: Number(column) || undefined, rule, message }
      })
    })

export const goVet: Tool = {
  ...GO,
  id: 'go-vet',
  name: 'go vet',
  kind: 'linter',
  files: ['*.go'],
  scope: 'project',
  isDefault: () => true,
  configure: () => ({ takes: isOwnSource }),
  command: () => ['vet', '-json', './...'],
  parse(output) {
    // One indented object for each package: on standard output since Go 1.26, on standard error before.
    const reports = `${output.stdout}\n${output.stderr}`.match(/^\{\r?\n[\s\S]*?^\}/gm) ?? []
    const found = reports.flatMap((report) => toProblems(JSON.parse(report)))
    const errors = readGoErrors(output.stderr.replace(/^\{\r?\n[\s\S]*?^\}/gm, ''))
    // It analyses neither a package that does not compile, nor any that imports it.
    const outcome = { type: errors.length > 0 ? 'stopped-early' : 'complete' } as const
    return noGoPackages(output) ?? { problems: distinct([...found, ...errors]), outcome }
  },
}
