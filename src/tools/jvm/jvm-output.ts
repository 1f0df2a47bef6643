// What javac, kotlinc and the JVM's test runners say, under Maven and Gradle alike.
import { unescape as percentDecoded } from 'node:querystring'
import { isJvmSource } from '../../projects/jvm/sources.js'
import { nameOf } from '../../types/paths.js'
import { type Place, placeOf, sourcesUnder } from '../checkout.js'
import { type ParsedOutput, type Problem, type ToolOutput, testRunOf } from '../parsed-output.js'
import { skipped } from '../parsers/free-text.js'
import { type JunitCase, readJunit } from '../parsers/junit.js'
import { COMPILE_ERROR, distinct, problemsMatching } from '../parsers/located-output.js'
import { failedTest } from '../parsers/text/failed-test.js'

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
export function parseJvmTests(
  output: ToolOutput,
  reports: readonly string[],
  { cwd, folder, failsFast }: { cwd: string; folder: string; failsFast: boolean },
): ParsedOutput {
  const cases = reports.flatMap(readJunit)
  const sources = sourcesUnder(cwd, folder).filter(isJvmSource)
  const failures = cases
    .filter(({ status }) => status === 'failed')
    .map((one) => failedTest(testName(one), failingPlace(one, sources, cwd) ?? {}, one.message))
  const crash = CRASH.exec(`${output.stdout}\n${output.stderr}`)?.[0]
  const problems = [...compileErrors(output), ...failures, ...(crash ? [{ rule: 'test-crash', message: crash }] : [])]
  const tests = testRunOf(cases.map((one) => ({ name: testName(one), status: one.status })))
  if (tests.passed + tests.failed > 0)
    return { problems, tests, outcome: { type: failsFast && tests.failed > 0 ? 'stopped-early' : 'complete' } }
  return output.code === 0 && !crash ? { problems, tests, outcome: skipped('no tests ran') } : { problems }
}
