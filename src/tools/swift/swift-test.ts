import { manifestOf } from '../../projects/swift/language.js'
import { nameOf } from '../../types/paths.js'
import { sourcesUnder } from '../checkout.js'
import { type ParsedOutput, type Problem, type TestResult, type ToolOutput, testRunOf } from '../parsed-output.js'
import { skipped } from '../parsers/free-text.js'
import { failedTest } from '../parsers/text/failed-test.js'
import type { Call, Tool } from '../tool.js'
import { SWIFT, swiftErrors } from './swift.js'

// XCTest names a test `-[Module.Class method]` on Apple's systems and `Class.method` elsewhere.
const XCTEST_END = /^Test Case '(.+)' (passed|failed|skipped) \(/gm
const XCTEST_FAILURE = /^(\S.*?\.swift):(\d+): error: (.+?) : (.*)/gm
// Swift Testing starts each line with a symbol, and gives a file's name without its folder.
const TESTING_END =
  /^\S+ +Test (?!run with|case )(.+?)(?: with \d+ test cases?)? (passed|failed|skipped)(?: after|[.:])/gm
const TESTING_FAILURE = /^\S+ +Test (.+?) recorded an issue.*? at ([^:]+\.swift):(\d+):\d+: (.*)/gm

const plainName = (name = ''): string => name.replace(/^-\[(?:\w+\.)?(\w+) (\w+)\]$/, '$1.$2')

function parse(output: ToolOutput, { cwd }: Call): ParsedOutput {
  const text = `${output.stdout}\n${output.stderr}`
  if (output.code !== 0 && /^error: no tests found/m.test(text))
    return { problems: [], outcome: skipped('the package has no tests') }
  const ends = [...text.matchAll(XCTEST_END), ...text.matchAll(TESTING_END)]
  const results = ends.map(([, name, status]) => ({ name: plainName(name), status: status as TestResult['status'] }))
  const sources = output.code === 0 ? [] : sourcesUnder(cwd)
  const issues = [
    ...[...text.matchAll(XCTEST_FAILURE)].map(([, path, line, name, said]) => ({
      name: plainName(name),
      path,
      line,
      said,
    })),
    ...[...text.matchAll(TESTING_FAILURE)].map(([, name, file, line, said]) => ({
      name,
      path: sources.find((path) => nameOf(path) === file),
      line,
      said,
    })),
  ]
  const failures = results
    .filter(({ status }) => status === 'failed')
    .map(({ name }): Problem => {
      const issue = issues.find((one) => one.name === name)
      return failedTest(name, issue?.path ? { path: issue.path, line: Number(issue.line) } : {}, issue?.said ?? '')
    })
  const crashes = (text.match(/^.*(Fatal error: |unexpected signal code).*/gm) ?? []).slice(
    0,
    output.code === 0 ? 0 : 1,
  )
  const problems = [...swiftErrors(output), ...failures, ...crashes.map((message) => ({ rule: 'test-crash', message }))]
  const tests = testRunOf(results)
  if (tests.passed + tests.failed > 0) return { problems, tests }
  return output.code === 0 ? { problems, tests, outcome: skipped('no tests ran') } : { problems }
}

export const swiftTest: Tool = {
  ...SWIFT,
  id: 'swift-test',
  name: 'swift test',
  kind: 'test-runner',
  chosenBy: ({ project, tree }) =>
    /\.testTarget\b/.test(manifestOf(project.path, tree)) ? { place: 'Package.swift' } : undefined,
  command: () => ['test'],
  selectTests(tests) {
    // A display name selects nothing.
    const names = tests.map(({ name = '' }) => /^(\w+\.)?\w+(?=\(|$)/.exec(name)?.[0].replace('.', '/'))
    return names.every(Boolean) ? ['test', ...names.flatMap((name) => ['--filter', name ?? ''])] : undefined
  },
  parse,
}
