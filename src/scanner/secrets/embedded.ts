// Secrets that their surroundings give away: a URL, an authorisation header, a signed token, a call's argument.
import { looksRandom, passwordRealism } from './realism.js'
import { type Secret, tailOf } from './secret.js'

const URL_PASSWORD = /:\/\/[^\s:/@"'`<>]{0,100}:([^\s/@"'`<>]{6,200})(?=@([\w.[\]${}-]{1,200}))/g
const NOT_DEPLOYED =
  /^(?:[^.]*|127\..*|0\.0\.0\.0|(?:.*\.)?(?:example(?:\.\w+)?|test|invalid|localhost|docker\.internal))$/

function* urlPasswords(text: string): Generator<Secret> {
  for (const match of text.matchAll(URL_PASSWORD)) {
    const [, value = '', host = ''] = match
    const realism = passwordRealism(value)
    if (!realism) continue
    const doubtful = realism === 'doubtful' || (NOT_DEPLOYED.test(host) && !looksRandom(value, 12))
    yield { rule: 'url-password', what: 'A password in a URL', doubtful, ...tailOf(match, value) }
  }
}

const decoded = (base64: string): string => Buffer.from(base64, 'base64').toString('latin1')

const SIGNED_TOKEN = /(?<![\w-])eyJ[\w-]{10,1000}\.(eyJ[\w-]{6,8000})\.[\w-]{20,1400}/g

function* signedTokens(text: string): Generator<Secret> {
  for (const match of text.matchAll(SIGNED_TOKEN)) {
    const claims = decoded(match[1] ?? '')
    if (/"John Doe"|"1234567890"|"iss":"(?:joe|supabase-demo)"/.test(claims)) continue
    const expiry = Number(/"exp": ?(\d+)/.exec(claims)?.[1] ?? Number.POSITIVE_INFINITY)
    const doubtful = expiry * 1000 < Date.now() || /"role": ?"anon"/.test(claims)
    yield { rule: 'generic-secret', what: 'A signed web token', doubtful, ...tailOf(match, match[0]) }
  }
}

const HEADER = /\b(Bearer|Basic|Token|token) (?!eyJ)([\w+/.~-]{16,500}={0,2})(?![\w(])/g

function* headers(text: string): Generator<Secret> {
  for (const match of text.matchAll(HEADER)) {
    const [, scheme, value = ''] = match
    const named = scheme === 'Bearer' || /authorization/i.test(text.slice(Math.max(0, match.index - 30), match.index))
    const password = /^[ -~]*?:([ -~]+)$/.exec(scheme === 'Basic' ? decoded(value) : '')?.[1] ?? ''
    if (scheme === 'Basic' ? passwordRealism(password) === 'real' : named && looksRandom(value))
      yield { rule: 'generic-secret', what: 'A credential in an authorisation header', ...tailOf(match, value) }
  }
}

/** Calls and formats that take a secret with no name beside it. The value is the only group. */
const UNNAMED = [
  /\b(?:jwt\.(?:sign|verify|encode|decode)|JWT\.(?:en|de)code|createHmac)\((?:[^\n(){},]{1,80}|\{[^\n{}]{0,200}\}), ?["']([^\s"']{8,200})(?=["'])/g,
  /\b(?:HMAC(?:256|384|512)|hmacShaKeyFor|SecretKeySpec|from_secret|SignedString|NewCookieStore|Fernet|hmac\.new|cookieParser)\((?:\[\]byte\(|b)?["']([^\s"']{8,200})(?=["'])/g,
  /\b(?:getConnection\([^\n,]{1,200},|(?:BasicAuth|NetworkCredential|PasswordAuthentication|PasswordCredentials|\.login|auth=)\()\s{0,20}[^\n,()]{1,80},\s{0,20}["']([^\s"']{8,200})(?=["'])/g,
  /\bsk_test_([A-Za-z\d]{20,250})/g,
  /\b(?:IDENTIFIED BY|WITH (?:ENCRYPTED )?PASSWORD) '([^\s']{8,200})(?=')/g,
]

function* unnamed(text: string): Generator<Secret> {
  for (const pattern of UNNAMED)
    for (const match of text.matchAll(pattern)) {
      const value = match[1] ?? ''
      const realism = passwordRealism(value)
      if (realism)
        yield { rule: 'generic-secret', what: 'A secret', doubtful: realism !== 'real', ...tailOf(match, value) }
    }
}

export const embeddedSecrets = (text: string): Secret[] =>
  [urlPasswords, signedTokens, headers, unnamed].flatMap((search) => [...search(text)])
