import picomatch from 'picomatch'
import { directives } from '../../projects/go/modules.js'
import { folderOf } from '../../types/paths.js'
import type { PrivateTest } from '../package.js'
import { homeTexts, namedAbove, textsOf } from './settings-files.js'

const ASSIGNMENT = /^[^#\n]*?\bGO(?:PRIVATE|NOPROXY)["']?[ \t]*[:?]?[:= ][ \t]*["']?([\w.*?,/~-]+)/gm
const BUILD_FILE = /^(Makefile|Dockerfile|\.envrc|[jJ]ustfile|Taskfile\.ya?ml|\.?mise\.toml)$/
/** Where `go env -w` writes, on Linux, macOS and Windows. */
const ENV_FILES = ['.config', 'Library/Application Support', 'AppData/Roaming'].map((folder) => `${folder}/go/env`)
const INTERNAL_HOST = /\.(internal|local|localdomain|lan|corp|intranet|private)$|^[\d.]+$/
/** Such as `gitlab.example.com`, but not `gitlab.com`. */
const OWN_SERVER = /^(git|gitlab|github|ghe|gitea|bitbucket)\.[^.]+\./

/** It covers all modules, or all of a public host's, as one that ends in a variable does here. */
const TELLS_NOTHING = /^(\*?|(github\.com|gitlab\.com|bitbucket\.org)(\/\*)?)$/

const hostOfModule = (name = ''): string => name.split('/', 1)[0] ?? ''

/** As Go does it: the glob is compared with as many parts of the name as it has itself. */
const covers = (glob: string, name: string): boolean =>
  picomatch.isMatch(name.split('/', glob.split('/').length).join('/'), glob)

export const privateModules: PrivateTest = async (path, files) => {
  const workflows = (await files.paths()).filter((other) => other.startsWith('.github/workflows/'))
  const [own = '', ...texts] = await textsOf(files, [
    path,
    ...workflows,
    ...(await namedAbove(files, folderOf(path), BUILD_FILE)),
  ])
  const written = [...[...texts, ...homeTexts(...ENV_FILES)].join('\n').matchAll(ASSIGNMENT)].map(([, list]) => list)
  const globs = [process.env.GOPRIVATE, process.env.GONOPROXY, ...written]
    .flatMap((list) => list?.split(',') ?? [])
    .map((glob) => glob.trim().replace(/\/$/, ''))
    .filter((glob) => !TELLS_NOTHING.test(glob))
  const ownHost = hostOfModule(directives(own, 'module')[0]?.[0])
  return ({ name }) => {
    const glob = globs.find((one) => covers(one, name))
    if (glob) return `GOPRIVATE or GONOPROXY has ${glob}`
    const host = hostOfModule(name)
    return INTERNAL_HOST.test(host) || (host === ownHost && OWN_SERVER.test(host))
      ? `${host} is a private host`
      : undefined
  }
}
