// Which of the head's flaws the base has too.
import { splitLines } from '../change/lines.js'
import { memoize } from '../system/once.js'
import type { Change, Snapshot } from '../types/change.js'
import { severityRank } from '../types/finding.js'
import { sourceOf } from './deployed.js'
import { isSample } from './file-roles.js'
import { type Moves, movesOf } from './moves.js'
import { type PairingRound, pairUp } from './pairing.js'
import { isFromInput, type ScanFinding } from './result.js'

/** A source's key holds the name of its function or route, so a rename changes every key and no input. */
function onlyRenamed(before: ScanFinding, after: ScanFinding, moves: Moves): boolean {
  const [from, to, old, now] = [before.trace?.[0], after.trace?.[0], before.sources ?? [], after.sources ?? []]
  if (!from || !to || old.length !== now.length || now.some((source) => old.includes(source))) return false
  if (moves.oldPath(to.path) !== from.path) return false
  const replaced = from.note === to.note && moves.replaces(to.path, to.line, from.line)
  return replaced || moves.oldLine(to.path, to.line) === from.line
}

/** No higher in severity, reached by no new input, and not moved out of a test into deployed code. */
function noWorse(before: ScanFinding, after: ScanFinding, moves: Moves): boolean {
  const [from, to] = [sourceOf(before).path, sourceOf(after).path]
  const sameInput = (after.sources ?? []).every((source) => before.sources?.includes(source))
  // One more way to a sink that input was already guessed to reach is not worth a word.
  const isOldGuess = after.severity === 'medium' && isFromInput(before)
  return (
    severityRank(after.severity) <= severityRank(before.severity) &&
    (isSample(to) || !isSample(from)) &&
    (sameInput || isOldGuess || onlyRenamed(before, after, moves))
  )
}

/** The code on each finding's trace, without its layout. It recognises a flaw that moved to another file. */
async function codeAlong(snapshot: Snapshot, flaws: readonly ScanFinding[]): Promise<[ScanFinding, string][]> {
  const linesOf = memoize(async (path: string) => splitLines((await snapshot.text(path)) ?? ''))
  const codeOf = async ({ path, line = 0 }: Pick<ScanFinding, 'path' | 'line'>): Promise<string> =>
    ((await linesOf(path))[line - 1] ?? '').slice(0, 500).replace(/^\s*export |[\s;'"]/g, '')
  const all: [ScanFinding, string][] = []
  for (const flaw of flaws) {
    // A credential is its value, wherever it stands.
    const steps = flaw.cwe === 798 ? [] : [...(flaw.trace ?? []), flaw]
    all.push([flaw, (await Promise.all(steps.map(codeOf))).join('\n')])
  }
  return all
}

/** The head's findings (`after`) that match one of the base's (`before`). */
export async function existingFlaws(
  change: Change,
  base: Snapshot,
  before: readonly ScanFinding[],
  after: readonly ScanFinding[],
): Promise<Set<ScanFinding>> {
  if (before.length === 0) return new Set()
  const moves = await movesOf(
    change,
    after.flatMap((flaw) => [flaw.path, sourceOf(flaw).path]),
  )
  const code = new Map([...(await codeAlong(base, before)), ...(await codeAlong(change.head, after))])
  const changed = new Set(change.files.flatMap(({ oldPath }) => oldPath ?? []))
  const accepts = (old: ScanFinding, flaw: ScanFinding): boolean => noWorse(old, flaw, moves)
  const keyOf = (...parts: unknown[]): string => JSON.stringify(parts)

  const rounds: PairingRound<ScanFinding>[] = [
    { key: (flaw, side) => keyOf(flaw.rule, flaw.anchor, moves.baseLine(flaw, side)) },
    // A sink's anchor changes with the name of its function, and with a look-alike above it.
    { key: (flaw, side) => flaw.sources && keyOf(flaw.rule, moves.baseLine(flaw, side)) },
    { key: (flaw, side) => keyOf(flaw.rule, flaw.anchor, moves.baseFile(flaw, side)), accepts },
    // A sink's line was rewritten, and the same input reaches the same call.
    {
      key: (flaw, side) =>
        isFromInput(flaw) ? keyOf(flaw.rule, flaw.message, flaw.sources, moves.baseFile(flaw, side)) : undefined,
      accepts,
    },
    {
      // A flaw can have left only a file that changed.
      key: (flaw, side) =>
        side === 'after' || changed.has(flaw.path) ? keyOf(flaw.rule, flaw.anchor, code.get(flaw)) : undefined,
      accepts,
    },
  ]
  return new Set([...pairUp(before, after, rounds)].filter(([flaw, old]) => accepts(old, flaw)).map(([flaw]) => flaw))
}
