import { COMPILE_ERROR, problemsMatching } from '../parsers/located-output.js'
import type { ParsedOutput, Problem, Tool, ToolOutput } from '../tool.js'

export const INSTALL_GO = 'install Go from https://go.dev/dl (in a workflow, add actions/setup-go)'

const GO_ERROR =
  /^(?:vet: |\t)?(?<path>\S[^\n]*?\.(?:go|s|c|h)|go\.(?:mod|work)):(?<line>\d+)(?::(?<column>\d+))?: (?!warning:|note:)(?<message>.*(?:\n\t(?!.*\.go:\d+:\d+: ).*)*)/gm

export const readGoErrors = (text: string): Problem[] => problemsMatching(text, GO_ERROR, COMPILE_ERROR)

/** A module may hold only tools, or only code for another platform. */
export const noGoPackages = ({ stderr }: ToolOutput): ParsedOutput | undefined =>
  /"\.\/\.\.\." matched no packages|no go files to analyze/.test(stderr)
    ? { problems: [], skipped: 'the module has no Go packages' }
    : undefined

const read = (output: ToolOutput): ParsedOutput =>
  noGoPackages(output) ?? { problems: output.code === 0 ? [] : readGoErrors(output.stderr) }

export const goBuild: Tool = {
  name: 'go build',
  install: INSTALL_GO,
  // Without -o, a module of one main package would get its binary written into the tree.
  check: () => ['build', '-buildvcs=false', '-o', process.platform === 'win32' ? 'NUL' : '/dev/null', './...'],
  read,
}

/** `go build` never looks at test files. Asking for their export data compiles them, and links and runs nothing. */
export const goBuildTests: Tool = {
  name: 'go list',
  install: INSTALL_GO,
  check: () => ['list', '-buildvcs=false', '-export', '-test', './...'],
  read(output) {
    // The errors in other files are `go build`'s to report.
    const { problems, skipped } = read(output)
    return {
      problems: problems.filter(({ path }) => path?.endsWith('_test.go')),
      skipped,
      harmlessExit: problems.length > 0,
    }
  },
}
