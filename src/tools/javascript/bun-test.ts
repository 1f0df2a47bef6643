import { textOnDisk } from '../../projects/tree.js'
import { memoize } from '../../system/once.js'
import { wordsWithout } from '../flags.js'
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { NO_TESTS, skipped } from '../parsers/free-text.js'
import type { JunitCase } from '../parsers/junit.js'
import type { Call } from '../tool.js'
import type { JavaScriptTool } from './support/javascript-tool.js'
import { withoutReport } from './support/test-report.js'
import { filesOf } from './support/test-selection.js'

const command = ({ args, report, coverageFolder }: Call): string[] => [
  'test',
  ...wordsWithout(args, /^(-u|--(watch|hot|bail|update-snapshots))$/, /^--reporter(-outfile)?$/),
  ...['--reporter=junit', `--reporter-outfile=${report}`],
  ...(coverageFolder ? ['--coverage', '--coverage-reporter=lcov', `--coverage-dir=${coverageFolder}`] : []),
]

const DECLARATION = /(?<![.\w])(?:test|it)((?:\s*\.\w+)*)\s*[(`]/g

/** Bun reports a `test.failing` as a plain pass, at the line of its name. The call starts on that line, or before it. */
function isMarkedFailing(source: string, line: number): boolean {
  if (!source.includes('.failing')) return false
  const lines = source.split('\n', line)
  const marksIn = (text = ''): string[] => [...text.matchAll(DECLARATION)].map(([, marks = '']) => marks)
  return /\.failing/.test(marksIn(lines.at(-1))[0] ?? marksIn(lines.join('\n')).at(-1) ?? '')
}

/** Bun names the suites from the inside out. */
const nameOf = ({ file, classname, name }: JunitCase): string =>
  [file, ...classname.split(' > ').reverse(), name].filter(Boolean).join(' > ')

async function parse(output: ToolOutput, { cwd }: Call): Promise<ParsedOutput> {
  if (/^(error: 0 test files matching|No tests found)/m.test(output.stderr))
    return { problems: [], outcome: skipped(NO_TESTS) }
  if (output.report === undefined) return withoutReport(output)
  const { parseJunit } = await import('../parsers/junit.js')
  const sourceOf = memoize((file: string) => textOnDisk(cwd, file) ?? '')
  return parseJunit(
    output.report,
    nameOf,
    ({ file, line }) => !!file && !!line && isMarkedFailing(sourceOf(file), line),
  )
}

export const bunTest: JavaScriptTool = {
  ecosystem: 'javascript',
  id: 'bun-test',
  name: 'bun test',
  kind: 'test-runner',
  program: ['bun'],
  install: 'npm install --global bun',
  packages: ['@types/bun', 'bun-types'],
  configFiles: ['bunfig.toml'],
  recognize: ([program, verb, ...args]) => (program === 'bun' && verb === 'test' ? args : undefined),
  command,
  selectTests(tests, call) {
    const files = filesOf(tests)
    return files && [...command(call), ...files.map((file) => `./${file}`)]
  },
  parse,
}
