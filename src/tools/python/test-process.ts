// What every Python test run needs beside its command.
import { delimiter, dirname, join, resolve } from 'node:path'
import type { ProjectContext } from '../../projects/language.js'
import { importRoots, projectAt } from '../../projects/python/layout.js'
import { relativeTo, within } from '../../types/paths.js'
import type { Call, TaskDraft } from '../tool.js'
import { RESULTS } from './support/results.js'

/** Relative to the task's folder. */
export interface TestPaths {
  /** The folders to import from. */
  roots: string[]
}

export const SUPPORT_FILES = { 'vetgate_results.py': RESULTS }

export function testPaths(folder: string, { env }: TaskDraft, context: ProjectContext): TestPaths {
  const project = projectAt(folder, context)
  const own = importRoots(project, context).map((root) => relativeTo(folder, within(project.path, root)))
  const declared = env?.PYTHONPATH?.split(delimiter).filter(Boolean) ?? []
  return { roots: [...new Set([...declared, ...own])] }
}

export const coverageReport = ({ coverageFolder }: Call): string | undefined =>
  coverageFolder && join(coverageFolder, 'coverage.xml')

/** The sources come before whatever version of the project is installed. `packages` come after them. */
export function testEnvironment(call: Call<TestPaths>, packages: readonly string[] = []): Record<string, string> {
  const { cwd, report, options } = call
  const path = [
    dirname(report),
    ...options.roots.map((root) => resolve(cwd, root)),
    ...packages,
    process.env.PYTHONPATH,
  ]
  const coverage = coverageReport(call)
  return {
    PYTHONPATH: path.filter(Boolean).join(delimiter),
    // Python trusts a compiled file whose source has the same size and second, as two quick edits may.
    PYTHONDONTWRITEBYTECODE: '1',
    COVERAGE_FILE: `${report}.coverage`,
    ...(coverage && { VETGATE_COVERAGE: coverage }),
  }
}
