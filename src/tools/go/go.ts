// What Go's commands share.
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { skipped } from '../parsers/free-text.js'
import { COMPILE_ERROR, problemsMatching } from '../parsers/located-output.js'
import type { Tool } from '../tool.js'

export const GO = {
  ecosystem: 'go',
  program: ['go'],
  install: 'install Go from https://go.dev/dl (in a workflow, add actions/setup-go)',
  versionArgs: ['version'],
  artifacts: ['go.work.sum'],
} satisfies Partial<Tool>

export const chosenByModule: Tool['chosenBy'] = () => ({ place: 'go.mod' })

/** `go fmt` and `./...` leave out test data and vendored code. */
export const isOwnSource = (path: string): boolean => !/(^|\/)(testdata|vendor)\//.test(path)

const GO_ERROR =
  /^(?:vet: |\t)?(?<path>\S[^\n]*?\.(?:go|s|c|h)|go\.(?:mod|work)):(?<line>\d+)(?::(?<column>\d+))?: (?!warning:|note:)(?<message>.*(?:\n\t(?!.*\.go:\d+:\d+: ).*)*)/gm

export const readGoErrors = (text: string): Problem[] => problemsMatching(text, GO_ERROR, COMPILE_ERROR)

/** A module may hold only tools, or only code for another platform. */
export const noGoPackages = ({ stderr }: ToolOutput): ParsedOutput | undefined =>
  /"\.\/\.\.\." matched no packages|no go files to analyze/.test(stderr)
    ? { problems: [], outcome: skipped('the module has no Go packages') }
    : undefined

export const parseBuild = (output: ToolOutput): ParsedOutput =>
  noGoPackages(output) ?? { problems: output.code === 0 ? [] : readGoErrors(output.stderr) }
