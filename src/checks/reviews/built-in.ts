import type { ScanResult } from '../../scanner/result.js'
import { type ChangedFile, isPresent } from '../../types/change.js'
import type { ReviewCheck } from '../../types/check-names.js'
import { INCOMPLETE } from '../../types/finding.js'
import { nameList } from '../../types/name-list.js'
import type { ReviewResult } from '../../types/report.js'
import { hasClaude, isFirstShard, wants } from '../../types/settings.js'
import type { Run, RunInputs } from '../run.js'
import { reviewCache } from './cache.js'

type Subject = Pick<RunInputs, 'settings' | 'change' | 'onlyHistory'>

const NOTHING_FOUND: ScanResult = { findings: [], notScanned: [], credentialsOnly: [], secrets: [] }

const reviewable = ({ change }: Subject): ChangedFile[] => change.files.filter((file) => !file.excluded)

export function whyNoReview(check: ReviewCheck, subject: Subject): string | undefined {
  if (!wants(subject.settings, check)) return 'Not among the requested checks.'
  if (!isFirstShard(subject.settings)) return 'Shard 1 reviews the change.'
  if (check === 'security_review' && (subject.onlyHistory || subject.change.files.some(({ generated }) => generated)))
    return undefined
  if (subject.change.files.length === 0) return 'No file changed.'
  return reviewable(subject).length === 0 ? 'Every changed file is excluded.' : undefined
}

export function whyNoClaude(check: ReviewCheck, { settings, change }: Subject): string | undefined {
  if (!hasClaude(settings)) return 'there is no API key'
  return change.whole && !settings.checks?.includes(check)
    ? 'a run over every file asks it only when checks names a review'
    : undefined
}

type BuiltIn = Run['builtIn']

/** Claude needs the scanner too, for context and to keep secrets out of its requests. */
const scans = (run: RunInputs): boolean =>
  !whyNoReview('security_review', run) || (!whyNoReview('code_review', run) && !whyNoClaude('code_review', run))

export function startBuiltIn(run: RunInputs): BuiltIn {
  const { change, settings } = run
  const through = reviewCache(run)
  const reviewsCode = !whyNoReview('code_review', run)
  const scan = async (): Promise<ScanResult> =>
    (await import('../../scanner/scan-change.js')).scanChange(change, reviewable(run), {
      baseline: settings.baseline !== 'off',
    })
  const review = async (): Promise<ScanResult> => ({
    ...NOTHING_FOUND,
    findings: await (await import('../../scanner/code-review.js')).reviewCode(change, reviewable(run)),
  })
  return {
    security_review: scans(run) ? through('scan', scan) : Promise.resolve(NOTHING_FOUND),
    code_review: reviewsCode ? through('code review', review) : Promise.resolve(NOTHING_FOUND),
  }
}

/** The credentials in the changed files. A job that runs no review must know them too, since a tool may print one. */
export async function secretsIn(run: RunInputs, { security_review }: BuiltIn): Promise<readonly string[]> {
  const paths = run.change.files.flatMap((file) =>
    isPresent(file) && (!file.excluded || file.generated) ? file.path : [],
  )
  const search = async (): Promise<Pick<ScanResult, 'secrets'>> =>
    (await import('../../scanner/scan-texts.js')).scanTexts(run.change.head, paths)
  return (await (scans(run) ? security_review : search()).catch(() => NOTHING_FOUND)).secrets
}

export function scanFacts({ findings, notScanned, credentialsOnly }: ScanResult): Partial<ReviewResult> {
  const unfinished = findings.flatMap(({ rule, path }) => (rule === INCOMPLETE && path) || [])
  return {
    ...(unfinished.length > 0 && { incomplete: true, reason: `The scanner could not finish ${nameList(unfinished)}.` }),
    ...(credentialsOnly.length > 0 && { credentials_only: credentialsOnly }),
    ...(notScanned.length > 0 && { not_scanned: notScanned }),
  }
}
