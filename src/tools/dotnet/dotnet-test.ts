import { dirname } from 'node:path'
import { itemsOf, projectFiles, scriptsOf } from '../../projects/dotnet/msbuild.js'
import type { ProjectContext } from '../../projects/language.js'
import { childrenAt, descendants, parseXml, type XmlElement } from '../../system/xml.js'
import { freshReports } from '../checkout.js'
import { type ParsedOutput, type Problem, type TestResult, type ToolOutput, testRunOf } from '../parsed-output.js'
import { skipped } from '../parsers/free-text.js'
import { failedTest, gist } from '../parsers/text/failed-test.js'
import type { Call, Tool } from '../tool.js'
import { DOTNET, type DotnetOptions, fileSaying, parseBuild, taskPerProjectFile } from './dotnet.js'

const TEST_PACKAGE = /^(Microsoft\.NET\.Test\.Sdk|xunit(\.v3)?|NUnit|MSTest(\.TestAdapter)?|TUnit)$/i

const hasTests = (xml: XmlElement): boolean =>
  /^MSTest\.Sdk/.test(xml.attributes.Sdk ?? '') ||
  descendants(xml, 'IsTestProject').some(({ text }) => text.toLowerCase() === 'true') ||
  itemsOf(xml, 'PackageReference').some((name) => TEST_PACKAGE.test(name))

const testProjects = ({ project: { path }, tree }: ProjectContext): string[] =>
  projectFiles(path, tree).filter(
    (name) => /tests?\.csproj$/i.test(name) || scriptsOf(path, name, tree).some(({ xml }) => hasTests(xml)),
  )

const usesPlatform = (context: ProjectContext): boolean =>
  fileSaying(context, ['global.json'], /"Microsoft\.Testing\.Platform"/) !== undefined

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

function parse(output: ToolOutput, call: Call): ParsedOutput {
  const results = freshReports(call, dirname(call.report), 0, '.trx').flatMap((xml) => readTrx(parseXml(xml)))
  if (results.length === 0 && output.code === 0) return { problems: [], outcome: skipped('no tests ran') }
  const aborted = /^The active test run was aborted.*/m.exec(output.stderr + output.stdout)?.[0]
  const crash = aborted ? [{ rule: 'test-crash', message: gist(aborted) }] : []
  if (results.length === 0) return aborted ? { problems: crash } : parseBuild(output)

  const tests = testRunOf(results.map(({ name, status }) => ({ name, status })))
  if (tests.passed + tests.failed === 0 && output.code === 0)
    return { problems: [], tests, outcome: skipped('every test was skipped') }
  return { problems: [...results.filter(({ status }) => status === 'failed').map(toProblem), ...crash], tests }
}

const run = ({ options, report }: Call<DotnetOptions>): string[] => [
  ...['test', options.projectFile],
  ...['--logger', 'trx', '--results-directory', dirname(report)],
]

export const dotnetTest: Tool<DotnetOptions> = {
  ...DOTNET,
  id: 'dotnet-test',
  name: 'dotnet test',
  kind: 'test-runner',
  configFiles: ['*.runsettings'],
  chosenBy: (context) => (usesPlatform(context) ? undefined : { place: 'the project file' }),
  configure: (_, context) => taskPerProjectFile(testProjects(context)),
  command: run,
  selectTests(tests, call) {
    const methods = tests.map(({ name = '' }) => name.split('(')[0] ?? '')
    if (!methods.every((method) => /^[\w.+]+$/.test(method))) return undefined
    return [...run(call), '--filter', [...new Set(methods)].map((method) => `FullyQualifiedName~${method}`).join('|')]
  },
  parse,
}

const NO_TESTS_EXIT = 8

/** Microsoft.Testing.Platform takes other flags, and writes no report without an extension: its exit status decides. */
export const dotnetPlatformTest: Tool<DotnetOptions> = {
  ...DOTNET,
  id: 'dotnet-platform-test',
  name: 'dotnet test',
  kind: 'test-runner',
  untested: true,
  chosenBy: (context) => (usesPlatform(context) ? { place: 'global.json' } : undefined),
  configure: dotnetTest.configure,
  command: ({ options }) => ['test', '--project', options.projectFile],
  parse: (output) =>
    output.code === NO_TESTS_EXIT ? { problems: [], outcome: skipped('no tests ran') } : parseBuild(output),
}
