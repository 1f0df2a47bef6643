import { join, resolve } from 'node:path'
import { excludedBy } from '../change/exclusions.js'
import { listedPaths } from '../change/listed-files.js'
import { snapshotOf } from '../change/snapshot.js'
import { readCheckout } from '../change/work-tree.js'
import { scanFacts } from '../checks/reviews/built-in.js'
import { elapsedSince } from '../checks/run.js'
import { scanFiles } from '../scanner/scan-files.js'
import { isFolder, statOf } from '../system/files.js'
import { skippedChecks } from '../types/checks/table.js'
import { NO_PULL_REQUEST } from '../types/host.js'
import { InputError } from '../types/input-error.js'
import type { RawSettings } from '../types/raw-settings.js'
import type { Report, ReviewResult } from '../types/report.js'
import { REPORT_VERSION } from '../types/version.js'
import { reportingBadInput } from './bad-input.js'
import { withBlocking } from './findings/blocking.js'
import { identified } from './findings/identity.js'
import { maskFor, redacted } from './findings/redaction.js'
import { waived } from './findings/waivers.js'
import { resolveRunConfig } from './settings.js'
import { decide, NO_TOOL_RAN } from './verdict.js'

/** The folder to work from: the current one, or else the nearest that holds every path. */
export function commonFolder(cwd: string, paths: readonly string[]): string {
  const holds = (folder: string): boolean => paths.every((path) => join(path, '/').startsWith(join(folder, '/')))
  let folder = holds(cwd) ? cwd : (paths[0] ?? cwd)
  while (!(isFolder(folder) && holds(folder)) && resolve(folder, '..') !== folder) folder = resolve(folder, '..')
  return folder
}

/** The built-in scanner alone, on whole files and folders. */
export function scanGate(given: RawSettings, names: readonly string[]): Promise<Report> {
  const began = performance.now()
  return reportingBadInput(async () => {
    const cwd = resolve(given.cwd ?? '.', String(given.values.working_directory ?? '.'))
    const absolute = names.map((name) => resolve(cwd, name))
    const absent = names
      .filter((name) => !statOf(resolve(cwd, name)))
      .map((name) => `${name}: there is no such file or folder.`)
    if (absent.length > 0) throw new InputError([...(given.problems ?? []), ...absent])
    const working_directory = commonFolder(cwd, absolute)
    const resolved = await resolveRunConfig({ ...given, values: { ...given.values, working_directory } })
    const { settings, root } = resolved

    const { entries } = await readCheckout(root, resolved.inGit)
    const isExcluded = await excludedBy(settings.exclude, resolved.folder)
    const listed = listedPaths(resolved, absolute, entries).filter((path) => !isExcluded(path))
    // A file that is named is scanned even if git ignores it.
    for (const path of listed)
      if (!entries.has(path) && statOf(join(root, path))?.isFile()) entries.set(path, { kind: 'file' })
    const paths = listed.filter((path) => entries.get(path)?.kind === 'file')
    const snapshot = snapshotOf(root, () => entries)
    const scan = await scanFiles(snapshot, paths, root)

    const findings = await identified(scan.findings, ({ path = '' }) => snapshot.text(path), undefined)
    const execution_time_ms = elapsedSince(began)
    const skipped = skippedChecks('A scan runs the built-in scanner alone.')
    const ran: ReviewResult = {
      status: 'pass',
      severity: 'none',
      reviewers: ['builtin'],
      execution_time_ms,
      ...scanFacts(scan),
    }
    const report = decide({
      execution_time_ms,
      checks: {
        ...skipped,
        security_review: paths.length > 0 ? ran : skippedChecks('There is no file to scan.').security_review,
      },
      schema_version: REPORT_VERSION,
      requested_checks: ['security_review'],
      changed_files: paths,
      projects: [],
      findings: waived(withBlocking(findings, settings), settings, NO_PULL_REQUEST),
      unchecked: [],
      not_covered: [],
      fixed: [],
      notes: ['Claude did not review: a scan runs the built-in scanner alone.'],
    })
    const notes = report.notes.filter((note) => note !== NO_TOOL_RAN)
    return redacted({ ...report, notes }, maskFor(Promise.resolve(scan.secrets)))
  })
}
