import { isLockfile, isShell, isSource, isTranslation } from '../file-roles.js'
import { assignedSecrets } from './assignments.js'
import { decodeBase64, encodedSecrets } from './base64.js'
import { embeddedSecrets } from './embedded.js'
import { privateKeys } from './private-keys.js'
import { providerTokens } from './providers.js'
import { isPlaceholder, wordiness } from './realism.js'
import type { Secret } from './secret.js'
import { secretlintTokens } from './secretlint.js'

const RANK: Record<Secret['rule'], number> = {
  'private-key': 0,
  'provider-credential': 1,
  'url-password': 2,
  'generic-secret': 3,
}

function isRealLooking({ rule, start, end }: Secret, text: string): boolean {
  if (rule === 'private-key') return true
  const value = text.slice(start, end)
  if (isPlaceholder(value) || isPlaceholder(decodeBase64(value) ?? '')) return false
  // A token's prefix may be words; what follows it is not.
  const tail = value.slice(-32)
  return rule !== 'provider-credential' || (wordiness(tail) < 0.8 && !/[Tt](?:oken|est)|T(?:OKEN|EST)/.test(tail))
}

/** Of those that overlap, the one whose rule knows most. */
export function distinct(secrets: readonly Secret[]): Secret[] {
  const kept: Secret[] = []
  for (const secret of secrets) {
    const last = kept.at(-1)
    if (!last || secret.start >= last.end) kept.push(secret)
    else if (RANK[secret.rule] < RANK[last.rule]) kept[kept.length - 1] = secret
  }
  return kept
}

async function plainSecrets(written: string, path: string): Promise<Secret[]> {
  const text = written.replace(/\r(?!\n)/g, '\n')
  // An escaped line break ends in a letter, which would join the token after it.
  const spaced = text.replace(/\\[nrt]/g, '  ')
  // A source map holds code, whatever its name.
  const bare = isShell(path) || !(isSource(path) || path.endsWith('.map'))
  const candidates = [
    ...privateKeys(text, path),
    ...providerTokens(spaced),
    ...(await secretlintTokens(spaced)),
    ...embeddedSecrets(text).filter(({ rule }) => rule === 'url-password' || !isLockfile(path)),
    // A translation file gives the word "password" its text in another language.
    ...(isLockfile(path) || isTranslation(path) ? [] : assignedSecrets(text, bare)),
  ]
  return candidates.filter((secret) => isRealLooking(secret, text))
}

/** The credentials in a text, in order; they may overlap. Takes time in proportion to its length. */
export async function findSecrets(text: string, path = ''): Promise<Secret[]> {
  const found = [
    ...(await encodedSecrets(text, (decoded) => plainSecrets(decoded, path))),
    ...(await plainSecrets(text, path)),
  ]
  return found.sort((a, b) => a.start - b.start || b.end - a.end)
}

/** The pieces to keep out of any output: a key is quoted line by line. */
export const piecesOf = (text: string, { rule, start, end }: Secret): string[] =>
  rule === 'private-key'
    ? (text
        .slice(start, end)
        .replace(/\\[nr]/g, ' ')
        .match(/[A-Za-z\d+/=]{12,}/g) ?? [])
    : [text.slice(start, end)]
