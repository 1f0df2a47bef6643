import { ENDED_EARLY, NO_TESTS, readTestText } from '../parsers/free-text.js'
import { selectable } from '../parsers/text/failed-test.js'
import type { Tool } from '../tool.js'
import { pythonTestEnvironment } from './python-path.js'

/** `start` is the folder of the tests when it is no package, which discovery would not enter. */
export const unittest = (roots: readonly string[], start: string | undefined): Tool => ({
  name: 'unittest',
  install: 'install Python 3.8 or later',
  check: () => ['-m', 'unittest', 'discover', ...(start ? ['-s', start] : [])],
  retry(failed) {
    const names = selectable(failed)
    // A module that did not load and a failed `setUpClass` are no tests to select.
    return names?.every((name) => /\.test\w*$/.test(name) && !name.startsWith('unittest.'))
      ? ['-m', 'unittest', ...names]
      : undefined
  },
  env: pythonTestEnvironment(start ? [...roots, start] : roots),
  read(output) {
    const { code, stderr } = output
    if (code === 0 && !/^Ran \d+ tests?/m.test(stderr)) return { problems: [], broken: ENDED_EARLY }
    return /^Ran 0 tests/m.test(stderr) && !/^FAILED/m.test(stderr)
      ? { problems: [], skipped: NO_TESTS }
      : readTestText(output)
  },
})
