import { splitLines } from '../../change/lines.js'
import { digest } from '../../system/hash.js'
import { memoize } from '../../system/once.js'
import { byPlace, type Finding, isUnplaced, type RawFinding } from '../../types/finding.js'

/** The text that a finding's lines count in. */
export type TextOf = (finding: Pick<Finding, 'check' | 'path'>) => Promise<string | undefined>

const ID_LENGTH = 12

/**
 * Gives each finding an id that holds no line number and no file name, so that it survives moves and renames.
 * Look-alikes are numbered, new ones first, so that one waiver never covers two.
 */
export async function identified(
  drafts: readonly RawFinding[],
  textOf: TextOf,
  commit: string | undefined,
): Promise<Finding[]> {
  const sorted = drafts.toSorted((a, b) => Number(b.origin === 'new') - Number(a.origin === 'new') || byPlace(a, b))
  const seen = new Map<string, number>()
  const findings: Finding[] = []
  let lines: (check: RawFinding['check']) => Promise<string[]> = async () => []
  let openPath: string | undefined

  for (const { anchor, ...draft } of sorted) {
    const { check, path, line, rule, message, project, source, severity } = draft
    if (path !== openPath) lines = memoize(async (one) => splitLines((await textOf({ check: one, path })) ?? ''))
    openPath = path
    const code = anchor === undefined && line ? (await lines(check))[line - 1]?.trim() : undefined
    const wording = (path ? message.replaceAll(path, '') : message).replace(/\b\d+\b/g, '#')
    // A flaw waived in a test must not stay waived once it moves into code where it is graver.
    const identity = digest(
      check,
      rule,
      project,
      anchor ?? [wording, code],
      source === 'builtin' && severity,
      isUnplaced(draft) && commit,
    )
    const earlier = seen.get(identity) ?? 0
    seen.set(identity, earlier + 1)
    findings.push({ id: digest(identity, earlier).slice(0, ID_LENGTH), ...draft })
  }
  return findings
}
