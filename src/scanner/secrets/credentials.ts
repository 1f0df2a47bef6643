import { digest } from '../../system/hash.js'
import { lowered, undeployedLines } from '../deployed.js'
import { isVendored } from '../file-roles.js'
import { lineFinder } from '../line-index.js'
import type { ScanFinding } from '../result.js'
import { textFinding } from '../text-rules.js'
import { distinct, findSecrets, piecesOf } from './find.js'
import { doubtsIn } from './place.js'
import { looksRandom } from './realism.js'

export interface Credentials {
  findings: ScanFinding[]
  secrets: string[]
}

/** A file's credentials as findings, and their values. `where` ends each message. */
export async function credentialsIn(
  path: string,
  text: string,
  where = 'is written in the file',
): Promise<Credentials> {
  const found = await findSecrets(text, path)
  if (found.length === 0) return { findings: [], secrets: [] }
  const [lineOf, inSample, doubts] = [lineFinder(text), undeployedLines(path, text), doubtsIn(path, text)]
  const findings = distinct(found).flatMap((secret) => {
    const { rule, what, at, start } = secret
    // A sample is what a test or a page of docs is expected to hold, and is medium there already.
    const doubtful = secret.doubtful || (rule !== 'provider-credential' && !inSample(lineOf(start)) && doubts(secret))
    const line = lineOf(at ?? start)
    const value = piecesOf(text, secret).join('')
    // Tests and docs are full of made-up values.
    if (doubtful && inSample(line) && !looksRandom(value)) return []
    const finding = textFinding(rule, {
      path,
      line,
      severity: doubtful ? 'medium' : 'critical',
      message: `${what} ${where}.`,
      anchor: digest(value),
    })
    // A library for browsers ships its maker's Google key to everyone.
    const isLibrarys = value.startsWith('AIza') && isVendored(path)
    return inSample(line) && (rule !== 'provider-credential' || isLibrarys) ? lowered(finding) : finding
  })
  // A slice of a string keeps the whole file in memory; a copy does not.
  return { findings, secrets: structuredClone([...new Set(found.flatMap((secret) => piecesOf(text, secret)))]) }
}
