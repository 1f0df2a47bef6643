import * as z from 'zod'
import { fingerprintOf } from '../../change/snapshot.js'
import type { ScanResult } from '../../scanner/result.js'
import { digest } from '../../system/hash.js'
import { once } from '../../system/once.js'
import { RawFinding } from '../../types/finding.js'
import { VERSION } from '../../types/version.js'
import type { RunInputs } from '../run.js'

const Entry = z.object({
  findings: z.array(RawFinding),
  credentialsOnly: z.array(z.string()),
  callersLeftOut: z.array(z.string()).optional(),
})

type Reviewed = ScanResult & { cached?: true }

/** Remembers what a built-in reviewer found. Data flow crosses files, so the key covers the whole tree. */
export function reviewCache({
  change,
  settings,
  cache,
  range,
}: RunInputs): (name: string, review: () => Promise<ScanResult>) => Promise<Reviewed> {
  const subject = once(() => {
    const { entries, status } = change.checkout
    const tree = [...entries].map(([path, entry]) => `${path} ${fingerprintOf(change.root, path, entry)}`)
    return digest(
      VERSION,
      tree,
      status?.commit,
      range?.detached,
      change.commit,
      change.baseCommit,
      change.folder,
      change.files,
      settings.baseline,
      settings.exclude,
      Boolean(settings.changed_files),
    )
  })
  return async (name, review) => {
    // Without git the key would cost more than the review.
    if (settings.cache === 'off' || !change.inGit) return review()
    const key = digest(name, subject())
    const kept = cache.get(key, Entry)
    if (kept) return { ...kept, notScanned: [], secrets: [], cached: true }
    const result = await review()
    // Redaction needs a secret's value, which must not reach the disk.
    if (result.secrets.length === 0 && result.notScanned.length === 0) cache.set(key, Entry.parse(result))
    return result
  }
}
