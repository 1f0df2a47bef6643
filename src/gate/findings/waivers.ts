import { digest } from '../../system/hash.js'
import type { Finding } from '../../types/finding.js'
import type { PullRequestState } from '../../types/host.js'
import type { StoredState } from '../../types/report.js'
import type { Settings } from '../../types/settings.js'

type Comments = Pick<PullRequestState, 'waivers' | 'memory'>

/** The comment has little room, and a change with more failed tests than this is not merged by waiving them. */
const MAX_STORED_FAILURES = 100

export function waived(
  findings: readonly Finding[],
  settings: Pick<Settings, 'waivers'>,
  { waivers, memory }: Comments,
): Finding[] {
  const configured = new Map(
    settings.waivers.map(({ id, reason }) => [id.toLowerCase(), { by: 'the config file', reason }]),
  )
  const commented = new Map(waivers.map(({ id, by, reason }) => [id.toLowerCase(), { by, reason }]))
  return findings.map((finding) => {
    // A waived test that now fails in another way is a new finding, with an id of its own to waive.
    const agreed = commented.has(finding.id) && !configured.has(finding.id) ? memory.failures?.[finding.id] : undefined
    const id =
      agreed && agreed !== finding.failure
        ? digest(finding.id, finding.failure).slice(0, finding.id.length)
        : finding.id
    const waiver = commented.get(id) ?? configured.get(id)
    return waiver ? { ...finding, id, blocking: false, waiver } : { ...finding, id }
  })
}

/** How each test failed, for the next run. For a waived test it stays the failure that its waiver was given for. */
export function failuresToStore(findings: readonly Finding[], { waivers, memory }: Comments): StoredState['failures'] {
  const agreed = waivers
    .map(({ id }) => id.toLowerCase())
    .flatMap((id) => (memory.failures?.[id] ? [[id, memory.failures[id]]] : []))
  const current = findings.flatMap(({ id, failure }) => (failure ? [[id, failure]] : [])).slice(0, MAX_STORED_FAILURES)
  return agreed.length + current.length > 0 ? Object.fromEntries([...current, ...agreed]) : undefined
}
