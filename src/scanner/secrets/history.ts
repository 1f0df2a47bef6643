import type { Change, ChangedFile } from '../../types/change.js'
import { isInside } from '../../types/paths.js'
import type { ScanFinding } from '../result.js'
import { scanTexts } from '../scan-texts.js'
import { type Credentials, credentialsIn } from './credentials.js'

const ADVICE =
  'Revoke it: anyone who can fetch the branch can still read that commit. Then rewrite the branch without it.'

/** Credentials that a commit of the change added and a later one removed. `present` are the head's findings. */
export async function removedCredentials(
  change: Change,
  files: readonly ChangedFile[],
  present: readonly ScanFinding[],
): Promise<Credentials> {
  const asked = new Set(files.map(({ path }) => path))
  const leftOut = new Set(change.files.map(({ path }) => path).filter((path) => !asked.has(path)))
  const past: Credentials[] = []
  for (const { commit, path, text } of (await change.history()).toReversed()) {
    if (leftOut.has(path) || !isInside(path, change.folder)) continue
    const where = `was committed in ${commit.slice(0, 7)}, and is still in the history though a later commit removed it`
    past.push(await credentialsIn(path, (await text()) ?? '', where))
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
    .map(({ line: _, ...finding }) => ({ ...finding, advice: ADVICE }))
  return { findings, secrets: past.flatMap(({ secrets }) => secrets) }
}
