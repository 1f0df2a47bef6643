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

/** A linter's findings also depend on the language version and the dependencies. */
export const LINTED_FILES = ['*.go', 'go.mod']

export const chosenByModule: Tool['chosenBy'] = () => ({ place: 'go.mod' })

/** `go fmt` and `./...` leave out test data and vendored code. */
export const isOwnSource = (path: string): boolean => !/(^|\/)(testdata|vendor)\//.test(path)

const GO_ERROR =
  /^(?:vet: |\t)?(?<path>\S[^\n]*?\.(?:go|s|c|h)|go\.(?:mod|work)):(?<line>\d+)(?::(?<column>\d+))?: (?!warning:|note:)(?<message>.*(?:\n\t(?!.*\.go:\d+:\d+: ).*)*)/gm

export const readGoErrors = (text: string): Problem[] => problemsMatching(text, GO_ERROR, COMPILE_ERROR)

/** Go prints one indented object for each package. */
export const JSON_OBJECT = /^\{\r?\n[\s\S]*?^\}/gm
export const jsonObjects = <T>(text: string): T[] => (text.match(JSON_OBJECT) ?? []).map((one) => JSON.parse(one))

/** A module may hold only tools, or only code for another platform. */
export const noGoPackages = ({ stderr }: ToolOutput): ParsedOutput | undefined =>
  /"\.\/\.\.\." matched no packages|no go files to analyze/.test(stderr)
    ? { problems: [], outcome: skipped('the module has no Go packages') }
    : undefined

const OUT_OF_STEP =
  /(missing go\.sum entry|updates to go\.mod needed|inconsistent vendoring|checksum mismatch).*(\n\s+\S.*)?/

export function parseBuild(output: ToolOutput): ParsedOutput {
  if (output.code === 0) return noGoPackages(output) ?? { problems: [] }
  const problems = readGoErrors(output.stderr)
  const message = OUT_OF_STEP.exec(output.stderr)?.[0].replace(/\s+/g, ' ')
  if (problems.length === 0 && message) problems.push({ path: 'go.mod', rule: 'stale-lockfile', message })
  return noGoPackages(output) ?? { problems }
}
