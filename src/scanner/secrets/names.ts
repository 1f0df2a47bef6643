// What a variable's name says about its value.

const words = (list: string): Set<string> => new Set(list.split(/\s+/))

/** Words that may follow the telling one. After any other, as in `passwordLabel`, the name is about something else. */
const NEUTRAL = words(`value val str string text raw bytes hex b base plain prod production live dev development staging
  old new default fallback primary secondary v const`)
const SECRET_KEYS = words(`api secret private priv access auth signing sign encryption encrypt decryption crypt crypto
  cipher master app application client service account admin hmac aes jwt session subscription consumer shared webhook
  deploy server role license licence`)
const HARMLESS = words(`public pub publishable hash hashed digest checksum encrypted sealed anon page next continuation
  cursor sync csrf xsrf cancel cancellation idempotency site cache sort primary foreign partition row object storage gpg
  pgp host translation search index unique lookup routing group project metadata verification verify authenticity
  websocket amz write`)
/** `API_KEY_BILLING` is a key, where `API_KEY_HEADER` is about one. */
const QUALIFIED = /^(?:\w+ )?(?:api key|secret|password|(?:api|auth|access) token) \w+$/
const ABOUT = words(`id uuid guid name label url uri path file header type field param prefix suffix regex pattern chars
  characters charset alphabet sha md fingerprint address arn version ref salt iv`)
const MADE_UP = words('test fake dummy mock example sample demo invalid expected insecure redacted masked')

export interface SecretName {
  /** `other-key` is any key that its name does not call secret. */
  kind: 'password' | 'secret' | 'other-key'
  doubtful: boolean
}

function kindOf(last: string, before: string): SecretName['kind'] | undefined {
  if (/(?:password|passwd|passphrase)$|^(?:pass|pwd|pw|dbpass)$/.test(last)) return 'password'
  if (/(?:secret|token)$|^(?:credentials?|auth)$/.test(last)) return 'secret'
  if (last === 'key') return SECRET_KEYS.has(before) ? 'secret' : 'other-key'
  return last.endsWith('key') && SECRET_KEYS.has(last.slice(0, -3)) ? 'secret' : undefined
}

export function classifyName(name: string): SecretName | undefined {
  const parts = (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((part) => part.toLowerCase())
  while (NEUTRAL.has(parts.at(-1) ?? '')) parts.pop()
  const [last = '', before = ''] = parts.toReversed()
  const qualified = QUALIFIED.test(parts.join(' ')) && !parts.some((part) => ABOUT.has(part) || HARMLESS.has(part))
  const kind = kindOf(last, before) ?? (qualified ? 'other-key' : undefined)
  if (!kind || HARMLESS.has(before)) return undefined
  // A build inlines `NEXT_PUBLIC_…` into the page, on purpose.
  const doubtful = parts.some((part) => MADE_UP.has(part) || part === 'public') || (kind === 'other-key' && !before)
  return { kind, doubtful }
}
