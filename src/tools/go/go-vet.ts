import type { Problem } from '../parsed-output.js'
import { distinct } from '../parsers/located-output.js'
import type { Tool } from '../tool.js'
import { lintedPackages, verbArguments, without } from './arguments.js'
import { GO, JSON_OBJECT, jsonObjects, LINTED_FILES, noGoPackages, readGoErrors } from './go.js'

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
  files: LINTED_FILES,
  scope: 'project',
  hookIds: ['go-vet', 'go-vet-mod', 'go-vet-repo-mod'],
  isDefault: () => true,
  recognize(argv) {
    const args = verbArguments(argv, 'vet', /^-(vettool|fix|diff)\b/)
    return args && without(args, /^-([vx]|json)$/)
  },
  configure: lintedPackages,
  command: ({ args }) => ['vet', '-json', ...args],
  parse(output) {
    // The report is on standard output since Go 1.26, on standard error before.
    const found = jsonObjects<VetReport>(`${output.stdout}\n${output.stderr}`).flatMap(toProblems)
    const errors = readGoErrors(output.stderr.replace(JSON_OBJECT, ''))
    // It analyses neither a package that does not compile, nor any that imports it.
    const outcome = { type: errors.length > 0 ? 'stopped-early' : 'complete' } as const
    return noGoPackages(output) ?? { problems: distinct([...found, ...errors]), outcome }
  },
}
