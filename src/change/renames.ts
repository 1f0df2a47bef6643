import type { Snapshot } from '../types/change.js'
import { extensionOf } from '../types/paths.js'
import type { Difference } from './differences.js'
import { splitLines } from './lines.js'

/** Git's own threshold. */
const MIN_SIMILARITY = 0.5
const MAX_PAIRS = 250_000

function similarity(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0
  for (const line of a) if (b.has(line)) shared++
  return shared / Math.max(a.size, b.size, 1)
}

/** Git sees a file that was moved but not yet added as one deleted and one untracked. This pairs them. */
export async function pairUntrackedMoves(
  differences: readonly Difference[],
  untracked: readonly string[],
  { base, head }: { base: Snapshot; head: Snapshot },
): Promise<readonly Difference[]> {
  const candidates = new Set(untracked)
  const deleted = differences.filter(({ file }) => file.status === 'deleted' && file.kind === 'file')
  const added = differences.filter(({ file }) => file.status === 'added' && candidates.has(file.path))
  if (deleted.length === 0 || added.length === 0 || deleted.length * added.length > MAX_PAIRS) return differences

  const withLines = (all: Difference[], side: Snapshot) =>
    Promise.all(all.map(async (one) => ({ one, lines: new Set(splitLines((await side.text(one.file.path)) ?? '')) })))
  const [sources, targets] = await Promise.all([withLines(deleted, base), withLines(added, head)])
  const pairs = sources.flatMap((from) =>
    targets
      .filter((to) => extensionOf(to.one.file.path) === extensionOf(from.one.file.path))
      .map((to) => ({ from: from.one, to: to.one, score: similarity(from.lines, to.lines) }))
      .filter(({ score }) => score >= MIN_SIMILARITY),
  )

  const paired = new Set<Difference>()
  const moves: Difference[] = []
  for (const { from, to } of pairs.sort((a, b) => b.score - a.score)) {
    if (paired.has(from) || paired.has(to)) continue
    paired.add(from).add(to)
    moves.push({ file: { ...to.file, status: 'renamed', oldPath: from.file.path }, old: from.old })
  }
  return [...differences.filter((difference) => !paired.has(difference)), ...moves]
}
