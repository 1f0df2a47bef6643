import { checkOf } from '../../types/checks/table.js'
import type { Finding, Waiver } from '../../types/finding.js'
import type { Settings } from '../../types/settings.js'

export const withBlocking = (findings: readonly Finding[], settings: Settings): Finding[] =>
  findings.map((finding) => ({
    ...finding,
    blocking: checkOf(finding.check).blocks?.(finding, settings) ?? finding.blocking,
  }))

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
