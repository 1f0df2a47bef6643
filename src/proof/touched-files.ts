// Sorts a change's files, for one test task, into tests, their support, and the code under test.
import { isDocumentation } from '../discover/affected.js'
import type { Overlay, Side } from '../runner/copies/overlay.js'
import { isSource, isTest } from '../scanner/file-roles.js'
import type { Tool } from '../tools/tool.js'
import type { Change, ChangedFile } from '../types/change.js'
import { extensionOf, isInside } from '../types/paths.js'
import { type TestFile, testFileOf } from './test-cases.js'

/** A file with tests that the change adds, edits, moves or deletes. */
interface TouchedTests extends Partial<Record<Side, TestFile>> {
  /** For tests that live in a source file: each side's code with the other side's tests. */
  crossed?: Record<Side, string>
}

export interface TouchedFiles {
  tests: TouchedTests[]
  /** Fixtures, snapshots, shared set-up and the runner's config. */
  support: ChangedFile[]
  code: ChangedFile[]
}

export interface Reach {
  /** The folders whose tests the task runs. */
  folders: readonly string[]
  /** Of the task's language. Empty for a command that belongs to none. */
  extensions: readonly string[]
  /** The files that hold the tests which ran on the head. */
  collected: ReadonlySet<string>
  runnerConfigs: readonly string[]
}

async function sidesOf(
  change: Change,
  { path, oldPath, status }: ChangedFile,
): Promise<Partial<Record<Side, TestFile>>> {
  const [base, head] = await Promise.all([
    oldPath && change.base?.text(oldPath),
    status === 'deleted' ? undefined : change.head.text(path),
  ])
  return {
    base: oldPath && base !== undefined ? testFileOf(oldPath, base) : undefined,
    head: head === undefined ? undefined : testFileOf(path, head),
  }
}

/** What changed in a source file that holds tests too. */
async function inlineChanges(
  tool: Tool,
  { base, head }: TouchedTests,
): Promise<{ tests?: TouchedTests; isCode: boolean }> {
  if (!base || !head) return { tests: head && { head }, isCode: true }
  const [baseCode, headCode, plain] = await Promise.all(
    [
      [base, head],
      [head, base],
      [head, head],
    ].map(([code, tests]) => tool.withTestsOf?.({ path: head.path, code: code?.text ?? '', tests: tests?.text ?? '' })),
  )
  if (baseCode === undefined || headCode === undefined) return { isCode: true }
  return {
    tests: headCode === plain ? undefined : { base, head, crossed: { base: baseCode, head: headCode } },
    isCode: baseCode !== plain,
  }
}

export async function touchedFiles(change: Change, tool: Tool, reach: Reach): Promise<TouchedFiles> {
  const touched: TouchedFiles = { tests: [], support: [], code: [] }
  for (const file of [...change.files, ...change.outside]) {
    const { path, oldPath = path, kind } = file
    const isOwn = kind === 'file' && reach.folders.some((folder) => isInside(path, folder) || isInside(oldPath, folder))
    const isAmongTests = isOwn && (isTest(path) || isTest(oldPath) || (reach.collected.has(path) && !tool.withTestsOf))
    const isNative = reach.extensions.length > 0 ? reach.extensions.includes(extensionOf(path)) : isSource(path)
    const sides = isOwn && isNative && (isAmongTests || tool.withTestsOf) ? await sidesOf(change, file) : {}
    const hasTests = Boolean(sides.base?.cases.length || sides.head?.cases.length)

    if (reach.runnerConfigs.includes(path)) touched.support.push(file)
    else if (isAmongTests && (hasTests || reach.collected.has(path))) touched.tests.push(sides)
    else if (isAmongTests) {
      if (isNative || !isSource(path)) touched.support.push(file)
    } else if (hasTests) {
      const { tests, isCode } = await inlineChanges(tool, sides)
      if (tests) touched.tests.push(tests)
      if (isCode) touched.code.push(file)
    } else if (!isDocumentation(path)) touched.code.push(file)
  }
  return touched
}

/** A new data file changes no test that the base has. Any other support file may change them all. */
export const bearsOnAllTests = ({ status, path }: ChangedFile): boolean =>
  status !== 'added' || isSource(path) || !isTest(path)

/** Lays one side's tests and their support over a copy of the other side. */
export function testsOverlay({ tests, support, code }: TouchedFiles, from: Side): Overlay {
  const other: Side = from === 'base' ? 'head' : 'base'
  const isCode = (path: string): boolean => code.some((file) => file.path === path)
  const bothPaths = (paths: (string | undefined)[]): Overlay =>
    [...new Set(paths)].flatMap((path) => (path === undefined ? [] : { path, from }))
  return [
    ...tests.flatMap((file): Overlay => {
      if (file.crossed) return [{ path: file[other]?.path ?? '', content: file.crossed[other] }]
      return isCode(file.head?.path ?? '') ? [] : bothPaths([file.base?.path, file.head?.path])
    }),
    ...support.flatMap(({ path, oldPath }) => bothPaths([path, oldPath])),
  ]
}
