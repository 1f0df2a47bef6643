import { brokenBy, consoleOf, NO_TESTS, readFreeText } from '../parsers/free-text.js'
import { type JunitCase, readJunit } from '../parsers/junit.js'
import { escapeRegExp, failedTest, selectable } from '../parsers/text/failed-test.js'
import { failingPlace, lineIn } from '../parsers/text/frames.js'
import { coverageIn } from '../parsers/text/totals.js'
import type { Call, ParsedOutput, Problem, Tool, ToolOutput } from '../tool.js'

const nameOf = ({ classname, name }: JunitCase): string => `${classname.replaceAll('.', '\\')}::${name}`

function toProblem(test: JunitCase): Problem {
  const { file, line, text } = test
  // The text opens with the test's name.
  const said = text.slice(text.indexOf('\n') + 1)
  return failedTest(nameOf(test), file ? { path: file, line: lineIn(text, file) ?? line } : failingPlace(text), said)
}

function read(output: ToolOutput): ParsedOutput {
  const text = consoleOf(output)
  if (/^No tests executed!/m.test(text)) return { problems: [], skipped: NO_TESTS }
  if (!output.report?.trim()) {
    const { problems } = readFreeText(output)
    return output.code !== 0 && problems.length > 0 ? { problems } : brokenBy(output)
  }
  const cases = readJunit(output.report)
  const passedNames = cases.filter(({ status }) => status === 'passed').map(nameOf)
  // A risky test is logged as an error, though it fails the run only on request.
  const problems = output.code === 0 ? [] : cases.filter(({ status }) => status === 'failed').map(toProblem)
  const skipped = cases.length - passedNames.length - problems.length
  return {
    problems,
    tests: { passed: passedNames.length, failed: problems.length, skipped, passedNames, coverage: coverageIn(text) },
  }
}

/** `stopsEarly`: its config ends the run at a failure, so that a retry must run everything. */
export function phpunit(args: readonly string[], stopsEarly: boolean): Tool {
  const check = ({ report }: Call): string[] => ['--do-not-cache-result', '--log-junit', report, ...args]
  return {
    name: 'phpunit',
    install: 'composer require --dev phpunit/phpunit',
    check,
    retry(failed, call) {
      const names = stopsEarly ? undefined : selectable(failed)
      return names && ['--filter', `/^(?:${names.map(escapeRegExp).join('|')})(?: |$)/`, ...check(call)]
    },
    read: (output) => ({ ...read(output), halted: stopsEarly }),
    litter: ['.phpunit.cache'],
  }
}
