import { type Finding, isFlaw, severityRank, type Waiver } from '../../types/finding.js'
import type { Settings } from '../../types/settings.js'

/** Tools say what blocks by their exit status. For reviews and claims the settings do. */
export function withBlocking(
  findings: readonly Finding[],
  settings: Pick<Settings, 'fail_on_severity' | 'fail_on_claims'>,
): Finding[] {
  const blocks = (finding: Finding): boolean => {
    if (finding.check === 'code_review') return false
    if (finding.check === 'claims') return settings.fail_on_claims
    if (finding.check !== 'security_review' || !isFlaw(finding)) return finding.blocking
    return finding.origin === 'new' && severityRank(finding.severity) >= severityRank(settings.fail_on_severity)
  }
  return findings.map((finding) => ({ ...finding, blocking: blocks(finding) }))
}

export function waived(
  findings: readonly Finding[],
  settings: Pick<Settings, 'waivers'>,
  given: readonly Waiver[],
): Finding[] {
  const configured = settings.waivers.map(({ id, reason }) => ({ id, reason, by: 'the config file' }))
  const byId = new Map([...configured, ...given].map(({ id, by, reason }) => [id.toLowerCase(), { by, reason }]))
  return findings.map((finding) => {
    const waiver = byId.get(finding.id)
    return waiver ? { ...finding, blocking: false, waiver } : finding
  })
}
