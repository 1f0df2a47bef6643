// What javac and kotlinc say, under Maven and Gradle alike.
import { unescape as percentDecoded } from 'node:querystring'
import type { Problem, ToolOutput } from '../parsed-output.js'
import { COMPILE_ERROR, distinct, problemsMatching } from '../parsers/located-output.js'

const COMPILER_ERRORS = [
  /^\[ERROR\] (?<path>\S.*?\.(?:java|kt|groovy)): ?[[(](?<line>\d+)(?:, ?(?<column>\d+))?[\])]:? (?<message>.*(?:\n(?:\[ERROR\])? +symbol: .*)?)/gm,
  /^ *(?<path>[^\s[].*?\.java):(?<line>\d+): error: (?<message>.*)/gm,
  /^(?:e:|\[ERROR\]) (?<path>\S.*?\.kts?):(?<line>\d+):(?<column>\d+):? (?<message>.*)/gm,
  /^e: (?<path>\S.*?\.kts?): \((?<line>\d+), (?<column>\d+)\): (?<message>.*)/gm,
]

// Kotlin names a file by its URL, and on Windows a slash may stand before the drive.
const asPath = (path = ''): string =>
  (path.startsWith('file://') ? percentDecoded(path.slice('file://'.length)) : path).replace(/^\/([A-Za-z]:)/, '$1')

export function compileErrors({ code, stdout, stderr }: ToolOutput): Problem[] {
  if (code === 0) return []
  const found = COMPILER_ERRORS.flatMap((pattern) => problemsMatching(`${stdout}\n${stderr}`, pattern, COMPILE_ERROR))
  return distinct(
    found.map((one) => ({
      ...one,
      path: asPath(one.path),
      message: one.message.replace('[ERROR]', '').replace(/\s+/g, ' '),
    })),
  )
}
