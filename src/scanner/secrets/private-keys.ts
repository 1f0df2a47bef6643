import type { Secret } from './secret.js'

const BEGIN = /-----BEGIN (?:[A-Z\d]{2,10} )?PRIVATE KEY(?: BLOCK)?-----/g
/** Four times the largest RSA key in use. */
const LONGEST_KEY = 50_000
/** An Ed25519 key, the shortest, fills one line of this length. */
const KEY_LINE = /(?<!\\)[A-Za-z\d+/]{60}/
/** What may stand between the header and the key: besides punctuation, escaped line breaks and PGP's own headers. */
const LEAD_IN = /\\[rn]|(?:Version|Comment): .*|&#\w+;|\b[a-z](?=["'])|\.append/gi
/** The key of a certificate that nobody trusts, or of a developer's own setup. */
const THROWAWAY = /localhost|self[-_]?signed|snakeoil|(?:^|[/._-])dev(?:elopment)?[/._-]/i

/** Keys as files hold them, and as strings do: with `\n`, indented, or joined from one literal a line. */
export function privateKeys(text: string, path: string): Secret[] {
  const found: Secret[] = []
  for (const { index: at, 0: header } of text.matchAll(BEGIN)) {
    const from = at + header.length
    const rest = text.slice(from, from + LONGEST_KEY)
    const footer = rest.indexOf('-----')
    const body = footer < 0 ? (/^[\s\w+/=\\]*/.exec(rest)?.[0] ?? '') : rest.slice(0, footer)
    const first = body.slice(0, 600).search(KEY_LINE)
    if (first < 0 || body.includes('...')) continue
    const encrypted = header.includes('ENCRYPTED') || body.includes('ENCRYPTED')
    if (!encrypted && /\w/.test(body.slice(0, first).replace(LEAD_IN, ''))) continue
    if (new Set(body.slice(first, first + 200)).size < 16) continue
    found.push({
      rule: 'private-key',
      what: encrypted ? 'An encrypted private key' : 'A private key',
      doubtful: encrypted || THROWAWAY.test(path),
      at,
      start: from + first,
      end: from + body.trimEnd().length,
    })
  }
  return found
}
