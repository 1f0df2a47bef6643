// Which of the changed lines the tests ran.
import { isAbsolute } from 'node:path'
import { splitLines } from '../../change/lines.js'
import { pathFromRoot } from '../../change/listed-files.js'
import { isSample, isSource } from '../../scanner/file-roles.js'
import { lexFile } from '../../scanner/lexer.js'
import { memoize } from '../../system/once.js'
import { type Change, type ChangedFile, isPresent } from '../../types/change.js'
import { counted } from '../../types/counts.js'
import type { RawFinding } from '../../types/finding.js'
import { messageOf } from '../../types/input-error.js'
import { groupBy, sum } from '../../types/lists.js'
import { nameList } from '../../types/name-list.js'
import { extensionOf, folderOf, isInside, nameOf, relativeTo, within } from '../../types/paths.js'
import type { ProofCheck } from '../../types/proof.js'
import { readCoverage } from './formats.js'
import { type CoverageReport, MAX_REPORT_MB } from './reports.js'

type Lines = Map<number, boolean>

export const isMeasured = (file: ChangedFile): boolean =>
  isPresent(file) && !file.excluded && isSource(file.path) && !isSample(file.path)

/** Finds the file that a report means. Go puts its module's name before a path, and JaCoCo leaves out the source folder. */
function pathFinder(
  root: string,
  folder: string,
  byName: ReadonlyMap<string, string[]>,
): (name: string) => string | undefined {
  return memoize((written: string) => {
    const name = written.replaceAll('\\', '/')
    const candidates = byName.get(nameOf(name)) ?? []
    const direct = isAbsolute(written) ? [pathFromRoot(root, written)] : [within(folder, name), within('.', name)]
    const inside = candidates.filter((path) => isInside(path, folder))
    const prefixed = inside
      .filter((path) => name.endsWith(`/${relativeTo(folder, path)}`))
      .sort((a, b) => b.length - a.length)
    const shortened = inside.filter((path) => path.endsWith(`/${name}`))
    return (
      direct.find((path) => path && candidates.includes(path)) ?? (shortened.length === 1 ? shortened[0] : prefixed[0])
    )
  })
}

async function linesByPath(
  change: Change,
  reports: readonly CoverageReport[],
): Promise<{ files: Map<string, Lines>; faults: string[] }> {
  const byName = groupBy(await change.head.paths(), nameOf)
  const files = new Map<string, Lines>()
  const faults: string[] = []
  for (const { name, folder, text } of reports) {
    const find = pathFinder(change.root, folder, byName)
    try {
      if (text === undefined) throw new Error(`it is no text file of at most ${MAX_REPORT_MB} MB`)
      for (const { names, lines } of readCoverage(text)) {
        const path = names.map(find).find(Boolean)
        if (!path) continue
        const known = files.get(path) ?? new Map<number, boolean>()
        for (const [line, ran] of lines) known.set(line, ran || known.get(line) === true)
        files.set(path, known)
      }
    } catch (error) {
      faults.push(`${name} cannot be read: ${messageOf(error)}.`)
    }
  }
  return { files, faults }
}

const DEFINES_FUNCTION = /\b(function|def|func|fn|fun)\b.*[{:]\s*$|=>\s*\{/m

/** The changed lines of a file that can run, and whether each did. */
async function changedLinesOf(
  change: Change,
  file: ChangedFile,
  files: ReadonlyMap<string, Lines>,
): Promise<[number, boolean][]> {
  const { path } = file
  const { code } = lexFile(path, (await change.head.text(path)) ?? '')
  // Many tools leave out a file that no test loaded. Beside files that they measured, it counts as not run.
  const isBesideMeasured = (): boolean =>
    [...files.keys()].some((other) => extensionOf(other) === extensionOf(path) && folderOf(other) === folderOf(path))
  const known = files.get(path)
  if (!known && !(DEFINES_FUNCTION.test(code) && isBesideMeasured())) return []
  const lines = splitLines(code)
  return (await change.hunks(file))
    .flatMap(({ newStart, newLines }) => Array.from({ length: newLines }, (_, index) => newStart + index))
    .filter((line) => /\w/.test(lines[line - 1] ?? '') && (known?.has(line) ?? true))
    .map((line) => [line, known?.get(line) ?? false])
}

/** Such as `3-5, 9`. */
function rangesOf(lines: readonly number[]): string[] {
  const runs = groupBy(lines.entries(), ([index, line]) => line - index)
  return [...runs.values()].map((run) => [...new Set([run[0]?.[1], run.at(-1)?.[1]])].join('-'))
}

export async function measureCoverage(
  change: Change,
  reports: readonly CoverageReport[],
  minimum: number | undefined,
): Promise<{ coverage: ProofCheck['coverage']; findings: RawFinding[]; faults: string[] }> {
  const { files, faults } = await linesByPath(change, reports)
  if (files.size === 0) return { coverage: undefined, findings: [], faults }
  const measured = await Promise.all(
    change.files
      .filter(isMeasured)
      .map(async (file) => ({ path: file.path, lines: await changedLinesOf(change, file, files) })),
  )
  const total = sum(measured.map(({ lines }) => lines.length))
  const covered = sum(measured.map(({ lines }) => lines.filter(([, ran]) => ran).length))
  const blocking = minimum !== undefined && covered * 100 < minimum * total
  const shortfall = blocking
    ? ` The tests run ${Math.floor((covered * 100) / total)}% of the changed lines, and min_coverage is ${minimum}.`
    : ''
  const findings = measured.flatMap(({ path, lines }): RawFinding[] => {
    const missed = lines.flatMap(([line, ran]) => (ran ? [] : line))
    if (missed.length === 0) return []
    return [
      {
        check: 'proof',
        rule: 'uncovered-lines',
        severity: 'low',
        path,
        line: missed[0],
        message: `No test runs ${counted(missed.length, 'changed line')}: ${nameList(rangesOf(missed))}.${shortfall}`,
        advice: 'Add a test that runs them.',
        blocking,
        origin: 'new',
        source: 'vetgate',
        anchor: nameOf(path),
      },
    ]
  })
  return { coverage: { covered, total }, findings, faults }
}
