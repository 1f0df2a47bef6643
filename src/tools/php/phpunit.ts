import { configIn } from '../../projects/config-files.js'
import { within } from '../../types/paths.js'
import { type ParsedOutput, type Problem, type ToolOutput, testRunOf } from '../parsed-output.js'
import { brokenBy, consoleOf, NO_TESTS, readFreeText, skipped } from '../parsers/free-text.js'
import { type JunitCase, readJunit } from '../parsers/junit.js'
import { escapeRegExp, failedTest, selectable } from '../parsers/text/failed-test.js'
import { failingPlace, lineIn } from '../parsers/text/frames.js'
import { coverageIn } from '../parsers/text/totals.js'
import type { Call, Tool } from '../tool.js'

interface Options {
  /** Its config ends the run at a failure. */
  stopsEarly: boolean
}

const CONFIG_FILES = ['phpunit.xml', 'phpunit.dist.xml', 'phpunit.xml.dist']

const nameOf = ({ classname, name }: JunitCase): string => `${classname.replaceAll('.', '\\')}::${name}`

function toProblem(test: JunitCase): Problem {
  const { file, line, text } = test
  // The text opens with the test's name.
  const said = text.slice(text.indexOf('\n') + 1)
  return failedTest(nameOf(test), file ? { path: file, line: lineIn(text, file) ?? line } : failingPlace(text), said)
}

function parse(output: ToolOutput, { options }: Call<Options>): ParsedOutput {
  const text = consoleOf(output)
  if (/^No tests executed!/m.test(text)) return { problems: [], outcome: skipped(NO_TESTS) }
  if (!output.report?.trim()) {
    const { problems } = readFreeText(output)
    return output.code !== 0 && problems.length > 0 ? { problems } : brokenBy(output)
  }
  // A risky test is logged as an error, though it fails the run only on request.
  const cases = readJunit(output.report).map(
    (test): JunitCase => (test.status === 'failed' && output.code === 0 ? { ...test, status: 'skipped' } : test),
  )
  const results = cases.map((test) => ({ name: nameOf(test), path: test.file, line: test.line, status: test.status }))
  return {
    problems: cases.filter(({ status }) => status === 'failed').map(toProblem),
    tests: { ...testRunOf(results), coverage: coverageIn(text) },
    ...(options.stopsEarly && { outcome: { type: 'stopped-early' } }),
  }
}

const command = ({ args, report }: Call): string[] => ['--do-not-cache-result', '--log-junit', report, ...args]

export const phpunit: Tool<Options> = {
  ecosystem: 'php',
  id: 'phpunit',
  kind: 'test-runner',
  program: ['phpunit'],
  install: 'composer require --dev phpunit/phpunit',
  configFiles: CONFIG_FILES,
  chosenBy({ tree, project, dependsOn }) {
    const place = configIn(tree, project.path, CONFIG_FILES) ?? (dependsOn('phpunit/phpunit') && 'a dependency')
    return place && !dependsOn('pestphp/pest') ? { place } : undefined
  },
  configure({ folder }, { tree }) {
    const config = configIn(tree, folder, CONFIG_FILES)
    if (config) return { options: { stopsEarly: /stopOn\w+=["']true/.test(tree.text(config) ?? '') } }
    const tests = ['tests', 'test', 'Tests'].find((name) => tree.below(within(folder, name)).length > 0)
    return tests ? { args: [tests], options: { stopsEarly: false } } : undefined
  },
  command,
  selectTests(tests, call) {
    const names = call.options.stopsEarly ? undefined : selectable(tests)
    return names && ['--filter', `/^(?:${names.map(escapeRegExp).join('|')})(?: |$)/`, ...command(call)]
  },
  parse,
  artifacts: ['.phpunit.cache'],
}
