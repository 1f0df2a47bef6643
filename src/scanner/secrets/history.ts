import type { Change, ChangedFile, PastVersion } from '../../types/change.js'
import { isInside } from '../../types/paths.js'
import type { ScanFinding } from '../result.js'
import { scanTexts } from '../scan-texts.js'
import { type Credentials, credentialsIn } from './credentials.js'

const REWRITE =
  'Revoke it: anyone who can fetch the branch can still read that commit. Then rewrite the branch without it.'

function wordingFor({ kind, commit }: PastVersion): { where: string; advice: string } {
  const short = commit.slice(0, 7)
  if (kind === 'message') return { where: `is in the message of commit ${short}`, advice: REWRITE }
  if (kind === 'staged')
    return {
      where: 'is staged, though the work tree no longer has it',
      advice: 'Stage the file again before you commit.',
    }
  return {
    where: `was committed in ${short}, and is still in the history though a later commit removed it`,
    advice: REWRITE,
  }
}

/** Credentials that are not in the head's files, but in the change's commits or in git's index. `present` are the head's. */
export async function pastCredentials(
  change: Change,
  files: readonly ChangedFile[],
  present: readonly ScanFinding[],
): Promise<Credentials> {
  const asked = new Set(files.map(({ path }) => path))
  const leftOut = new Set(change.files.map(({ path }) => path).filter((path) => !asked.has(path)))
  const past: Credentials[] = []
  for (const version of (await change.history()).toReversed()) {
    const { kind, path, text } = version
    if (kind !== 'message' && (leftOut.has(path) || !isInside(path, change.folder))) continue
    const { where, advice } = wordingFor(version)
    const { findings, secrets } = await credentialsIn(path, (await text()) ?? '', where)
    // A message is prose, where words after "token:" are seldom a secret.
    const counted = findings.filter(({ rule }) => kind !== 'message' || rule !== 'generic-secret')
    past.push({ findings: counted.map((finding) => ({ ...finding, advice })), secrets })
  }
  const candidates = past.flatMap(({ findings }) => findings)
  if (candidates.length === 0) return { findings: [], secrets: [] }

  const oldPaths = [...files.flatMap(({ oldPath }) => oldPath ?? []), ...candidates.map(({ path }) => path)]
  const onBase = change.base ? (await scanTexts(change.base, [...new Set(oldPaths)])).findings : []
  const known = new Set(onBase.map(({ anchor }) => anchor))
  const reported = new Set(present.map(({ anchor, severity }) => `${anchor} ${severity}`))
  const findings = candidates
    .filter(({ anchor, severity }) => {
      const key = `${anchor} ${severity}`
      return !known.has(anchor) && !reported.has(`${anchor} critical`) && !reported.has(key) && reported.add(key)
    })
    // Its line is not one of the head's.
    .map(({ line: _, ...finding }) => finding)
  return { findings, secrets: past.flatMap(({ secrets }) => secrets) }
}
