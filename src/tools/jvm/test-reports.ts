// Reads the JUnit reports that Maven and Gradle write.
import { isJvmSource } from '../../projects/jvm/sources.js'
import { memoize } from '../../system/once.js'
import { groupBy } from '../../types/lists.js'
import { nameOf } from '../../types/paths.js'
import { type Place, sourcesUnder, textAt } from '../checkout.js'
import { type ParsedOutput, type ToolOutput, testRunOf } from '../parsed-output.js'
import { skipped } from '../parsers/free-text.js'
import { type JunitCase, readJunit } from '../parsers/junit.js'
import { failedTest } from '../parsers/text/failed-test.js'
import { compileErrors } from './compile-errors.js'

/** `Class#method`, which is also how Maven selects one. */
const testName = ({ classname, name }: JunitCase): string => `${classname}#${name}`

/** The class and, where the report shows a method and not a display name, that method. */
export function partsOfTest(test: string): { className: string; method?: string } {
  const [, className = '', method] = /^([\w.$]+)#(?:(\w+)(?:$|[([{]))?/.exec(test) ?? []
  return { className, method }
}

/** The full names of the top-level classes in a source file. */
export function classesIn(cwd: string, path: string): string[] {
  const text = textAt(cwd, path) ?? ''
  const prefix = /^package\s+([\w.]+)/m.exec(text)?.[1]
  return [...text.matchAll(/^(?:[a-z]+ )*class (\w+)/gm)].map(([, name = '']) => (prefix ? `${prefix}.${name}` : name))
}

/** Finds places in the sources below a folder. */
function placeFinder(
  cwd: string,
  folder: string,
): Record<'definition' | 'failure', (test: JunitCase) => Place | undefined> {
  const byName = groupBy(sourcesUnder(cwd, folder).filter(isJvmSource), nameOf)
  const linesOf = memoize((path: string) => (textAt(cwd, path) ?? '').split('\n'))

  function sourceOf(className: string, file: string): string | undefined {
    const named = byName.get(file) ?? []
    const end = ['', ...className.split('.').slice(0, -1), file].join('/')
    // Kotlin does not tie a file's folder to its package.
    return named.find((path) => `/${path}`.endsWith(end)) ?? named.find((path) => path.endsWith('.kt'))
  }

  return {
    definition({ classname, name }) {
      const outer = classname.split('$')[0] ?? ''
      const files = ['java', 'kt', 'groovy', 'scala'].map((extension) => `${outer.split('.').at(-1)}.${extension}`)
      const path = files.map((file) => sourceOf(outer, file)).find(Boolean)
      if (path === undefined) return undefined
      const method = name.replace(/[([{].*/s, '')
      const index = linesOf(path).findIndex((line) =>
        [` ${method}(`, `\`${method}\``, `"${name}"`].some((form) => line.includes(form)),
      )
      return index < 0 ? { path } : { path, line: index + 1 }
    },
    failure({ classname, text }) {
      const frames = [...text.matchAll(/^\s*at (?:\S*\/)?([\w.$]+)\.[^.(]+\(([^:()]+):(\d+)\)/gm)].flatMap(
        ([, className = '', file = '', line]) => {
          const path = sourceOf(className, file)
          return path
            ? [{ inTest: className.split('$')[0] === classname.split('$')[0], place: { path, line: Number(line) } }]
            : []
        },
      )
      return (frames.find(({ inTest }) => inTest) ?? frames[0])?.place
    },
  }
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
  const cases = reports.filter((xml) => xml.includes('<testsuite')).flatMap(readJunit)
  const find = placeFinder(cwd, folder)
  const failures = cases
    .filter(({ status }) => status === 'failed')
    .map((one) => failedTest(testName(one), find.failure(one) ?? find.definition(one) ?? {}, one.message))
  const crash = CRASH.exec(`${output.stdout}\n${output.stderr}`)?.[0]
  const problems = [...compileErrors(output), ...failures, ...(crash ? [{ rule: 'test-crash', message: crash }] : [])]
  const tests = testRunOf(cases.map((one) => ({ name: testName(one), status: one.status, ...find.definition(one) })))
  if (tests.passed + tests.failed > 0)
    return { problems, tests, outcome: { type: failsFast && tests.failed > 0 ? 'stopped-early' : 'complete' } }
  return output.code === 0 && !crash ? { problems, tests, outcome: skipped('no tests ran') } : { problems }
}
