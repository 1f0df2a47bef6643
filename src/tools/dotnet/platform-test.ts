import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { consoleOf, skipped } from '../parsers/free-text.js'
import { failedTest } from '../parsers/text/failed-test.js'
import type { Tool } from '../tool.js'
import { DOTNET, type DotnetOptions, parseBuild, taskPerProjectFile, verbArguments } from './dotnet.js'
import { isPlatformMode, testProjects } from './test-projects.js'

const NO_TESTS_EXIT = 8
const FAILURE =
  /^ *failed (.+) \([\dhms ]+\)\n((?: +.*\n)*?)(?= *(?:failed |skipped |passed |Test run summary)|\n|$(?![\s\S]))/gm
/** One for each target framework. */
const SUMMARY =
  /^ *total: \d+\s+failed: (\d+)\s+succeeded: (\d+)\s+skipped: (\d+)|! - Failed: (\d+), Passed: (\d+), Skipped: (\d+)/gm

/** Whether the output is this platform's, which a project can also switch on in ways that its files do not show. */
export const ranOnPlatform = (output: ToolOutput): boolean =>
  /^ *(Tests (succeeded|failed): '|Test run summary: )/m.test(consoleOf(output))

/** It writes no report without an extension, and names only the tests that fail. Its exit status decides. */
export function parsePlatformOutput(output: ToolOutput): ParsedOutput {
  if (output.code === NO_TESTS_EXIT) return { problems: [], outcome: skipped('no tests ran') }
  const text = consoleOf(output).replaceAll('\r\n', '\n')
  const totals = [...text.matchAll(SUMMARY)].map((match) => match.slice(1).filter(Boolean).map(Number))
  const sum = (at: number): number => totals.reduce((total, counts) => total + (counts[at] ?? 0), 0)
  const failures = [...text.matchAll(FAILURE)].map(([, name = '', said = '']) => {
    const [, path, line] = /^ +at .* in (?!\/_\/)(.+):(?:line )?(\d+)$/m.exec(said) ?? []
    return failedTest(name, path ? { path, line: Number(line) } : {}, said.replace(/^ *from .*\n/, ''))
  })
  const tests = totals.length > 0 ? { failed: sum(0), passed: sum(1), skipped: sum(2) } : undefined
  return { ...(output.code !== 0 && failures.length > 0 ? { problems: failures } : parseBuild(output)), tests }
}

/** `dotnet test` on Microsoft.Testing.Platform. */
export const platformTest: Tool<DotnetOptions & { isPlatformMode: boolean }> = {
  ...DOTNET,
  id: 'dotnet-platform-test',
  name: 'dotnet test',
  kind: 'test-runner',
  untested: 'on Microsoft.Testing.Platform',
  chosenBy: () => ({ place: 'the project file' }),
  recognize: (argv) => verbArguments(argv, 'test'),
  configure: (draft, context) =>
    taskPerProjectFile(draft, context, testProjects(context, 'testing-platform')).map((task) => ({
      ...task,
      options: { ...task.options, isPlatformMode: isPlatformMode(context) },
    })),
  command: ({ options, args }) =>
    options.isPlatformMode
      ? ['test', '--project', options.projectFile, ...args]
      : // Without the first property, `dotnet test` finds no tests and passes. Without the second, it only names a log.
        [
          'test',
          options.projectFile,
          ...args,
          '-p:TestingPlatformDotnetTestSupport=true',
          '-p:TestingPlatformCaptureOutput=false',
        ],
  parse: parsePlatformOutput,
}
