import { dirname } from 'node:path'
import { childrenAt, descendants, parseXml, type XmlElement } from '../../system/xml.js'
import { freshReports } from '../checkout.js'
import { failedTest, gist, selectable } from '../parsers/text/failed-test.js'
import type { Call, ParsedOutput, Problem, Tool, ToolOutput } from '../tool.js'
import { buildReading, DOTNET } from './dotnet-build.js'

interface Result {
  /** The method's full name, and the arguments of a data-driven test's row. */
  name: string
  outcome: string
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

      outcome,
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

function read(output: ToolOutput, call: Call): ParsedOutput {
  const results = freshReports(call, dirname(call.report), 0, '.trx').flatMap((xml) => readTrx(parseXml(xml)))
  if (results.length === 0 && output.code === 0) return { problems: [], skipped: 'no tests ran' }
  const aborted = /^The active test run was aborted.*/m.exec(output.stderr + output.stdout)?.[0]
  const crash = aborted ? [{ rule: 'test-crash', message: gist(aborted) }] : []
  if (results.length === 0) return aborted ? { problems: crash } : buildReading(output)

  const failures = results.filter(({ outcome }) => /^(Failed|Error|Timeout|Aborted)$/.test(outcome)).map(toProblem)
  const passedNames = results.filter(({ outcome }) => outcome === 'Passed').map(({ name }) => name)
  const [passed, failed] = [passedNames.length, failures.length]
  if (passed + failed === 0 && output.code === 0) return { problems: [], skipped: 'every test was skipped' }
  return {
    problems: [...failures, ...crash],
    tests: { passed, failed, skipped: results.length - passed - failed, passedNames },
  }
}

export function dotnetTest(projectFile: string): Tool {
  const run = ({ report }: Call): string[] => [
    'test',
    projectFile,
    '--logger',
    'trx',
    '--results-directory',
    dirname(report),
  ]
  return {
    ...DOTNET,
    name: 'dotnet test',
    check: run,
    retry(failed, call) {
      const methods = selectable(failed)?.map((name) => name.split('(')[0] ?? '')
      if (!methods?.every((method) => /^[\w.+]+$/.test(method))) return undefined
      return [...run(call), '--filter', [...new Set(methods)].map((method) => `FullyQualifiedName~${method}`).join('|')]
    },
    read,
  }
}

const NO_TESTS_EXIT = 8

/** Microsoft.Testing.Platform takes other flags, and writes no report without an extension: its exit status decides. */
export const dotnetPlatformTest = (projectFile: string): Tool => ({
  ...DOTNET,
  name: 'dotnet test',
  check: () => ['test', '--project', projectFile],
  read: (output) => (output.code === NO_TESTS_EXIT ? { problems: [], skipped: 'no tests ran' } : buildReading(output)),
})
