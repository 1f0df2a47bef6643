// Which files Claude sees. Only a path or a setting decides it, never what a file says about itself.

import { isLockfile, isSource } from '../scanner/file-roles.js'
import type { ChangedFile } from '../types/change.js'
import { nameOf } from '../types/paths.js'

const SOURCE_MAP = /\.([cm]?[jt]s|css)\.map$/
const CREDENTIALS =
  /^(\.(netrc|pgpass|pypirc|git-credentials|htpasswd)|id_(rsa|dsa|ecdsa|ed25519))$|\.(pem|key|p12|pfx|jks)$/i
/** Such as `.env`, `.env.docker` and `prod.env`, but not `.env.example`. */
const VARIABLES = /^(?!.*(example|sample|template|dist|schema))(\.env[._-].*|.*\.env)$/i

/** Masking knows credentials by their shape, and these files hold some that have none. */
export const holdsCredentials = (path: string): boolean =>
  CREDENTIALS.test(nameOf(path)) || (VARIABLES.test(nameOf(path)) && !isSource(path))

/** Served or run, though not in a programming language. */
const INTERPRETED =
  /\.(x?html?|svg|xml|erb|haml|slim|ejs|hbs|pug|njk|twig|jinja2?|j2|aspx?|sql|graphql|ya?ml|toml|json|ini|conf|tf|hcl|gradle|ru|mk)$|^(Dockerfile|Makefile|Gemfile|Rakefile|\.htaccess)\b/i

/** Control characters in a comment make a program look binary, and it still runs. */
export const isProgram = (path: string, bytes: Buffer): boolean =>
  bytes.toString('latin1', 0, 2) === '#!' || INTERPRETED.test(nameOf(path)) || (isSource(path) && !isVideo(path, bytes))

/** An MPEG transport stream shares TypeScript's extension. It starts a packet every 188 bytes. */
const isVideo = (path: string, bytes: Buffer): boolean =>
  /\.m?ts$/i.test(path) && bytes.subarray(0, 8).includes(0) && [0, 188, 376].every((at) => bytes[at] === 0x47)

/** Why the file is left out, as far as that is known without reading it. */
export function exclusionOf({ path, kind, excluded }: ChangedFile): string | undefined {
  if (excluded !== undefined) return excluded
  if (kind === 'link') return 'It is a symbolic link.'
  if (kind === 'submodule') return 'It is a submodule.'
  if (isLockfile(path)) return 'It is a lockfile.'
  if (SOURCE_MAP.test(path)) return 'It is a source map.'
  return holdsCredentials(path) ? 'It is a file for credentials, which only the scanner reads.' : undefined
}
