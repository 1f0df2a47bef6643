// The untouched files that call what the change edited. They may hold the input for a changed sink or guard.

import { hunkAt, splitLines } from '../change/lines.js'
import { type Change, type ChangedFile, isPresent } from '../types/change.js'
import { nameOf } from '../types/paths.js'
import { isSample } from './file-roles.js'
import type { Focus } from './flow/entries.js'
import { frontEndFor } from './flow/front-ends.js'
import { importersOf, renderersOf } from './flow/importers.js'
import { flowLanguageOf, hasFlowRules, isTemplate } from './flow/languages.js'
import { declaredName, functionAround, indentOf } from './function-outline.js'
import { lineFinder } from './line-index.js'
import { anyOfNames, type Search } from './search.js'
import { rawOutputs } from './templates/outputs.js'

/** A controller, a service and a repository are two imports apart, and an index file adds a third. */
const MAX_DISTANCE = 3
/** How much of the callers is analysed. It keeps the time for a small change apart from the size of the repository. */
const MAX_CALLER_CHARACTERS = 100_000
/** The callers of a longer file are not looked for. */
const MAX_EDITED_CHARACTERS = 200_000
const MAX_CALLERS = 12
/** A file whose every function is analysed costs about this many times more for its length. */
const COST_WITHOUT_FOCUS = 4
const LONG_FILE_CHARACTERS = 10_000
const MAX_STEPPING_FILES = 20
const MAX_TEMPLATES = 10

/** A function that runs without its name being written, as a constructor or a job does. */
const CALLED_IMPLICITLY = /^(?:constructor|initialize|__\w+|perform|call|handle)$/
const NO_CODE = /^\s*(?:#(?!\[)|\/?\*|\/\/|end\b|\W*$)/
const IMPORT_OR_EXPORT = /^\s*(?:import|from|use|export \{|(?:module\.)?exports\b|[\w$]+,?\s*$)|\brequire\(/

/** A Rails declaration that lists methods, as `only:` does, calls none of them. A filter calls its first. */
const LISTS_METHODS = /(?<=[ ,]):?\b(?:only|except)\b(?::| =>).*|^\s*(?!\w*(?:before|around)_)\w+ :\w+(?:, :\w+)*\s*$/

const linesUsing = (lines: readonly string[], names: RegExp): number[] =>
  lines.flatMap((line, at) => (names.test(line) && names.test(line.replace(LISTS_METHODS, '')) ? at : []))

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
      if (NO_CODE.test(line) && !functionAround(lines, at).name) return []
      const outline = functionAround(lines, at)
      const name = outline.name || declaredName(line) || decoratedName(lines, at) || constantAround(lines, at)
      const isIdentifier = /^[\w$]+[?!]?$/.test(name ?? '')
      // A class's own statements, such as a filter, apply to all its methods.
      const isLoose = !isIdentifier || (!outline.name && !declaredName(line))
      affected.isEverywhere ||= isLoose && !IMPORT_OR_EXPORT.test(line) && !decoratedName(lines, at)
      return name && isIdentifier && !affected.names.has(name) ? name : []
    })
    for (const name of found) affected.names.add(name)
    const pattern = anyOfNames(found)
    waiting = found.length === 0 ? [] : linesUsing(lines, pattern)
  }
  return affected
}

const decoratedName = (lines: readonly string[], at: number): string | undefined =>
  /^\s*(?:@|#\[)/.test(lines[at] ?? '')
    ? lines
        .slice(at + 1, at + 10)
        .map(declaredName)
        .find(Boolean)
    : undefined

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
  /** Files through which input may reach the change, and which a limit kept from being followed. */
  leftOut: string[]
}

async function readsInput(path: string, text: string): Promise<boolean> {
  const language = flowLanguageOf(path)
  return language !== undefined && (await frontEndFor(language)).rules.hint.test(text)
}

/** The changed templates in which the change wrote a line that prints a variable raw. */
async function printingRaw(change: Change, files: readonly ChangedFile[]): Promise<string[]> {
  const printing: string[] = []
  for (const file of files.filter((one) => isPresent(one) && isTemplate(one.path))) {
    const text = (await change.head.text(file.path)) ?? ''
    const outputs = rawOutputs(file.path, text, file.path.includes('app/views/')).filter(({ names }) => names)
    const [lineOf, hunks] = [lineFinder(text), outputs.length > 0 ? await change.hunks(file) : []]
    if (outputs.some(({ at }) => hunkAt(hunks, lineOf(at)))) printing.push(file.path)
  }
  return printing
}

/** The indices of the lines that changed on one side, or that stand around a gap. */
const touchedLines = (start: number, count: number): number[] =>
  count === 0 ? [start - 2, start - 1] : Array.from({ length: count }, (_, at) => start - 1 + at)

/** Go knows a handler by its parameters, so a file that only hands one to a router brings it no input. */
const onlyRegisters = (path: string, text: string, pattern: RegExp): boolean =>
  path.endsWith('.go') && !new RegExp(`${pattern.source}(?![,)])`).test(text)

/** With `baseline`, only the edited functions of a long changed file are analysed: the others' flaws are old. */
export async function callersOf(
  change: Change,
  search: Search,
  files: readonly ChangedFile[],
  baseline: boolean,
): Promise<Callers> {
  const known = new Set(change.files.map(({ path }) => path))
  const focus = new Map<string, RegExp>()
  const paths: string[] = []
  const leftOut: string[] = []
  const firstOf = (all: readonly string[], most: number): string[] => {
    leftOut.push(...all.slice(most))
    return all.slice(0, most)
  }
  // Whatever calls an added file has changed too, and a test has no callers that count.
  const edited = files.filter((file) => isPresent(file) && file.oldPath && !isSample(file.path))
  const narrowable = new Map<string, Affected[]>()
  let called = new Map<string, string[] | undefined>()
  for (const file of edited.filter(({ path }) => hasFlowRules(path))) {
    const text = (await change.head.text(file.path)) ?? ''
    if (text.length > MAX_EDITED_CHARACTERS) {
      leftOut.push(file.path)
      continue
    }
    const hunks = await change.hunks(file)
    const affected = affectedBy(
      splitLines(text),
      hunks.flatMap(({ newStart, newLines }) => touchedLines(newStart, newLines)),
    )
    called.set(file.path, namesForCallers(text, affected))
    if (baseline && text.length > LONG_FILE_CHARACTERS && file.oldPath === file.path) {
      const old = splitLines((await change.base?.text(file.path)) ?? '')
      const before = affectedBy(
        old,
        hunks.flatMap(({ oldStart, oldLines }) => touchedLines(oldStart, oldLines)),
      )
      narrowable.set(file.path, [affected, before])
    }
  }
  // One changed file may call another's edited function.
  const editedNames = [...narrowable.values()].flat().flatMap(({ names }) => [...names])
  const isSelfContained = [...called.values()].every(Boolean)
  const everyName = [...editedNames, ...[...called.values()].flatMap((names = []) => names)]
  for (const [path, sides] of isSelfContained ? narrowable : []) {
    const lines = splitLines((await change.head.text(path)) ?? '')
    const pattern = anyOfNames(everyName)
    const users = affectedBy(lines, linesUsing(lines, pattern))
    if (![...sides, users].some(({ isEverywhere }) => isEverywhere))
      focus.set(path, anyOfNames([...everyName, ...users.names]))
  }

  let room = MAX_CALLER_CHARACTERS
  for (let distance = 1; distance <= MAX_DISTANCE; distance++) {
    const targets = [...called].filter(([, names]) => names?.length !== 0)
    if (paths.length >= MAX_CALLERS) leftOut.push(...targets.map(([path]) => path))
    if (targets.length === 0 || paths.length >= MAX_CALLERS) break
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
      if (known.has(path) || isSample(path) || (pattern && (!pattern.test(text) || onlyRegisters(path, text, pattern))))
        continue
      known.add(path)
      const lines = splitLines(text)
      const affected = pattern && affectedBy(lines, linesUsing(lines, pattern))
      const onward = affected && [...(names ?? []), ...affected.names]
      const isFocused = onward !== undefined && !affected?.isEverywhere
      const cost = text.length * (isFocused ? 1 : COST_WITHOUT_FOCUS)
      // A caller that reads no request matters only as a step towards one that does.
      if (!(await readsInput(path, text))) {
        const passedOn = affected && namesForCallers(text, affected) && onward
        if (distance === MAX_DISTANCE || (!passedOn && distance > 1)) continue
        if (next.size < MAX_STEPPING_FILES) next.set(path, passedOn)
        else leftOut.push(path)
      } else if (cost <= room && paths.length < MAX_CALLERS) {
        room -= cost
        paths.push(path)
        if (isFocused) focus.set(path, anyOfNames(onward))
      } else leftOut.push(path)
    }
    called = next
  }
  for (const template of firstOf(await printingRaw(change, files), MAX_TEMPLATES))
    for (const path of firstOf(await renderersOf(change.head, search, template), MAX_TEMPLATES)) {
      if (isSample(path)) continue
      const [stem, earlier] = [anyOfNames([nameOf(template).replace(/\..*/, '')]), focus.get(path)]
      const isChanged = change.files.some((file) => file.path === path)
      if (earlier) focus.set(path, new RegExp(`${earlier.source}|${stem.source}`))
      else if (!isChanged && !paths.includes(path)) focus.set(path, stem)
      if (!isChanged) paths.push(path)
    }
  return { paths: [...new Set(paths)], focus, leftOut: [...new Set(leftOut)].sort() }
}
