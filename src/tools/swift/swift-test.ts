import { nameOf } from '../../types/paths.js'
import { failedTest, selectable } from '../parsers/text/failed-test.js'
import type { ParsedOutput, Problem, Tool, ToolOutput } from '../tool.js'
import { SWIFT, swiftErrors } from './swift-build.js'

// XCTest names a test `-[Module.Class method]` on Apple's systems and `Class.method` elsewhere.
const XCTEST_END = /^Test Case '(.+)' (passed|failed|skipped) \(/gm
const XCTEST_FAILURE = /^(\S.*?\.swift):(\d+): error: (.+?) : (.*)/gm
// Swift Testing starts each line with a symbol, and gives a file's name without its folder.
const TESTING_END =
  /^\S+ +Test (?!run with|case )(.+?)(?: with \d+ test cases?)? (passed|failed|skipped)(?: after|[.:])/gm
const TESTING_FAILURE = /^\S+ +Test (.+?) recorded an issue.*? at ([^:]+\.swift):(\d+):\d+: (.*)/gm

const plainName = (name = ''): string => name.replace(/^-\[(?:\w+\.)?(\w+) (\w+)\]$/, '$1.$2')

function read(output: ToolOutput, sources: readonly string[]): ParsedOutput {
  const text = `${output.stdout}\n${output.stderr}`
  if (output.code !== 0 && /^error: no tests found/m.test(text))
    return { problems: [], skipped: 'the package has no tests' }
  const ends = [...text.matchAll(XCTEST_END), ...text.matchAll(TESTING_END)]
  const named = (end: string): string[] => ends.filter((match) => match[2] === end).map(([, name]) => plainName(name))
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
  const failures = named('failed').map((name): Problem => {
    const issue = issues.find((one) => one.name === name)
    return failedTest(name, issue?.path ? { path: issue.path, line: Number(issue.line) } : {}, issue?.said ?? '')
  })
  const crashes = (text.match(/^.*(Fatal error: |unexpected signal code).*/gm) ?? []).slice(
    0,
    output.code === 0 ? 0 : 1,
  )
  const problems = [...swiftErrors(output), ...failures, ...crashes.map((message) => ({ rule: 'test-crash', message }))]
  const passedNames = named('passed')
  if (passedNames.length + failures.length === 0)
    return { problems, ...(output.code === 0 && { skipped: 'no tests ran' }) }
  return {
    problems,
    tests: { passed: passedNames.length, failed: failures.length, skipped: named('skipped').length, passedNames },
  }
}

/** `sources` are the package's Swift files, relative to it. */
export const swiftTest = (sources: () => readonly string[]): Tool => ({
  ...SWIFT,
  name: 'swift test',
  check: () => ['test'],
  retry(failed) {
    // A display name selects nothing.
    const names = selectable(failed)?.map((name) => /^(\w+\.)?\w+(?=\(|$)/.exec(name)?.[0].replace('.', '/'))
    return names?.every(Boolean) ? ['test', ...names.flatMap((name) => ['--filter', name ?? ''])] : undefined
  },
  read: (output) => read(output, sources()),
})
