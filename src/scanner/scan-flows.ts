import { memoize } from '../system/once.js'
import type { Snapshot } from '../types/change.js'
import { lowered, sourceOf, undeployedLines } from './deployed.js'
import { isSample } from './file-roles.js'
import { flowLanguageOf, hasFlowRules } from './flow/languages.js'
import type { FlowOptions } from './flow/threads.js'
import type { ScanFinding, Scanned, Unscanned } from './result.js'
import { isExcusable } from './scan-texts.js'

const MAX_INERT_BYTES = 2000
const MAX_INERT_FILES = 10
/** Every sink in JavaScript is a call, or a write to a field or an entry. */
const MAY_BE_SINK =
  /(?<!(?:(?<![\w$.])(?:function(?: \w+)?|if|while|for|return)|[=,+*-]) ?)\(|[.\]][\w$\s]*[+|&?]*=(?![=>])|[:`<@\\]|(?:\breturn|[[{])\s*[[{]/

/** A few small scripts that only compute need neither the engine nor its tables to be loaded. */
async function areInert(snapshot: Snapshot, paths: readonly string[]): Promise<boolean> {
  if (paths.length > MAX_INERT_FILES || paths.some((path) => flowLanguageOf(path) !== 'javascript')) return false
  for (const path of paths) {
    const text = ((await snapshot.size(path)) ?? 0) <= MAX_INERT_BYTES ? await snapshot.text(path) : undefined
    if (text === undefined || MAY_BE_SINK.test(text)) return false
  }
  return true
}

/** The data-flow rules, with flaws in tests, examples and docs at most medium. */
export async function scanFlows(
  snapshot: Snapshot,
  paths: readonly string[],
  options: FlowOptions = {},
): Promise<Scanned> {
  const code = paths.filter(hasFlowRules)
  if (await areInert(snapshot, code)) return { findings: [], notScanned: [] }
  const { analyseFlow } = await import('./flow/analyse.js')
  const { findings, notScanned } = await analyseFlow(snapshot, code, options)

  // A finding shows one of the ways to its sink. Where that starts in a test, deployed code may have another.
  const shadowed = (flaw: ScanFinding): boolean => isSample(sourceOf(flaw).path) && !isSample(flaw.path)
  const deployed = findings.some(shadowed)
    ? (
        await analyseFlow(
          snapshot,
          code.filter((path) => !isSample(path)),
          options,
        )
      ).findings
    : []
  const placeOf = ({ rule, path, line, anchor }: ScanFinding): string => JSON.stringify([rule, path, line, anchor])
  const byPlace = new Map(deployed.map((flaw) => [placeOf(flaw), flaw]))

  const samplesOf = memoize(async (path: string) => undeployedLines(path, (await snapshot.text(path)) ?? ''))
  const capped = async (found: ScanFinding): Promise<ScanFinding> => {
    const flaw = (shadowed(found) && byPlace.get(placeOf(found))) || found
    const { path, line = 0 } = sourceOf(flaw)
    return (await samplesOf(path))(line) ? lowered(flaw) : flaw
  }
  const excused = async (file: Unscanned): Promise<Unscanned> => ({
    ...file,
    isExcusable: await isExcusable(snapshot, file.path),
  })
  return { findings: await Promise.all(findings.map(capped)), notScanned: await Promise.all(notScanned.map(excused)) }
}
