// What Swift's commands share.
import type { Problem, ToolOutput } from '../parsed-output.js'
import { COMPILE_ERROR, problemsMatching } from '../parsers/located-output.js'
import type { Tool } from '../tool.js'

export const SWIFT = {
  ecosystem: 'swift',
  program: ['swift'],
  install: 'install Swift from https://swift.org/install',
  untested: true,
  artifacts: ['.build', 'Package.resolved'],
  configure: (_, { project }) => ({ lock: `swift ${project.path}` }),
} satisfies Partial<Tool>

const DIAGNOSTIC =
  /^(?<path>\S.*?\.(?:swift|[cmh]|cpp)):(?<line>\d+):(?<column>\d+): (?:error|(?<warning>warning)): (?:\[(?<rule>\w+)\] )?(?<message>.*)/gm

export const readSwift = ({ stdout, stderr }: ToolOutput): Problem[] =>
  problemsMatching(`${stdout}\n${stderr}`, DIAGNOSTIC, COMPILE_ERROR)

export const swiftErrors = (output: ToolOutput): Problem[] =>
  output.code === 0 ? [] : readSwift(output).filter(({ warning }) => !warning)
