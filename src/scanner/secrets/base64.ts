// Credentials that a format stores in base64: a Kubernetes Secret, a kubeconfig, a Docker login, a service account.
import { type Secret, tailOf } from './secret.js'

/** A whole value after its name, on the same line or as a YAML block on the next. */
const ENCODED =
  /(?<![\w.-])([\w.-]{1,80})["']?[ \t]{0,9}[:=][ \t]{0,9}(?:[|>]-?\s{1,80})?["']?([A-Za-z\d+/]{11,40000}={0,2})(?=["'\s,]|$)/g
const KUBERNETES_SECRET = /\bkind["']?: ?["']?Secret\b/
/** The starts of `-----BEGIN` and of a JSON object, once encoded. */
const KEY_OR_JSON = /^(?:LS0tLS1CRUdJTi|eyJ|ew[o0])/
const WORTH_DECODING = /[=: "'](?:LS0tLS1CRUdJTi|eyJ|ew[o0])|"auths"|Secret\b/
/** A Docker login holds a second layer. */
const MAX_LAYERS = 2

export function decodeBase64(value: string): string | undefined {
  const text = value.length % 4 === 0 ? Buffer.from(value, 'base64').toString('latin1') : ''
  return /^[ -~\t\r\n]+$/.test(text) ? text : undefined
}

/** Each secret spans the encoded value. `find` searches plain text. */
export async function encodedSecrets(
  text: string,
  find: (text: string) => Promise<Secret[]>,
  layer = 1,
): Promise<Secret[]> {
  if (layer > MAX_LAYERS || !WORTH_DECODING.test(text)) return []
  const isSecretObject = KUBERNETES_SECRET.test(text)
  const found: Secret[] = []
  for (const match of text.matchAll(ENCODED)) {
    const [, name = '', value = ''] = match
    const isLogin = name === 'auth'
    const decoded = isSecretObject || isLogin || KEY_OR_JSON.test(value) ? decodeBase64(value) : undefined
    if (!decoded) continue
    // The name says what a bare value is.
    const plain = isLogin
      ? `password: "${decoded.replace(/^[^:]*:/, '')}"`
      : /\s/.test(decoded.trim())
        ? decoded
        : `${name}: "${decoded.trim()}"`
    const inner = [...(await find(plain)), ...(await encodedSecrets(decoded, find, layer + 1))]
    const secret = inner.find(({ doubtful }) => !doubtful) ?? inner[0]
    if (secret) found.push({ ...secret, what: `${secret.what} in base64`, at: undefined, ...tailOf(match, value) })
  }
  return found
}
