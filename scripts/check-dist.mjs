// Fails unless dist/ is what the source bundles to.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const committed = join(import.meta.dirname, '../dist')
const fresh = mkdtempSync(join(tmpdir(), 'vetgate-dist-'))
process.on('exit', () => rmSync(fresh, { recursive: true, force: true }))
execFileSync(process.execPath, [join(import.meta.dirname, 'bundle.mjs'), fresh], { stdio: 'inherit' })

const contentOf = (path) => (statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'latin1') : null)
const names = new Set([committed, fresh].flatMap((folder) => readdirSync(folder, { recursive: true })))
const stale = [...names].filter((name) => contentOf(join(committed, name)) !== contentOf(join(fresh, name)))

if (stale.length > 0) {
  console.error(`dist/ is stale (${stale.join(', ')}). Run "npm run bundle" and commit the result.`)
  process.exitCode = 1
} else console.log('dist/ matches the source.')
