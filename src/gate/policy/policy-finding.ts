import type { CheckName } from '../../types/check-names.js'
import { DECIDING_CHECKS } from '../../types/checks/table.js'
import type { RawFinding } from '../../types/finding.js'

/** A blocking finding about the gate itself. A check that only informs, or may be absent, cannot carry one. */
export const policyFinding = ({
  check = 'linter',
  ...finding
}: Pick<RawFinding, 'rule' | 'path' | 'line' | 'message' | 'advice'> & { check?: CheckName }): RawFinding => ({
  ...finding,
  check: DECIDING_CHECKS.includes(check) ? check : 'linter',
  severity: 'high',
  blocking: true,
  origin: 'new',
  source: 'vetgate',
  anchor: finding.message,
})
