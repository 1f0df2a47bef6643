// What javac, kotlinc and the JVM's test runners say, under Maven and Gradle alike.
import { unescape as percentDecoded } from 'node:querystring'
import { nameOf } from '../../types/paths.js'
import { type Place, placeOf } from '../checkout.js'
import { type JunitCase, readJunit } from '../parsers/junit.js'
import { COMPILE_ERROR, distinct, problemsMatching } from '../parsers/located-output.js'
import { failedTest } from '../parsers/text/failed-test.js'
import type { ParsedOutput, Problem, ToolOutput } from '../tool.js'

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

/** `Class#method`, which is also how Maven selects one. */
const testName = ({ classname, name }: JunitCase): string => `${classname}#${name}`

/** The class and, where the report shows a method and not a display name, that method. */
export function partsOfTest(test: string): { className: string; method?: string } {
  const [, className = '', method] = /^([\w.$]+)#(?:(\w+)(?:$|[([{]))?/.exec(test) ?? []
  return { className, method }
}

/** Kotlin does not tie a file's folder to its package. */
function sourceOf(className: string, file: string, sources: readonly string[]): string | undefined {
  const named = sources.filter((path) => nameOf(path) === file)
  const folder = className.split('.').slice(0, -1).join('/')
  return (
    named.find((path) => `/${path}`.endsWith(`/${folder}/${file}`.replace('//', '/'))) ??
    named.find((path) => path.endsWith('.kt'))
  )
}

function failingPlace(failure: JunitCase, sources: readonly string[], cwd: string): Place | undefined {
  const testClass = failure.classname.split('$')[0] ?? ''
  const frames = [...failure.text.matchAll(/^\s*at (?:\S*\/)?([\w.$]+)\.[^.(]+\(([^:()]+):(\d+)\)/gm)].flatMap(
    ([, className = '', file = '', line]) => {
      const path = sourceOf(className, file, sources)
      return path ? [{ inTest: className.split('$')[0] === testClass, place: { path, line: Number(line) } }] : []
    },
  )
  const frame = frames.find(({ inTest }) => inTest) ?? frames[0]
  if (frame) return frame.place
  const stem = testClass.split('.').at(-1)
  const files = ['java', 'kt'].flatMap((extension) => sourceOf(testClass, `${stem}.${extension}`, sources) ?? [])
  return placeOf(` ${partsOfTest(testName(failure)).method}(`, files, cwd) ?? { path: files[0] }
}

/** The tests after it never ran. A build that is told to ignore failures exits 0 even so. */
const CRASH =
  /(The forked VM terminated without|There was (a timeout|an error) in the fork|Process 'Gradle Test Executor \d+' finished with non-zero).*/

/** The reports decide, since both build tools can be told to exit 0 over failed tests. */
export function readJvmTests(
  output: ToolOutput,
  reports: string[],
  sources: readonly string[],
  cwd: string,
): ParsedOutput {
  const cases = reports.flatMap(readJunit)
  const having = (status: JunitCase['status']): JunitCase[] => cases.filter((one) => one.status === status)
  const failures = having('failed').map((one) =>
    failedTest(testName(one), failingPlace(one, sources, cwd) ?? {}, one.message),
  )
  const crash = CRASH.exec(`${output.stdout}\n${output.stderr}`)?.[0]
  const problems = [...compileErrors(output), ...failures, ...(crash ? [{ rule: 'test-crash', message: crash }] : [])]
  const passedNames = having('passed').map(testName)
  if (passedNames.length + failures.length === 0)
    return { problems, ...(output.code === 0 && !crash && { skipped: 'no tests ran' }) }
  const tests = { passed: passedNames.length, failed: failures.length, skipped: having('skipped').length, passedNames }
  return { problems, tests }
}
