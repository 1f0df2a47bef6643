// What a run measured, in the terms of an inspector's evidence. vetgate writes this, and holds others' reports to it.
import type { ToolCheck } from '../types/check-names.js'
import type { Evidence, EvidenceName } from '../types/completion.js'
import { type Finding, INCOMPLETE, isFlaw, isOfReview } from '../types/finding.js'
import type { Report, ToolResult } from '../types/report.js'

export interface Measured extends Evidence {
  /** SKIPPED too when the check could not finish, and found no fault before that. */
  result: NonNullable<Evidence['result']>
  /** Why it was not measured. */
  reason?: string
  /** The first finding that fails it. */
  failure?: Finding
  /** vetgate rewrote files for this check. */
  fixed?: boolean
  /** It would fail, but for a waiver or for tests that fail on the base too. */
  excused?: boolean
}

const TYPED_BUILD = /\b(tsc|tsgo|svelte-check|mypy|pyright|type-?check|go build|cargo|mvnw?|gradlew?|dotnet|swift)\b/
const TYPE_CHECKER = /^(tsc|tsgo|mypy|pyright)$/

const isTypeError = ({ rule, source = '' }: Finding): boolean => /^TS\d+$/.test(rule) || TYPE_CHECKER.test(source)

function resultOf({ status, incomplete, reason }: ToolResult, findings: readonly Finding[]): Measured {
  const failure = findings.find(({ blocking, rule }) => blocking && rule !== INCOMPLETE)
  if (status === 'skipped' || (incomplete && !failure))
    return { result: 'SKIPPED', reason: reason ?? 'It did not run.' }
  if (status === 'fail') return { result: 'FAIL', failure, reason }
  return { result: 'PASS', excused: findings.some(({ waiver }) => waiver) }
}

function typeCheck({ checks, findings }: Report, build: Measured): Measured {
  const errors = findings.filter((finding) => finding.blocking && isTypeError(finding))
  if (errors.length > 0) return { result: 'FAIL', errors: errors.length, failure: errors[0] }
  if (build.result === 'SKIPPED' || TYPED_BUILD.test(checks.build.command)) return build
  return { result: 'SKIPPED', reason: 'The build is not known to check types.' }
}

export function measuredEvidence(report: Report): Record<EvidenceName, Measured> {
  const { tests } = report.checks
  const findingsOf = (check: ToolCheck): Finding[] => report.findings.filter((finding) => finding.check === check)
  const measured = (check: ToolCheck): Measured => ({
    ...resultOf(report.checks[check], findingsOf(check)),
    fixed: report.fixed.some((fix) => fix.check === check),
    ...(check === 'tests' && tests.failing_count > 0 && { excused: true }),
  })
  const withFigures = (check: ToolCheck, figures: Evidence): Measured => {
    const result = measured(check)
    return result.result === 'SKIPPED' || report.checks[check].incomplete ? result : { ...figures, ...result }
  }
  const lint = findingsOf('linter').filter(({ origin, waiver }) => origin === 'new' && !waiver)
  const errors = lint.filter((finding) => finding.blocking).length
  // A runner that failed without naming a test has not counted zero failures.
  const counted = tests.status === 'pass' || tests.failing_count > 0
  return {
    type_check: typeCheck(report, measured('build')),
    format: measured('formatter'),
    lint: withFigures('linter', { errors: errors || undefined, warnings: lint.length - errors }),
    build: measured('build'),
    tests: withFigures(
      'tests',
      counted ? { passing: tests.passing_count, failing: tests.failing_count, coverage: tests.coverage } : {},
    ),
  }
}

/** The findings of both reviews that the change answers for. */
export const reviewIssues = ({ findings }: Report): Finding[] =>
  findings.filter((one) => isOfReview(one) && !one.waiver && (one.blocking || (one.origin === 'new' && isFlaw(one))))

export const waivedIssues = ({ findings }: Report): Finding[] => findings.filter((one) => isOfReview(one) && one.waiver)
