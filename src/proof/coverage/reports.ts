// Finds the coverage reports that this run's tests wrote.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { TestAccess } from '../../runner/test-access.js'
import { targetOf } from '../../system/files.js'
import { decodeText } from '../../system/text.js'
import type { Change } from '../../types/change.js'
import { within } from '../../types/paths.js'

export interface CoverageReport {
  name: string
  /** Where the tests ran, from the root. */
  folder: string
  /** Undefined past MAX_REPORT_MB. */
  text: string | undefined
}

export const MAX_REPORT_MB = 64

const USUAL_PLACES = [
  'lcov.info',
  'coverage.lcov',
  'coverage/lcov.info',
  'coverage.xml',
  'cobertura.xml',
  'coverage/cobertura-coverage.xml',
  'coverage.out',
  'cover.out',
  'target/site/jacoco/jacoco.xml',
  'build/reports/jacoco/test/jacocoTestReport.xml',
]
/** File times are coarser than the clock. */
const CLOCK_SLACK_MS = 20

export async function coverageReports(
  { root, folder: checked }: Change,
  access: TestAccess,
  globs: readonly string[] | undefined,
): Promise<CoverageReport[]> {
  const folders = [
    ...new Set(access.ran.flatMap(({ task }) => [task.folder, ...task.projects.map(({ path }) => path)])),
  ]
  const started = Math.min(...access.ran.map((one) => one.started)) - CLOCK_SLACK_MS
  const folderOfReport = (path: string): string =>
    folders
      .filter((folder) => folder === '.' || path.startsWith(`${folder}/`))
      .sort((a, b) => b.length - a.length)[0] ?? checked
  const paths = globs
    ? await (await import('tinyglobby')).glob(
        [...new Set(['.', checked, ...folders])].flatMap((folder) => globs.map((glob) => within(folder, glob))),
        { cwd: root, dot: true, ignore: ['**/node_modules/**'] },
      )
    : folders.flatMap((folder) => USUAL_PLACES.map((name) => within(folder, name)))
  const inTree = paths.flatMap((path) => {
    const stat = targetOf(join(root, path))
    if (!stat?.isFile() || stat.mtimeMs < started) return []
    const text = stat.size > MAX_REPORT_MB * 2 ** 20 ? undefined : decodeText(readFileSync(join(root, path)))
    return { name: path, folder: folderOfReport(path), text }
  })
  return [...access.coverageReports.map((report) => ({ ...report, name: "The coverage tool's report" })), ...inTree]
}
