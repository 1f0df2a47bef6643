// New and fixed findings, from one push to the next.

import { clippedLine } from '../../render/clip.js'
import { shortfallOf } from '../../render/facts.js'
import type { Since } from '../../render/markdown/view.js'
import { digest } from '../../system/hash.js'
import { type Finding, isUnplaced, placeOf } from '../../types/finding.js'
import type { Report } from '../../types/report.js'
import type { FindingRecord, Push } from './format.js'

const MAX_LABELS = 50

/** A failure that names no code has another id on every commit, and a story's with every attempt. Each is still there. */
function stableId(finding: Finding): string {
  const { id, check, rule, project, path } = finding
  if (check === 'research') return digest(check, path).slice(0, 12)
  return isUnplaced(finding) ? digest(check, rule, project).slice(0, 12) : id
}

/** A finding that is absent because nobody looked again, or because its tool broke off, has not been fixed. */
export function recheckedIn(report: Report): (seen: Pick<FindingRecord, 'check' | 'claude'>) => boolean {
  const broken = new Set(report.findings.filter(isUnplaced).map(({ check }) => check))
  return ({ check, claude }) => {
    const result = report.checks[check]
    if (!result || result.status === 'skipped' || shortfallOf(report, check) || broken.has(check)) return false
    return !claude || ('reviewers' in result && result.reviewers.includes('claude'))
  }
}

export function comparePushes(report: Report, head: string, earlier?: Push): { latest: Push; since?: Since } {
  const wasRechecked = recheckedIn(report)
  const present = new Set(report.findings.map(stableId))
  const own = report.findings.filter((finding) => finding.blocking || finding.origin === 'new')
  const gone = earlier?.findings.filter(({ id }) => !present.has(id)) ?? []
  const findings = [
    ...own.map((finding, index) => ({
      id: stableId(finding),
      check: finding.check,
      blocking: finding.blocking,
      ...(finding.source === 'claude' && { claude: true as const }),
      label:
        index < MAX_LABELS
          ? clippedLine(`${finding.path ? `\`${placeOf(finding)}\`` : ''} ${finding.message}`, 140)
          : undefined,
    })),
    ...gone.filter((seen) => !wasRechecked(seen)),
  ]
  const latest = { head, findings }
  if (!earlier || earlier.only === 'nothing') return { latest }

  const known = new Set(earlier.findings.map(({ id }) => id))
  const added = own.filter((finding) => !known.has(stableId(finding)) && (finding.blocking || !earlier.only))
  const fixed = gone.filter(wasRechecked).map(({ label }) => label)
  return { latest, since: { commit: earlier.head, added: new Set(added.map(({ id }) => id)), fixed } }
}
