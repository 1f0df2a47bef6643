import { distinct } from '../parsers/located-output.js'
import type { Problem, Tool } from '../tool.js'
import { INSTALL_GO, noGoPackages, readGoErrors } from './go-build.js'
import { isGoSource } from './gofmt.js'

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
  name: 'go vet',
  install: INSTALL_GO,
  understands: isGoSource,
  scope: 'project',
  check: () => ['vet', '-json', './...'],
  read(output) {
    // One indented object for each package: on standard output since Go 1.26, on standard error before.
    const reports = `${output.stdout}\n${output.stderr}`.match(/^\{\r?\n[\s\S]*?^\}/gm) ?? []
    const found = reports.flatMap((report) => toProblems(JSON.parse(report)))
    const errors = readGoErrors(output.stderr.replace(/^\{\r?\n[\s\S]*?^\}/gm, ''))
    // It analyses neither a package that does not compile, nor any that imports it.
    return noGoPackages(output) ?? { problems: distinct([...found, ...errors]), halted: errors.length > 0 }
  },
}
