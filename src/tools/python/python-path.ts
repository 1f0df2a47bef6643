import { delimiter, resolve } from 'node:path'
import type { Call } from '../tool.js'

/**
 * The environment of a Python test run. The sources come first, by way of the folder that it runs in: in a copy of
 * the base, an editable install would otherwise import the head's code.
 */
export const pythonTestEnvironment = (roots: readonly string[], { cwd, report }: Call): Record<string, string> => ({
  PYTHONPATH: [...roots.map((root) => resolve(cwd, root)), process.env.PYTHONPATH].filter(Boolean).join(delimiter),
  PYTHONDONTWRITEBYTECODE: '1',
  COVERAGE_FILE: `${report}.coverage`,
})
