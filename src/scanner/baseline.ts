// Which of the head's flaws the base has too.
import { splitLines } from '../change/lines.js'
import type { Change, Snapshot } from '../model/change.js'
import { severityRank } from '../model/finding.js'
import { memoize } from '../system/once.js'
import { isSample } from './file-roles.js'
import { movesOf } from './moves.js'
import { pairUp } from './pairing.js'
import type { Flaw } from './result.js'
import { startOf } from './scan-flows.js'

/** No higher in severity, reached by no new input, and not moved out of a test into deployed code. */
function noWorse(before: Flaw, after: Flaw): boolean {
  const unmatched = [...(before.sources ?? [])]
  const hadSource = (source: string): boolean =>
    unmatched.includes(source) && unmatched.splice(unmatched.indexOf(source), 1).length > 0
  return (
    severityRank(after.severity) <= severityRank(before.severity) &&
    (isSample(startOf(after).path) || !isSample(startOf(before).path)) &&
    (after.sources ?? []).every(hadSource)
  )
}

/** The code along each flaw's way, whatever its layout. In another file, only the same code is the same flaw. */
async function codeAlong(snapshot: Snapshot, flaws: readonly Flaw[]): Promise<[Flaw, string][]> {
  const linesOf = memoize(async (path: string) => splitLines((await snapshot.text(path)) ?? ''))
  const codeOf = async ({ path, line = 0 }: Pick<Flaw, 'path' | 'line'>): Promise<string> =>
    ((await linesOf(path))[line - 1] ?? '').slice(0, 500).replace(/^\s*export |[\s;'"]/g, '')
  const all: [Flaw, string][] = []
  for (const flaw of flaws) {
    // A credential is its value, wherever it stands.
    const steps = flaw.cwe === 798 ? [] : [...(flaw.trace ?? []), flaw]
    all.push([flaw, (await Promise.all(steps.map(codeOf))).join('\n')])
  }
  return all
}

/** Those of `after`, found on the head, that continue one of `before`, found on the base. */
export async function existingFlaws(
  change: Change,
  base: Snapshot,
  before: readonly Flaw[],
  after: readonly Flaw[],
): Promise<Set<Flaw>> {
  if (before.length === 0) return new Set()
  const moves = await movesOf(
    change,
    after.map(({ path }) => path),
  )
  const code = new Map([...(await codeAlong(base, before)), ...(await codeAlong(change.head, after))])
  const changed = new Set(change.files.flatMap(({ oldPath }) => oldPath ?? []))
  const file = (flaw: Flaw, side: string): string | undefined =>
    side === 'after' ? moves.oldPath(flaw.path) : flaw.path
  const line = (flaw: Flaw, side: string): number | undefined =>
    side === 'after' ? moves.oldLine(flaw.path, flaw.line ?? 0) : flaw.line
  const identity = ({ rule, anchor }: Flaw, ...place: unknown[]): string => JSON.stringify([rule, anchor, ...place])

  const onSameLine = pairUp(before, after, [
    { key: (flaw, side) => identity(flaw, file(flaw, side), line(flaw, side)) },
  ])
  const taken = new Set(onSameLine.values())
  const moved = pairUp(
    before.filter((flaw) => !taken.has(flaw)),
    after.filter((flaw) => !onSameLine.has(flaw)),
    [
      { key: (flaw, side) => identity(flaw, file(flaw, side)), accepts: noWorse },
      {
        // A flaw can have left only a file that changed.
        key: (flaw, side) => (side === 'after' || changed.has(flaw.path) ? identity(flaw, code.get(flaw)) : undefined),
        accepts: noWorse,
      },
    ],
  )
  return new Set([...onSameLine, ...moved].filter(([flaw, old]) => noWorse(old, flaw)).map(([flaw]) => flaw))
}
