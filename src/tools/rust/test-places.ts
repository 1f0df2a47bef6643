// Where a Rust test is defined, and where it failed. Paths are relative to the workspace.
import { memoize } from '../../system/once.js'
import { folderOf, within } from '../../types/paths.js'
import { liesIn, type Place, textAt } from '../checkout.js'
import type { Problem } from '../parsed-output.js'
import { failedTest } from '../parsers/text/failed-test.js'

const DOC_TEST = /^(.+?) - (.*?) ?\(line (\d+)\)/
const PANIC = /^ *thread '.*' (?:\(\d+\) )?panicked at (?:'.*', )?(.+?):(\d+):\d+:?$/gm

/** A doc test is listed with its line, which an edit above it changes, and some tests with their mode. */
export const testName = (crate: string, listed: string): string =>
  `${crate}::${listed.replace(/ ?\(line \d+\)/, '').replace(/ - (should panic|compile fail|compile)$/, '')}`

/** Finds a listed test by following its modules from the root files of the binaries that may hold it, likeliest first. */
export function definitionFinder(cwd: string): (listed: string, roots: readonly string[]) => Place | undefined {
  const linesOf = memoize((path: string) => textAt(cwd, path)?.split('\n'))

  function under(root: string, names: readonly string[]): Place | undefined {
    const modules = names.slice(0, -1)
    const filesAt = (depth: number): string[] => {
      const stem = within(folderOf(root), modules.slice(0, depth).join('/'))
      return depth === 0 ? [root] : [`${stem}.rs`, `${stem}/mod.rs`, ...filesAt(depth - 1)]
    }
    const path = filesAt(modules.length).find(linesOf)
    if (path === undefined) return undefined
    const lines = linesOf(path) ?? []
    // One file may hold tests of one name in several modules.
    const opening = modules.reduce(
      (from, name) =>
        Math.max(
          from,
          lines.findIndex((line, at) => at >= from && line.includes(`mod ${name} {`)),
        ),
      0,
    )
    const index = lines.findIndex((line, at) => at >= opening && line.includes(`fn ${names.at(-1)}(`))
    return index < 0 ? { path } : { path, line: index + 1 }
  }

  return (listed, roots) => {
    const [, file, , line] = DOC_TEST.exec(listed) ?? []
    if (file) return { path: file, line: Number(line) }
    const names = listed.replace(/ - .*/, '').split('::')
    const found = roots.flatMap((root) => under(root, names) ?? [])
    // A macro may have made up the test's name.
    return found.find((place) => place.line) ?? found[0]
  }
}

export function failureOf(name: string, printed: string, definition: Place | undefined, cwd: string): Problem {
  const afterPanic = printed.slice(Math.max(0, printed.search(PANIC))).replace(PANIC, '')
  const said = afterPanic.replace(/^ *(stack backtrace:[\s\S]*|note: run with `RUST_BACKTRACE.*)/m, '')
  // A doc test's panic is placed in a file that rustdoc made up.
  const panic = !name.includes(' - ') && [...printed.matchAll(PANIC)].findLast(([, path = '']) => liesIn(cwd, path))
  return failedTest(name, panic ? { path: panic[1], line: Number(panic[2]) } : (definition ?? {}), said)
}
