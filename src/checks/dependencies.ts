import { isDependencyFile, MALICIOUS_DEPENDENCY } from '../dependencies/files.js'
import type { DependencyReview } from '../dependencies/review.js'
import type { AdvisorySource } from '../types/host.js'
import type { Run, RunInputs } from './run.js'

/** On the command line. The advisories need no token, but one raises the limit on requests. */
async function sourceFromEnvironment(signal: AbortSignal): Promise<AdvisorySource> {
  const [{ advisorySource }, { connect }] = await Promise.all([
    import('../github/advisories.js'),
    import('../github/api.js'),
  ])
  const { GITHUB_API_URL, GITHUB_TOKEN, GH_TOKEN } = process.env
  const apiUrl = GITHUB_API_URL || 'https://api.github.com'
  return advisorySource(
    connect({ apiUrl, graphqlUrl: '', repository: '', token: GITHUB_TOKEN || GH_TOKEN || '' }),
    signal,
  )
}

async function review({ change, settings, host }: RunInputs): Promise<DependencyReview> {
  if (!change.files.some(({ path }) => isDependencyFile(path))) return { findings: [], unchecked: [] }
  const source = settings.advisories ? (host.advisories ?? (await sourceFromEnvironment(host.signal))) : undefined
  return (await import('../dependencies/review.js')).reviewDependencies(change, source)
}

const reviews = new WeakMap<RunInputs['change'], Promise<DependencyReview>>()

/** Made once for a run, since both the security review and `install` wait for it. */
export function dependencyReview(run: RunInputs): Promise<DependencyReview> {
  const made = reviews.get(run.change) ?? review(run)
  reviews.set(run.change, made)
  return made
}

/** Why nothing may be installed: the change brings in known malware that nobody has waived, or that cannot be told. */
export async function whyNotInstall(run: Run): Promise<string | undefined> {
  if (!run.settings.advisories) return undefined
  const { findings, incomplete } = await dependencyReview(run)
  const malware = await run.finalize(findings.filter(({ rule }) => rule === MALICIOUS_DEPENDENCY))
  const why = malware.find(({ waiver }) => !waiver)?.message ?? (run.settings.on_review_error === 'fail' && incomplete)
  return why ? `Nothing was installed: ${why}` : undefined
}
