// Which files Claude sees. Only a path or a setting decides it, never what a file says about itself.
import type { ChangedFile } from '../model/change.js'
import { nameOf } from '../model/paths.js'

const LOCKFILE =
  /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb|go(\.work)?\.sum|packages\.lock\.json|Package\.resolved|gradle\.lockfile|(yarn|bun|deno|Cargo|poetry|uv|pdm|Pipfile|Gemfile|composer|Podfile|pubspec|mix|flake)\.lock)$/
const SOURCE_MAP = /\.([cm]?[jt]s|css)\.map$/
const CREDENTIALS =
  /^(\.env(\.(local|dev|development|test|staging|prod|production))*|\.netrc|\.pgpass|id_(rsa|dsa|ecdsa|ed25519))$|\.(pem|key|p12|pfx|jks)$/
const SOURCE =
  /\.([cm]?js|jsx|[cm]?ts|tsx|vue|svelte|html?|py|go|rs|rb|erb|java|jsp|php|phtml|cs|kts?|swift|scala|c|cc|cpp|h|hpp|sh|bash|ps1|pl|lua|sql)$/i

/** Masking knows credentials by their shape, and these files hold some that have none. */
export const holdsCredentials = (path: string): boolean => CREDENTIALS.test(nameOf(path))

/** Control characters in a comment make a program look binary, and it still runs. */
export const isProgram = (path: string, bytes: Buffer): boolean =>
  bytes.toString('latin1', 0, 2) === '#!' || (SOURCE.test(path) && !isVideo(path, bytes))

/** An MPEG transport stream shares TypeScript's extension. It starts a packet every 188 bytes. */
const isVideo = (path: string, bytes: Buffer): boolean =>
  /\.m?ts$/i.test(path) && bytes.subarray(0, 8).includes(0) && [0, 188, 376].every((at) => bytes[at] === 0x47)

/** Why the file is left out, as far as that is known without reading it. */
export function exclusionOf({ path, kind, excluded }: ChangedFile): string | undefined {
  if (excluded !== undefined) return excluded
  if (kind === 'link') return 'a symbolic link'
  if (kind === 'submodule') return 'a submodule'
  if (LOCKFILE.test(nameOf(path))) return 'a lockfile'
  if (SOURCE_MAP.test(path)) return 'a source map'
  return holdsCredentials(path) ? 'a file for credentials, which only the scanner reads' : undefined
}
