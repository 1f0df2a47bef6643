// New and fixed findings, from one push to the next.
import { placeOf } from '../model/finding.js'
import type { Report } from '../model/report.js'
import { shortfallOf } from '../render/facts.js'
import { oneLine } from '../render/markdown/inert.js'
import type { Since } from '../render/markdown/view.js'
import type { Push, Seen } from './state-format.js'

const MAX_LABELS = 50

/** A finding that is absent because its check did not finish has not been fixed. */
const wasRechecked = (report: Report, { check }: Seen): boolean =>
  (report.checks[check]?.status ?? 'skipped') !== 'skipped' && !shortfallOf(report, check)

export function comparePushes(report: Report, head: string, earlier?: Push): { latest: Push; since?: Since } {
  const present = new Set(report.findings.map(({ id }) => id))
  const own = report.findings.filter((finding) => finding.blocking || finding.origin === 'new')
  const gone = earlier?.findings.filter(({ id }) => !present.has(id)) ?? []
  const findings = [
    ...own.map((finding, index) => ({
      id: finding.id,
      check: finding.check,
      blocking: finding.blocking,
      label:
        index < MAX_LABELS
          ? oneLine(`${finding.path ? `\`${placeOf(finding)}\`` : ''} ${finding.message}`, 140)
          : undefined,
    })),
    ...gone.filter((seen) => !wasRechecked(report, seen)),
  ]
  const latest = { head, findings }
  if (!earlier || earlier.only === 'nothing') return { latest }

  const known = new Set(earlier.findings.map(({ id }) => id))
  const added = own.filter(({ id, blocking }) => !known.has(id) && (blocking || !earlier.only))
  const fixed = gone.filter((seen) => wasRechecked(report, seen)).map(({ label }) => label)
  return { latest, since: { commit: earlier.head, added: new Set(added.map(({ id }) => id)), fixed } }
}
