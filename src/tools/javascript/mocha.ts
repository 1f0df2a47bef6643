import * as z from 'zod'
import { wordsWithout } from '../flags.js'
import { brokenBy, consoleOf, NO_TESTS, readTestText } from '../parsers/free-text.js'
import { escapeRegExp, failedTest, gist, selectable } from '../parsers/text/failed-test.js'
import { failingPlace } from '../parsers/text/frames.js'
import { coverageIn } from '../parsers/text/totals.js'
import type { Call, ParsedOutput, Tool, ToolOutput } from '../tool.js'
import { fromFolder } from './jest-report.js'

const SWITCHES = /^(-[wb]|--(watch|bail|exit))$/
const VALUED = /^(-[RO]|--reporter(-options?)?)$/
const NAME_FILTER = /^(-[gfi]|--(f?grep|invert))(=|$)/

const Test = z.object({
  fullTitle: z.string(),
  file: z.string().nullish(),
  err: z.object({ message: z.unknown().optional(), stack: z.unknown().optional() }).optional(),
})
const Report = z.object({ passes: z.array(Test), pending: z.array(Test), failures: z.array(Test) })

/** Before version 9.1 the report goes to standard output, among what the tests print. */
function printedReport(stdout: string): string | undefined {
  const start = stdout.lastIndexOf('{\n  "stats": {')
  return start < 0 ? undefined : stdout.slice(start, stdout.indexOf('\n}', start) + 2)
}

function unloaded(output: ToolOutput): ParsedOutput {
  const text = consoleOf(output)
  if (/^Error: No test files found/m.test(text)) return { problems: [], skipped: NO_TESTS }
  const place = failingPlace(text)
  const error = /^.*\w*Error\b[\s\S]*/m.exec(text)?.[0]
  if (place.path && error) return { problems: [{ ...place, rule: 'test-run', message: gist(error) }] }
  return output.code === 0 ? brokenBy(output) : readTestText(output)
}

function read(output: ToolOutput, { cwd }: Call): ParsedOutput {
  const json = output.report ?? printedReport(output.stdout)
  if (json === undefined) return unloaded(output)
  const { passes, pending, failures } = Report.parse(JSON.parse(json))
  const problems = failures.map(({ fullTitle, file, err }) => {
    const place = failingPlace(String(err?.stack), file ? fromFolder(cwd, file) : undefined)
    return failedTest(fullTitle, place, String(err?.message ?? ''))
  })
  const passedNames = passes.map(({ fullTitle }) => fullTitle)
  const coverage = coverageIn(consoleOf(output))
  return {
    problems,
    tests: { passed: passes.length, failed: failures.length, skipped: pending.length, passedNames, coverage },
    ...(output.code === 0 && passes.length + failures.length === 0 && { skipped: NO_TESTS }),
  }
}

export function mocha(words: readonly string[]): Tool {
  const own = wordsWithout(words, SWITCHES, VALUED)
  // A timer that a test left behind would keep it running after the last test.
  const check = ({ report }: Call): string[] => [
    ...['--no-bail', '--no-watch', '--exit', '--reporter=json', `--reporter-option=output=${report}`],
    ...own,
  ]
  return {
    name: 'mocha',
    install: 'npm install --save-dev mocha',
    check,
    retry(failed, call) {
      const names = own.some((word) => NAME_FILTER.test(word)) ? undefined : selectable(failed)
      // A failed hook keeps the rest of its suite from running.
      if (!names || names.some((name) => /"(before|after) (all|each)" hook|^Uncaught error/.test(name)))
        return undefined
      return [`--grep=^(?:${names.map(escapeRegExp).join('|')})$`, ...check(call)]
    },
    read,
  }
}
