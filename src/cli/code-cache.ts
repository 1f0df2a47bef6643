// Keeps what V8 compiled of the bundle, for the next run. Node's own compile cache needs Node 22, and is taken before
// a file runs, so it lacks the functions. This one is taken at the exit.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, join } from 'node:path'
import { Script } from 'node:vm'
import { defaultCacheFolder, expiringFolder, makeHiddenFolder } from '../system/cache-folder.js'
import { orNothing } from '../system/files.js'
import { digest } from '../system/hash.js'

const CHECKSUM_LENGTH = 64

/** V8 checks neither that the code is whole nor that it comes from this source, so each entry has a checksum of both. */
function compiledBefore(entry: string, source: Buffer): Buffer | undefined {
  const stored = orNothing(() => readFileSync(entry))
  const code = stored?.subarray(CHECKSUM_LENGTH)
  return code && stored?.toString('latin1', 0, CHECKSUM_LENGTH) === digest(source, code) ? code : undefined
}

/** A `require` for the files in the bundle's folder. It does not remember what it has loaded: the bundle does. */
export function cachingRequire(bundle: string): (id: string) => unknown {
  const plainRequire = createRequire(join(bundle, 'index.js'))
  const own = digest(bundle, process.version, process.arch).slice(0, 16)
  const folder = orNothing(() => join(defaultCacheFolder(), 'code', own))
  if (!folder) return plainRequire
  const missing: { entry: string; source: Buffer; script: Script }[] = []

  function save(folder: string): void {
    // A machine that runs vetgate once, as in CI, should not pay for the saving. So the first run only leaves the folder.
    if (!existsSync(folder)) makeHiddenFolder(join(expiringFolder('code'), own))
    else
      for (const { entry, source, script } of missing) {
        const code = script.createCachedData()
        writeFileSync(entry, Buffer.concat([Buffer.from(digest(source, code)), code]))
      }
  }
  process.on('exit', () => orNothing(() => save(folder)))

  return function load(id: string): unknown {
    if (!id.startsWith('./')) return plainRequire(id)
    const [filename, entry] = [join(bundle, id), join(folder, basename(id, '.js'))]
    const source = readFileSync(filename)
    const cachedData = compiledBefore(entry, source)
    const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`
    const script = new Script(wrapped, { filename, cachedData })
    if (!cachedData || script.cachedDataRejected) missing.push({ entry, source, script })
    const loaded = { exports: {} }
    script.runInThisContext()(loaded.exports, load, loaded, filename, bundle)
    return loaded.exports
  }
}
