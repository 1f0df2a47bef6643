// The untouched files that call what the change edited. They may hold the input for a changed sink or guard.

import { splitLines } from '../change/lines.js'
import { type Change, type ChangedFile, isPresent } from '../types/change.js'
import { isSample } from './file-roles.js'
import type { Focus } from './flow/entries.js'
import { frontEndFor } from './flow/front-ends.js'
import { importersOf, renderersOf } from './flow/importers.js'
import { flowLanguageOf, hasFlowRules, isTemplate } from './flow/languages.js'
import { declaredName, functionAround, indentOf } from './function-outline.js'
import { escapeRegExp, type Search } from './search.js'
import { rawOutputs } from './templates/outputs.js'

/** A controller, a service and a repository are two imports apart, and an index file adds a third. */
const MAX_DISTANCE = 3
/** How much of the callers is analysed. It keeps the time for a small change apart from the size of the repository. */
const MAX_CALLER_CHARACTERS = 300_000
const MAX_STEPPING_FILES = 20
const MAX_TEMPLATES = 10

/** A function that runs without its name being written, as a constructor or a job does. */
const CALLED_IMPLICITLY = /^(?:constructor|initialize|__\w+|perform|call|handle)$/
const IMPORT_OR_EXPORT = /^\s*(?:import|from|use|export \{|(?:module\.)?exports\b|[\w$]+,?\s*$)|\brequire\(/

const anyOfNames = (names: Iterable<string>): RegExp =>
  new RegExp(`(?<![\\w$])(?:${[...names].map(escapeRegExp).join('|')})(?![\\w$])`)

interface Affected {
  /** The functions and constants that the lines are part of, and those of the file that use them. */
  names: Set<string>
  /** Code outside any function uses one, as a route does its middleware, so that any function may be affected. */
  isEverywhere: boolean
}

function affectedBy(lines: readonly string[], touched: readonly number[]): Affected {
  const affected: Affected = { names: new Set(), isEverywhere: false }
  let waiting = touched
  for (let round = 0; round < MAX_DISTANCE && waiting.length > 0; round++) {
    const found = waiting.flatMap((at) => {
      const line = lines[at] ?? ''
      const name = functionAround(lines, at).name || declaredName(line) || constantAround(lines, at)
      affected.isEverywhere ||= !name && /\w/.test(line) && !IMPORT_OR_EXPORT.test(line)
      return name && /^[\w$]+[?!]?$/.test(name) && !affected.names.has(name) ? name : []
    })
    for (const name of found) affected.names.add(name)
    const pattern = anyOfNames(found)
    waiting = found.length === 0 ? [] : lines.flatMap((line, at) => (pattern.test(line) ? at : []))
  }
  return affected
}

/** The variable or class that is declared on this line, or on the nearest one above that is less indented. */
function constantAround(lines: readonly string[], at: number): string | undefined {
  const declared = (line = ''): string | undefined =>
    /\b(?:class|type|struct) (\w+)|^[\w\s<>,]*?(\w+)(?::[^=]+)? =/.exec(line.slice(0, 200))?.slice(1).find(Boolean)
  const indent = indentOf(lines[at] ?? '')
  return (
    declared(lines[at]) ??
    declared(lines.slice(Math.max(0, at - 100), at).findLast((line) => indentOf(line) >= 0 && indentOf(line) < indent))
  )
}

/** Undefined when a caller need not write any of the names. */
function namesForCallers(text: string, { names }: Affected): string[] | undefined {
  const isDefault = /\bexport default\b|\bmodule\.exports = (?!\{)/.test(text)
  return isDefault || [...names].some((name) => CALLED_IMPLICITLY.test(name)) ? undefined : [...names]
}

export interface Callers {
  paths: string[]
  focus: Focus
}

async function readsInput(path: string, text: string): Promise<boolean> {
  const language = flowLanguageOf(path)
  return language !== undefined && (await frontEndFor(language)).rules.hint.test(text)
}

async function renderers(change: Change, search: Search, files: readonly ChangedFile[]): Promise<string[]> {
  const printing: string[] = []
  for (const { path } of files.filter(({ path }) => isTemplate(path)))
    if (rawOutputs(path, (await change.head.text(path)) ?? '', false).some(({ names }) => names)) printing.push(path)
  return (
    await Promise.all(printing.slice(0, MAX_TEMPLATES).map((path) => renderersOf(change.head, search, path)))
  ).flat()
}

export async function callersOf(change: Change, search: Search, files: readonly ChangedFile[]): Promise<Callers> {
  const known = new Set(change.files.map(({ path }) => path))
  const focus = new Map<string, RegExp>()
  const paths: string[] = []
  // Whatever calls an added file has changed too, and a test has no callers that count.
  const edited = files.filter((file) => isPresent(file) && file.oldPath && !isSample(file.path))
  let called = new Map<string, string[] | undefined>()
  for (const file of edited.filter(({ path }) => hasFlowRules(path))) {
    const text = (await change.head.text(file.path)) ?? ''
    const touched = (await change.hunks(file)).flatMap(({ newStart, newLines }) =>
      newLines === 0 ? [newStart - 2, newStart - 1] : Array.from({ length: newLines }, (_, at) => newStart - 1 + at),
    )
    if (text.length <= MAX_CALLER_CHARACTERS)
      called.set(file.path, namesForCallers(text, affectedBy(splitLines(text), touched)))
  }

  let room = MAX_CALLER_CHARACTERS
  for (let distance = 1; distance <= MAX_DISTANCE && room > 0; distance++) {
    const targets = [...called].filter(([, names]) => names?.length !== 0)
    if (targets.length === 0) break
    const wanted = targets.every(([, names]) => names) ? targets.flatMap(([, names = []]) => names) : undefined
    const importers = await importersOf(
      change.head,
      search,
      targets.map(([path]) => path),
      { names: wanted },
    )
    const next: typeof called = new Map()
    for (const { path, text, uses } of importers.sort((a, b) => a.text.length - b.text.length)) {
      const names = uses.every((one) => called.get(one)) ? uses.flatMap((one) => called.get(one) ?? []) : undefined
      const pattern = names && anyOfNames(names)
      if (known.has(path) || isSample(path) || pattern?.test(text) === false) continue
      known.add(path)
      const lines = splitLines(text)
      const affected =
        pattern &&
        affectedBy(
          lines,
          lines.flatMap((line, at) => (pattern.test(line) ? at : [])),
        )
      const onward = affected && [...(names ?? []), ...affected.names]
      // A caller that reads no request matters only as a step towards one that does.
      if (!(await readsInput(path, text))) {
        if (next.size < MAX_STEPPING_FILES) next.set(path, affected && namesForCallers(text, affected) && onward)
      } else if (text.length <= room) {
        room -= text.length
        paths.push(path)
        if (onward && !affected.isEverywhere) focus.set(path, anyOfNames(onward))
      }
    }
    called = next
  }
  const rendering = (await renderers(change, search, files.filter(isPresent))).filter(
    (path) => !known.has(path) && !isSample(path),
  )
  return { paths: [...new Set([...paths, ...rendering.slice(0, MAX_TEMPLATES)])], focus }
}
