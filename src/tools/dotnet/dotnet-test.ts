import { dirname } from 'node:path'
import { memoize } from '../../system/once.js'
import { childrenAt, descendants, parseXml, type XmlElement } from '../../system/xml.js'
import { freshReports, type Place, sourcesUnder, textAt } from '../checkout.js'
import { wordsWithout } from '../flags.js'
import { type ParsedOutput, type Problem, type TestResult, type ToolOutput, testRunOf } from '../parsed-output.js'
import { skipped } from '../parsers/free-text.js'
import { failedTest, gist } from '../parsers/text/failed-test.js'
import type { Call, Tool } from '../tool.js'
import { DOTNET, type DotnetOptions, parseBuild, taskPerProjectFile, verbArguments } from './dotnet.js'
import { parsePlatformOutput, ranOnPlatform } from './platform-test.js'
import { testProjects } from './test-projects.js'

interface Result extends TestResult {
  /** The method's full name, and the arguments of a data-driven test's row. */
  name: string
  error: XmlElement | undefined
}

function readTrx(run: XmlElement): Result[] {
  const methods = new Map(
    childrenAt(run, 'TestDefinitions', 'UnitTest').map((test) => {
      const { className = '', name = '' } = childrenAt(test, 'TestMethod')[0]?.attributes ?? {}
      return [test.attributes.id, `${className.split(',')[0]}.${name.split('(')[0]}`]
    }),
  )
  return childrenAt(run, 'Results', 'UnitTestResult').map((result) => {
    const { testId, testName = '', outcome = '' } = result.attributes
    return {
      name: `${methods.get(testId) ?? ''}${/\(.*/.exec(testName)?.[0] ?? ''}`,
      status: outcome === 'Passed' ? 'passed' : /^(Failed|Error|Timeout|Aborted)$/.test(outcome) ? 'failed' : 'skipped',
      error: descendants(result, 'ErrorInfo')[0],
    }
  })
}

function toProblem({ name, error }: Result): Problem {
  const part = (element: string): string => childrenAt(error, element)[0]?.text ?? ''
  // Packages built elsewhere have paths that start with `/_/`.
  const frames = [...part('StackTrace').matchAll(/^\s*at (.*) in (?!\/_\/)(.+):line (\d+)\s*$/gm)]
  const frame = frames.find(([, method]) => method?.startsWith(`${name.split('(')[0]}(`)) ?? frames.at(-1)
  return failedTest(name, frame ? { path: frame[2], line: Number(frame[3]) } : {}, part('Message'))
}

const classesIn = (text = ''): string[] => [...text.matchAll(/\bclass\s+(\w+)/g)].map(([, name = '']) => name)

/** A report names a test's class and method, but not its file. */
function definitionFinder(cwd: string): (name: string) => Place | undefined {
  const files = sourcesUnder(cwd)
    .filter((path) => path.endsWith('.cs'))
    .map((path) => {
      const text = textAt(cwd, path) ?? ''
      return { path, lines: text.split('\n'), classes: classesIn(text) }
    })
  const holding = memoize((name: string) => files.filter(({ classes }) => classes.includes(name)))
  return (name) => {
    const [method, className = ''] = name.replace(/\(.*/s, '').split(/[.+]/).reverse()
    const places = holding(className).map(({ path, lines }) => ({
      path,
      line: lines.findIndex((text) => text.includes(` ${method}(`)) + 1,
    }))
    return places.find(({ line }) => line > 0)
  }
}

function parse(output: ToolOutput, call: Call): ParsedOutput {
  const results = freshReports(call, dirname(call.report), 0, '.trx').flatMap((xml) => readTrx(parseXml(xml)))
  if (results.length === 0 && ranOnPlatform(output)) return parsePlatformOutput(output)
  if (results.length === 0 && output.code === 0) return { problems: [], outcome: skipped('no tests ran') }
  const aborted = /^The active test run was aborted.*/m.exec(output.stderr + output.stdout)?.[0]
  const crash = aborted ? [{ rule: 'test-crash', message: gist(aborted) }] : []
  if (results.length === 0) return aborted ? { problems: crash } : parseBuild(output)

  const definitionOf = definitionFinder(call.cwd)
  const tests = testRunOf(results.map(({ name, status }) => ({ name, status, ...definitionOf(name) })))
  if (tests.passed + tests.failed === 0 && output.code === 0)
    return { problems: [], tests, outcome: skipped('every test was skipped') }
  return {
    problems: [...results.filter(({ status }) => status === 'failed').map(toProblem), ...crash],
    tests,
    outcome: { type: aborted ? 'stopped-early' : 'complete' },
  }
}

const run = ({ options, report }: Call<DotnetOptions>, args: readonly string[]): string[] => [
  ...['test', options.projectFile, ...args],
  ...['--logger', 'trx', '--results-directory', dirname(report)],
]

/** `dotnet test` on VSTest. */
export const dotnetTest: Tool<DotnetOptions> = {
  ...DOTNET,
  id: 'dotnet-test',
  name: 'dotnet test',
  kind: 'test-runner',
  configFiles: ['*.runsettings'],
  chosenBy: () => ({ place: 'the project file' }),
  recognize: (argv) => verbArguments(argv, 'test'),
  configure: (draft, context) => taskPerProjectFile(draft, context, testProjects(context, 'vstest')),
  command: (call) => run(call, call.args),
  selectTests(tests, call) {
    const parts = tests.flatMap(
      ({ name, path = '' }) => name?.replace(/\(.*/s, '') ?? classesIn(textAt(call.cwd, path)),
    )
    if (parts.length === 0 || !parts.every((part) => /^[\w.+]+$/.test(part))) return undefined
    const selection = [...new Set(parts)].map((part) => `FullyQualifiedName~${part}`).join('|')
    const own = call.args.includes('--filter') ? call.args[call.args.indexOf('--filter') + 1] : undefined
    const others = wordsWithout(call.args, /^$/, /^--filter$/)
    return run(call, [...others, '--filter', own ? `(${own})&(${selection})` : selection])
  },
  parse,
}
