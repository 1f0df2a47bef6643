// The runs that proof can ask for. Each is one side's tests on one side's code.
import { splitLines } from '../change/lines.js'
import type { Overlay, Side } from '../runner/copies/overlay.js'
import type { TestAccess } from '../runner/test-access.js'
import type { Task } from '../types/task.js'
import { type TestCase, type TestFile, testFileOf } from './test-cases.js'
import { type TouchedFiles, testsOverlay } from './touched-files.js'
import { type Trial, trialOf } from './trial.js'

interface TrialRequest {
  tests: Side
  code: Side
  /** The test files to run, by their paths on the side of `tests`. Undefined runs them all. */
  paths: readonly string[] | undefined
  /** In place of the versions of `tests`. */
  edited?: readonly TestFile[]
}

export type RunTrial = (request: TrialRequest) => Promise<Trial>

/** One side's version of a test file in a copy of that code. Tests in a source file stand at other lines there. */
export function asLaidOver(file: TouchedFiles['tests'][number], tests: Side, code: Side): TestFile | undefined {
  const own = file[tests]
  return own && file.crossed && tests !== code ? testFileOf(own.path, file.crossed[code]) : own
}

/** `tasks` differ where the change edits the script that starts the runner. */
export function trialRunner(access: TestAccess, tasks: Record<Side, Task>, touched: TouchedFiles): RunTrial {
  return async ({ tests, code, paths, edited = [] }) => {
    const overlay: Overlay = [
      ...(tests === code ? [] : testsOverlay(touched, tests)),
      ...edited.map(({ path, text }) => ({ path, content: text })),
    ]
    const files = touched.tests.flatMap(
      (file) => edited.find(({ path }) => path === file[tests]?.path) ?? asLaidOver(file, tests, code) ?? [],
    )
    const only = paths?.map((path) => ({ path }))
    // The base's tests get all the time: else deleting a slow one would hide that it is broken.
    return trialOf(await access.run(tasks[tests], { side: code, overlay, only, isTimed: tests === 'head' }), files)
  }
}

/**
 * The head's version of a test file, with some cases as the base has them. It loads where the base's version does not,
 * because that imports something that is gone.
 */
export function withBaseCases(
  base: TestFile,
  head: TestFile,
  cases: readonly TestCase[],
  successors: ReadonlyMap<TestCase, TestCase>,
): TestFile {
  const [oldLines, lines] = [splitLines(base.text), splitLines(head.text)]
  const edits = cases.flatMap((old) => {
    const own = successors.get(old)
    const neighbours = [...base.cases.slice(0, base.cases.indexOf(old)).reverse(), ...base.cases]
    const place = own ?? neighbours.map((one) => successors.get(one)).find((one) => one?.path === head.path)
    if (place?.path !== head.path) return []
    const start = own ? own.firstLine - 1 : place.lastLine
    return { start, count: place.lastLine - start, lines: oldLines.slice(old.firstLine - 1, old.lastLine) }
  })
  for (const edit of edits.sort((a, b) => b.start - a.start || b.count - a.count))
    lines.splice(edit.start, edit.count, ...edit.lines)
  return testFileOf(head.path, `${lines.join('\n')}\n`)
}
