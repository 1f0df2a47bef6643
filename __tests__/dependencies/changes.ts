import { loadChange } from '../../src/change/load.js'
import { locate } from '../../src/change/locate.js'
import { type Files, makeRepo } from '../support/repo.js'

export const changeOf = async (base: Files, change: Files, exclude?: string[]) =>
  loadChange({ ...(await locate(makeRepo(base, change).dir)), exclude })

type Entry = { version: string; dev?: boolean; indirect?: boolean; [field: string]: unknown }

/** A lockfile of npm, from each package's version or entry. */
export function npmLock(given: Record<string, string | Entry>, path = 'package-lock.json') {
  const entries = Object.entries(given).map(([name, entry]): [string, Entry] => [
    name,
    typeof entry === 'string' ? { version: entry } : entry,
  ])
  const declared = (dev: boolean) =>
    Object.fromEntries(entries.flatMap(([name, one]) => (!one.indirect && !!one.dev === dev ? [[name, '*']] : [])))
  const packages = {
    '': { dependencies: declared(false), devDependencies: declared(true) },
    ...Object.fromEntries(entries.map(([name, one]) => [`node_modules/${name}`, one])),
  }
  return { [path]: JSON.stringify({ lockfileVersion: 3, packages }, null, 2) }
}
