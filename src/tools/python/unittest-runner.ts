// What the runners that are built on unittest share.
import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { broken, ENDED_EARLY, NO_TESTS, readTestText, skipped } from '../parsers/free-text.js'
import { parseTestEvents } from '../test-events.js'
import type { Tool } from '../tool.js'
import { SITE_CUSTOMIZE, UNITTEST_HOOK } from './support/unittest-hook.js'
import { SUPPORT_FILES, type TestPaths, testEnvironment } from './test-process.js'

/** A project may bring a runner class of its own, which prints as unittest's does and writes no report. */
function parse(output: ToolOutput): ParsedOutput {
  const { code, stderr } = output
  if (/^Ran 0 tests/m.test(stderr) && !/^FAILED/m.test(stderr)) return { problems: [], outcome: skipped(NO_TESTS) }
  const parsed = parseTestEvents(output)
  if (parsed) return parsed
  return code === 0 && !/^Ran \d+ tests?/m.test(stderr)
    ? { problems: [], outcome: broken(ENDED_EARLY) }
    : readTestText(output)
}

export const unittestRunner = {
  ecosystem: 'python',
  kind: 'test-runner',
  group: 'python-tests',
  supportFiles: { ...SUPPORT_FILES, 'vetgate_unittest.py': UNITTEST_HOOK, 'sitecustomize.py': SITE_CUSTOMIZE },
  env: (call) => ({ ...testEnvironment(call), VETGATE_UNITTEST: call.report }),
  parse,
} satisfies Partial<Tool<TestPaths>>
