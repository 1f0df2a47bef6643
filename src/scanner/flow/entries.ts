// Analyses entry files one after another on this thread.

import { setImmediate as pause } from 'node:timers/promises'
import { once } from '../../system/once.js'
import type { Snapshot } from '../../types/change.js'
import { messageOf } from '../../types/input-error.js'
import { isSample, isTestByName } from '../file-roles.js'
import type { Unscanned } from '../result.js'
import { analyseUnit, type FinalHits } from './engine/roots.js'
import type { Rules, SinkHit } from './engine/run.js'
import { type FindingAtOffset, findingsOf, mergeBySink } from './findings.js'
import { frontEndFor } from './front-ends.js'
import { flowLanguageOf } from './languages.js'
import { MAX_CHARACTERS, PastLimit, startClock } from './limits.js'
import { newProgram, type ParsedFiles, type TextNow } from './program.js'
import { indexOf } from './resolve.js'
import type { Program } from './unit.js'

export type FileReader = Pick<Snapshot, 'paths' | 'text' | 'size'>

/** For some entry files, names of which a function must mention one to be worth analysing. */
export type Focus = ReadonlyMap<string, RegExp>

export interface BatchResult {
  placed: FindingAtOffset[]
  /** The functions that deployed code called from another file. */
  called: string[]
  notScanned: Unscanned[]
}

/** How often the analysis of a file reads the imports that it missed, and starts again. */
const MAX_ROUNDS = 40
/** A file's functions mostly need the same imports, so the first rounds end at the first function that misses one. */
const SHORT_ROUNDS = 10
const MAX_SKIMMED = 200_000
const MAX_SKIMMED_NESTING = 100

/** A file that may be past a limit is always parsed, so that it is named whatever it holds. */
function isOrdinary(text: string): boolean {
  if (text.length > MAX_SKIMMED || /^.{2000}/m.test(text)) return false
  let depth = 0
  for (const [bracket] of text.matchAll(/[()[\]{}]/g)) {
    depth += '([{'.includes(bracket) ? 1 : -1
    if (depth > MAX_SKIMMED_NESTING) return false
  }
  return true
}

async function analyseEntry(
  program: Program,
  rules: Rules,
  path: string,
  text: string,
  names?: RegExp,
): Promise<FindingAtOffset[]> {
  const unit = await program.open(path, text)
  // A test's flaws only inform, which is not worth reading the application for.
  const isAlone = isTestByName(path)
  const isLate = startClock()
  const settled: FinalHits = new Map()
  for (let round = 0; round <= MAX_ROUNDS + 1; round++) {
    program.entryOnly = round === 0 || isAlone
    program.complete = round > MAX_ROUNDS || isAlone
    const stopsAtMiss = round > 0 && round <= SHORT_ROUNDS
    if (analyseUnit(program, unit, rules, settled, isLate, { names, stopsAtMiss })) break
    await program.readMissed()
  }
  // A helper's callers may check the request first. Where they do not, they have a hit of their own.
  const judged = (hit: SinkHit): SinkHit =>
    program.entered.has(hit.helper ?? '') && hit.taints[0]?.kind === 'input' ? { ...hit, isMinor: true } : hit
  return mergeBySink([...settled.values()].flatMap((hits) => findingsOf(hits.map(judged), path)))
}

function unscanned(path: string, error: unknown): Unscanned {
  if (error instanceof PastLimit) return { path, reason: error.message }
  if (error instanceof RangeError) return { path, reason: 'it is nested too deeply to analyse' }
  return { path, reason: `the analysis failed: ${messageOf(error)}`, crashed: true }
}

export function entryAnalyser(
  files: FileReader,
  { textNow, focus, parsed }: { textNow?: TextNow; focus?: Focus; parsed?: ParsedFiles },
): (paths: readonly string[]) => Promise<BatchResult> {
  const programOf = once(async () => newProgram(files, await indexOf(files), textNow, parsed))
  return async (paths) => {
    const result: BatchResult = { placed: [], called: [], notScanned: [] }
    for (const path of paths) {
      const language = flowLanguageOf(path)
      const size = await files.size(path)
      if (!language || size === undefined) continue
      try {
        // No encoding takes more than four bytes for a character.
        const text = size > 4 * MAX_CHARACTERS ? undefined : await files.text(path)
        if (text === undefined)
          throw new PastLimit(
            size > MAX_CHARACTERS ? `it is longer than ${MAX_CHARACTERS} characters` : 'it is not text',
          )
        const { rules } = await frontEndFor(language)
        if (!rules.hint.test(text) && rules.notablePlaces(text).length === 0 && isOrdinary(text)) continue
        const program = await programOf()
        program.startEntry()
        for (const one of await analyseEntry(program, rules, path, text, focus?.get(path))) result.placed.push(one)
        if (!isSample(path)) result.called.push(...program.called)
      } catch (error) {
        result.notScanned.push(unscanned(path, error))
      }
      // Tools are running meanwhile, and their output must be read.
      await pause()
    }
    return result
  }
}
