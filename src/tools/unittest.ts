import { NO_TESTS, readTestText } from './free-text.js'
import { pythonTestEnvironment } from './python-path.js'
import { selectable } from './text/failed-test.js'
import type { Tool } from './tool.js'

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
  read: (output) =>
    /^Ran 0 tests/m.test(output.stderr) && !/^FAILED/m.test(output.stderr)
      ? { problems: [], skipped: NO_TESTS }
      : readTestText(output),
})
