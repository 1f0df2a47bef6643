import { digest } from '../../system/hash.js'
import { isSample } from '../file-roles.js'
import { lineFinder } from '../line-index.js'
import type { Flaw } from '../result.js'
import { flawOf } from '../rules.js'
import { distinct, findSecrets, piecesOf } from './find.js'
import { looksRandom } from './realism.js'
import type { Secret } from './secret.js'

/** A file's credentials as findings, and their values. `where` ends each message. */
export async function credentialsIn(
  path: string,
  text: string,
  where = 'is written in the file',
): Promise<{ findings: Flaw[]; secrets: string[] }> {
  const found = await findSecrets(text, path)
  if (found.length === 0) return { findings: [], secrets: [] }
  const lineOf = lineFinder(text)
  const sample = isSample(path)
  // Tests are full of made-up passwords.
  const madeUp = ({ rule, doubtful, start, end }: Secret): boolean =>
    sample && doubtful === true && rule !== 'private-key' && !looksRandom(text.slice(start, end))
  const findings = distinct(found)
    .filter((secret) => !madeUp(secret))
    .map((secret) =>
      flawOf(secret.rule, {
        path,
        line: lineOf(secret.at ?? secret.start),
        severity: secret.doubtful || (sample && secret.rule !== 'provider-credential') ? 'medium' : 'critical',
        message: `${secret.what} ${where}.`,
        anchor: digest(piecesOf(text, secret).join('')),
      }),
    )
  // A slice of a string keeps the whole file in memory; a copy does not.
  return { findings, secrets: structuredClone([...new Set(found.flatMap((secret) => piecesOf(text, secret)))]) }
}
