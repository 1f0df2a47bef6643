// What a report says of format, lint, build and tests, against vetgate's own run of them.

import { type Measured, measuredEvidence } from '../render/agent-evidence.js'
import { shortfallOf } from '../render/facts.js'
import { isTest } from '../scanner/file-roles.js'
import { type Change, isPresent } from '../types/change.js'
import { TOOL_CHECKS } from '../types/check-names.js'
import {
  type CompletionReport,
  EVIDENCE_LABELS,
  EVIDENCE_NAMES,
  type Evidence,
  type EvidenceName,
} from '../types/completion.js'
import type { Report } from '../types/report.js'
import {
  type CheckedClaim,
  confirmed,
  contradicted,
  described,
  isPartial,
  unverified,
  type Verdict,
} from './verdicts.js'

/** Reports round coverage to a whole percent, up or down. */
const COVERAGE_TOLERANCE = 1
const SHARDED = 'This run is one shard, and saw only part of the change.'
const SOME_TESTS = 'This run took only the tests that can reach the change.'
const FIXED = 'It passes now that vetgate has applied fixes.'
const EXCUSED = 'It has a failure that is waived, or that the base has too.'
/** Wider than the scanner's test: this one only keeps a true claim from being contradicted. Rust tests sit in sources. */
const MAY_HOLD_TESTS = /test|spec|\.(feature|rs|t|bats)$/i

const notMeasured = ({ reason = '' }: Measured): Verdict => unverified(`vetgate did not measure it. ${reason}`.trim())

function passVerdict(measured: Measured, run: Report): Verdict {
  const { result, failure, reason } = measured
  if (result === 'SKIPPED') return notMeasured(measured)
  if (result === 'FAIL')
    return contradicted(`It fails: ${failure ? described(failure) : (reason ?? 'see its findings')}`)
  if (measured.fixed) return unverified(FIXED)
  if (measured.excused) return unverified(EXCUSED)
  return isPartial(run) ? unverified(SHARDED) : confirmed('It passes.')
}

/** The fault may have been mended since the report, so a pass does not contradict it. */
function failVerdict(measured: Measured): Verdict {
  if (measured.result === 'SKIPPED') return notMeasured(measured)
  return measured.result === 'FAIL' ? confirmed('It fails.') : unverified('It passes now.')
}

function testFigures({ passing, failing, coverage }: Evidence, measured: Measured, run: Report): CheckedClaim[] {
  const compare = (
    claimed: number | undefined,
    seen: number | undefined,
    unit: string,
    tolerance = 0,
  ): CheckedClaim[] => {
    if (claimed === undefined) return []
    const claim = `Tests: ${claimed}${unit}`
    if (measured.result === 'SKIPPED') return [{ claim, ...notMeasured(measured) }]
    if (isPartial(run)) return [{ claim, ...unverified(SHARDED) }]
    // The tests that were left out could change any figure, but not make one of this run's failures go away.
    if (run.checks.tests.scope === 'affected' && !(unit === ' failing' && (seen ?? 0) >= claimed))
      return [{ claim, ...unverified(SOME_TESTS) }]
    if (seen === undefined) return [{ claim, ...unverified('The test run did not report this figure.') }]
    const holds = claimed === seen || Math.abs(claimed - seen) < tolerance
    return [{ claim, ...(holds ? confirmed : contradicted)(`The run has ${seen}${unit}.`) }]
  }
  const crashed = failing === 0 && measured.result === 'FAIL' && measured.failing === undefined
  return [
    ...compare(passing, measured.passing, ' passing'),
    ...(crashed
      ? [{ claim: 'Tests: 0 failing', ...passVerdict(measured, run) }]
      : compare(failing, measured.failing, ' failing')),
    ...compare(coverage, measured.coverage, '% coverage', COVERAGE_TOLERANCE),
  ]
}

function inspectionVerdict(
  run: Report,
  measured: Record<EvidenceName, Measured>,
  evidence: readonly CheckedClaim[],
): Verdict {
  const names = EVIDENCE_NAMES.filter((name) => name !== 'type_check')
  const titles = (result: Measured['result']): string[] =>
    names.filter((name) => measured[name].result === result).map((name) => EVIDENCE_LABELS[name])
  const [failed, passed] = [titles('FAIL'), titles('PASS')]
  if (failed.length > 0) return contradicted(`These fail: ${failed.join(', ')}.`)
  if (isPartial(run)) return unverified(SHARDED)
  if (run.fixed.length > 0) return unverified(FIXED)
  if (names.some((name) => measured[name].excused)) return unverified(EXCUSED)
  const open = evidence.some(
    ({ claim, verdict }) => verdict === 'unverified' && /^(Lint|Build|Tests): (PASS|\d+ f)/.test(claim),
  )
  if (open || passed.length === 0 || TOOL_CHECKS.some((check) => shortfallOf(run, check)))
    return unverified('vetgate did not run every check behind it.')
  return confirmed(`These pass: ${passed.join(', ')}.`)
}

/** SUCCESS says more than the gate can confirm, so it is listed only when it is false. */
function successClaim({ build, tests }: Record<EvidenceName, Measured>): CheckedClaim[] {
  const [what, { result, failure, reason }] =
    build.result === 'FAIL' ? ['The build fails', build] : ['The tests fail', tests]
  const detail = `${what}: ${failure ? described(failure) : (reason ?? 'see the findings')}`
  return result === 'FAIL' ? [{ claim: 'Status: SUCCESS', ...contradicted(detail) }] : []
}

function addedTests({ files, cases }: CompletionReport['tests_added'], change: Change, run: Report): CheckedClaim[] {
  const claims: CheckedClaim[] = []
  if (files !== undefined) {
    const present = change.files.filter(isPresent)
    const tests = present.filter(({ path }) => isTest(path))
    const added = tests.filter(({ status }) => status === 'added').length
    const most = present.filter(({ path }) => isTest(path) || MAY_HOLD_TESTS.test(path)).length
    const judge =
      files > most ? contradicted : !change.whole && [added, tests.length].includes(files) ? confirmed : unverified
    claims.push({
      claim: `Added ${files} test files`,
      ...judge(`The change adds ${added} and edits ${tests.length - added}.`),
    })
  }
  if (cases !== undefined) {
    const { status, passing_count, failing_count, skipped_count = 0 } = run.checks.tests
    const total =
      status === 'pass' && passing_count !== undefined ? passing_count + failing_count + skipped_count : undefined
    const verdict =
      total !== undefined && cases > total && !isPartial(run)
        ? contradicted(`The whole run has ${total} test(s).`)
        : unverified('A test run does not tell new cases from old.')
    claims.push({ claim: `Added ${cases} test cases`, ...verdict })
  }
  return claims
}

export function checkClaims(report: CompletionReport, change: Change, run: Report): CheckedClaim[] {
  const measured = measuredEvidence(run)
  const evidence = EVIDENCE_NAMES.flatMap((name): CheckedClaim[] => {
    const claimed = report.evidence[name] ?? {}
    const passes = claimed.result === 'PASS' || (!claimed.result && claimed.errors === 0)
    const { warnings = 0 } = measured[name]
    return [
      ...(passes ? [{ claim: `${EVIDENCE_LABELS[name]}: PASS`, ...passVerdict(measured[name], run) }] : []),
      ...(claimed.result === 'FAIL'
        ? [{ claim: `${EVIDENCE_LABELS[name]}: FAIL`, ...failVerdict(measured[name]) }]
        : []),
      ...(passes && claimed.warnings !== undefined && claimed.warnings < warnings
        ? [
            {
              claim: `${EVIDENCE_LABELS[name]}: ${claimed.warnings} warnings`,
              ...contradicted(`The change adds ${warnings}.`),
            },
          ]
        : []),
      ...(name === 'tests' ? testFigures(claimed, measured.tests, run) : []),
    ]
  })
  return [
    ...(report.status === 'PASS' ? [{ claim: 'Status: PASS', ...inspectionVerdict(run, measured, evidence) }] : []),
    ...(report.status === 'SUCCESS' ? successClaim(measured) : []),
    ...evidence,
    ...addedTests(report.tests_added, change, run),
  ]
}
