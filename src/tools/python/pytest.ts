import { brokenBy, consoleOf, NO_TESTS } from '../parsers/free-text.js'
import { type JunitCase, readJunit } from '../parsers/junit.js'
import { failedTest, gist, selectable } from '../parsers/text/failed-test.js'
import { failingPlace, lineIn } from '../parsers/text/frames.js'
import { coverageIn } from '../parsers/text/totals.js'
import type { Call, ParsedOutput, Problem, Tool, ToolOutput } from '../tool.js'
import { pythonTestEnvironment } from './python-path.js'

const NOTHING_COLLECTED = 5

/** pytest's own id, `file::Class::test`. The report's `file` is where an inherited test was written, not collected. */
function idOf({ classname, name, file = '' }: JunitCase): string {
  const path = file.replaceAll('\\', '/')
  const module = path.replace(/\.py$/, '').replaceAll('/', '.')
  if (!classname) return path || name
  const parts = classname.split('.')
  const inFile = classname === module || classname.startsWith(`${module}.`)
  const depth = inFile ? module.split('.').length : parts.findLastIndex((part) => !/^[A-Z]/.test(part)) + 1
  return [inFile ? path : `${parts.slice(0, depth).join('/')}.py`, ...parts.slice(depth), name].join('::')
}

function toProblem(test: JunitCase): Problem {
  const { file, line, text, message } = test
  const declared = line === undefined ? undefined : line + 1
  const place = file ? { path: file, line: lineIn(text, file) ?? declared } : failingPlace(text)
  const raised = text.match(/(?<=^E {3}).*/gm)?.at(-1)
  return failedTest(idOf(test), place, message === 'collection failure' ? (raised ?? message) : message)
}

/** A `conftest.py` that does not load stops pytest before it writes a report. */
function unloaded(output: ToolOutput): ParsedOutput {
  const text = consoleOf(output)
  const place = /^\w+ while loading conftest/m.test(text) ? failingPlace(text) : {}
  const message = gist(text.match(/(?<=^E {3}).*/gm)?.at(-1) ?? text)
  return place.path ? { problems: [{ ...place, rule: 'test-run', message }] } : brokenBy(output)
}

function read(output: ToolOutput): ParsedOutput {
  const text = consoleOf(output)
  if (output.code === NOTHING_COLLECTED) return { problems: [], skipped: NO_TESTS }
  if (output.report === undefined || output.code > 2) return unloaded(output)
  const cases = readJunit(output.report).filter(({ name }) => name)
  const having = (status: JunitCase['status']): JunitCase[] => cases.filter((test) => test.status === status)
  const failures = having('failed').map(toProblem)
  const passedNames = having('passed').map(idOf)
  // After either of these, a retry of the failed tests alone would prove too little.
  const others = text.match(/^(FAIL Required test coverage.*|!+ (KeyboardInterrupt|_pytest\.outcomes\.Exit).*)/gm) ?? []
  return {
    problems: [...failures, ...others.map((message) => ({ rule: 'test-run', message }))],
    tests: {
      passed: passedNames.length,
      failed: failures.length,
      skipped: having('skipped').length,
      passedNames,
      coverage: coverageIn(text),
    },
    ...(output.code === 0 && passedNames.length + failures.length === 0 && { skipped: 'Every test was skipped.' }),
  }
}

export interface PytestSetup {
  roots: readonly string[]
  /** Folders of other projects, which run their own tests. */
  ignored: readonly string[]
  /** Its options ask for coverage. */
  covers: boolean
}

export function pytest({ roots, ignored, covers }: PytestSetup): Tool {
  // A configured `-x`, or a file that does not load, would leave tests unrun. Paths in the report are relative to the root folder.
  const flags = ({ report }: Call): string[] => [
    ...[
      '-q',
      '--maxfail=0',
      '--continue-on-collection-errors',
      '--rootdir=.',
      '-o',
      'junit_family=xunit1',
      '-o',
      `cache_dir=${report}.cache`,
    ],
    `--junitxml=${report}`,
  ]
  return {
    name: 'pytest',
    install: 'pip install pytest',
    check: (call) => [...flags(call), ...ignored.map((folder) => `--ignore=${folder}`)],
    retry(failed, call) {
      // A file that was not collected names no test, and the report spells some parameters its own way.
      const ids = selectable(failed)?.map((id) => (/^[-@]/.test(id) ? `./${id}` : id))
      return ids?.every((id) => /\.py::[\w:]+(\[[^#\\]*\])?$/.test(id))
        ? [...flags(call), ...(covers ? ['--no-cov'] : []), ...ids]
        : undefined
    },
    env: pythonTestEnvironment(roots),
    read,
  }
}
