import { COMPILE_ERROR, problemsMatching } from '../parsers/located-output.js'
import type { Problem, Tool, ToolOutput } from '../tool.js'

export const SWIFT = { install: 'install Swift from https://swift.org/install', litter: ['.build', 'Package.resolved'] }

const DIAGNOSTIC =
  /^(?<path>\S.*?\.(?:swift|[cmh]|cpp)):(?<line>\d+):(?<column>\d+): (?:error|(?<warning>warning)): (?:\[(?<rule>\w+)\] )?(?<message>.*)/gm

export const readSwift = ({ stdout, stderr }: ToolOutput): Problem[] =>
  problemsMatching(`${stdout}\n${stderr}`, DIAGNOSTIC, COMPILE_ERROR)

export const swiftErrors = (output: ToolOutput): Problem[] =>
  output.code === 0 ? [] : readSwift(output).filter(({ warning }) => !warning)

export const swiftBuild: Tool = {
  ...SWIFT,
  name: 'swift build',
  check: () => ['build', '--build-tests'],
  read: (output) => ({ problems: swiftErrors(output) }),
}
