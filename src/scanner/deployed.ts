// A flaw in a test, an example or another project's code does not block, unless deployed code imports that code.

import { type Change, type ChangedFile, isPresent, type Snapshot } from '../types/change.js'
import { type Severity, severityRank } from '../types/finding.js'
import { isMinified, isSample, isThirdParty, isTooling, isVendored } from './file-roles.js'
import { hasFlowRules } from './flow/languages.js'
import { indexOf } from './flow/resolve.js'
import { lexFile } from './lexer.js'
import { lineFinder } from './line-index.js'
import type { ScanFinding } from './result.js'
import type { Search } from './search.js'

const RUST_TESTS = /^#\[cfg\(test\)\]\s{1,9}(?:#\[.*\s{1,9})?(?:pub )?mod \w+ \{\r?$[\s\S]*?(?:^\}|$(?![\s\S]))/gm
const GO_TESTING = /^(?:import |\t)"(?:testing|net\/http\/httptest|github\.com\/stretchr\/testify\/\w+)"/m

/** Such as `httptest`. An internal package runs only if the project imports it, and is then deployed after all. */
const helpsGoTests = (path: string, text: string): boolean =>
  /test\/[^/]+\.go$/.test(path) &&
  (GO_TESTING.test(text) || (/(?:^|\/)internal\//.test(path) && !/^package main\b/m.test(text)))

/** Whether a line is part of a test, an example, docs or a third party's release. Rust's tests are in the tested file. */
export function undeployedLines(path: string, text: string): (line: number) => boolean {
  if (isSample(path) || isThirdParty(path, text) || helpsGoTests(path, text)) return () => true
  const source = path.endsWith('.rs') && text.includes('#[cfg(test)]') ? lexFile(path, text) : undefined
  if (!source?.language) return () => false
  const lineOf = lineFinder(text)
  const modules = [...source.code.matchAll(RUST_TESTS)].map(({ index, 0: { length } }) => ({
    first: lineOf(index),
    last: lineOf(index + length),
  }))
  return (line) => modules.some(({ first, last }) => line >= first && line <= last)
}

/** Where the flaw starts. A test that feeds a library is a test's flaw; a route that calls an example is not. */
export const sourceOf = (flaw: ScanFinding): Pick<ScanFinding, 'path' | 'line'> => flaw.trace?.[0] ?? flaw

const blocks = (severity: Severity): boolean => severityRank(severity) > severityRank('medium')

export const lowered = (finding: ScanFinding): ScanFinding => ({
  ...finding,
  severity: blocks(finding.severity) ? 'medium' : finding.severity,
  severityIfDeployed: finding.severity,
})

const MAX_IMPORT_DEPTH = 4

const isOwnCode = (path: string): boolean => !isSample(path) && !isVendored(path)
/** Tools import tests in order to run or build them. */
const isApplication = (path: string): boolean => isOwnCode(path) && !isTooling(path)
const importing = (): Promise<typeof import('./flow/importers.js')> => import('./flow/importers.js')

/** Those of the files that deployed code imports, directly or through others like them. */
async function deployedAmong(snapshot: Snapshot, search: Search, paths: readonly string[]): Promise<Set<string>> {
  const { importersOf } = await importing()
  const imports = new Map<string, string[]>()
  const seen = new Set(paths)
  for (let [depth, waiting] = [0, paths]; depth < MAX_IMPORT_DEPTH && waiting.length > 0; depth++) {
    const importers = await importersOf(snapshot, search, waiting, { outright: true })
    for (const { path, uses } of importers) imports.set(path, [...(imports.get(path) ?? []), ...uses])
    waiting = importers
      .map(({ path }) => path)
      .filter((path) => !isApplication(path) && !seen.has(path) && seen.add(path))
  }
  const deployed = new Set<string>()
  // The chunks of a minified bundle import each other.
  for (const path of [...imports.keys()].filter(isApplication))
    if (!isMinified(path, (await snapshot.text(path)) ?? '') || imports.get(path)?.some(isSample)) deployed.add(path)
  for (const path of deployed) for (const used of imports.get(path) ?? []) deployed.add(used)
  return deployed
}

/**
 * The findings, with their full severity back where their file is deployed after all. Where it is not, those that
 * would only have informed are left out.
 */
export async function withDeployed(
  snapshot: Snapshot,
  search: Search,
  findings: readonly ScanFinding[],
): Promise<ScanFinding[]> {
  const files = findings.flatMap((finding) =>
    finding.severityIfDeployed && finding.origin === 'new' ? sourceOf(finding).path : [],
  )
  // A test inside a deployed Rust file is still a test, and a minified release is still another project's.
  const asked = [...new Set(files)].filter(
    (path) => hasFlowRules(path) && !(isOwnCode(path) && /\.(?:rs|min\.js)$/.test(path)),
  )
  const deployed = asked.length > 0 ? await deployedAmong(snapshot, search, asked) : undefined
  return findings.flatMap((finding) => {
    const [{ severityIfDeployed: severity }, { path }] = [finding, sourceOf(finding)]
    if (severity && asked.includes(path) && deployed?.has(path)) return { ...finding, severity }
    return !severity || blocks(severity) ? finding : []
  })
}

const SOUNDS_UNDEPLOYED = /test|spec|mock|fixture|e2e|bench|example|sample|demo|doc/i

/** Untouched tests and examples that the change imports into deployed code. */
export async function newlyDeployed(
  { base, head, files: all }: Change,
  files: readonly ChangedFile[],
): Promise<string[]> {
  const code = files.filter((file) => isPresent(file) && hasFlowRules(file.path) && isApplication(file.path))
  if (!base || code.length === 0) return []
  const { importedFiles, importsIn } = await importing()
  const found = new Set<string>()
  for (const { path, oldPath } of code) {
    const specs = importsIn(path, (await head.text(path)) ?? '').filter((spec) => SOUNDS_UNDEPLOYED.test(spec))
    const old = specs.length > 0 && oldPath ? importsIn(path, (await base.text(oldPath)) ?? '') : []
    for (const spec of specs.filter((one) => !old.includes(one)))
      for (const target of importedFiles(await indexOf(head), path, spec)) if (isSample(target)) found.add(target)
  }
  return [...found].filter((path) => !all.some((file) => file.path === path))
}
