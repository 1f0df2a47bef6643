// Gives a copy the dependencies that the work tree has compiled already. Cargo names a local package's artifacts the same
// in every checkout and trusts them by their age, so a shared build folder would pass one side's code off as the other's.
// The copy therefore gets a folder of its own, with only the packages that come from a registry or from git.
import { mkdirSync, readdirSync, statSync, symlinkSync, utimesSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { parse as parseToml } from 'smol-toml'
import { listOf, parseWith, valueAt } from '../../projects/documents.js'
import { copyFile, orNothing } from '../../system/files.js'
import { filesUnder, textAt } from '../checkout.js'
import type { Call } from '../tool.js'

/** The large files. Cargo and rustc replace these, and never write into them, so a link cannot harm the original. */
const LINKED = /^(deps[\\/].*\.(rlib|rmeta|so|dylib)|build[\\/][^\\/]+[\\/]build[-_]script[\w-]*)$/
const MAX_DEPTH = 20

export const targetOfCopy = ({ cacheFolder }: Call): string => join(cacheFolder, 'target')

const namesIn = (folder: string): string[] => orNothing(() => readdirSync(folder)) ?? []
const hashOf = (name: string): string | undefined => /-([0-9a-f]{16})(\.|$)/.exec(name)?.[1]

function fetchedPackages(workspace: string): Set<unknown> {
  const packages = listOf(valueAt(parseWith(parseToml, textAt(workspace, 'Cargo.lock')), 'package'))
  const namesOf = (isFetched: boolean): unknown[] =>
    packages.filter((one) => Boolean(valueAt(one, 'source')) === isFetched).map((one) => valueAt(one, 'name'))
  const local = new Set(namesOf(false))
  return new Set(namesOf(true).filter((name) => !local.has(name)))
}

function carry(from: string, to: string, path: string): void {
  const [source, destination] = [join(from, path), join(to, path)]
  if (LINKED.test(path) && process.platform !== 'win32') {
    mkdirSync(dirname(destination), { recursive: true })
    symlinkSync(source, destination)
    return
  }
  copyFile(source, destination)
  // Cargo compares the ages of a package and of those that it needs.
  const { atimeMs, mtimeMs } = statSync(source)
  utimesSync(destination, atimeMs / 1000, mtimeMs / 1000)
}

/** What cannot be carried over is compiled again. */
export function linkDependencies(call: Call): void {
  const target = resolve(call.workTree, process.env.CARGO_BUILD_BUILD_DIR ?? process.env.CARGO_TARGET_DIR ?? 'target')
  const fetched = fetchedPackages(call.workTree)
  for (const profile of namesIn(target)) {
    const from = join(target, profile)
    const units = namesIn(join(from, '.fingerprint')).filter((unit) => fetched.has(unit.replace(/-\w+$/, '')))
    const hashes = new Set(units.map(hashOf))
    const artifacts = [
      ...(units.length > 0 ? namesIn(join(from, 'deps')) : []).flatMap((name) =>
        hashes.has(hashOf(name)) ? join('deps', name) : [],
      ),
      ...units.flatMap((unit) => filesUnder(from, join('build', unit), MAX_DEPTH)),
    ]
    // The fingerprints come last: without them, cargo trusts none of the rest.
    const fingerprints = units.flatMap((unit) => filesUnder(from, join('.fingerprint', unit)))
    orNothing(() => {
      for (const path of [...artifacts, ...fingerprints]) carry(from, join(targetOfCopy(call), profile), path)
    })
  }
}
