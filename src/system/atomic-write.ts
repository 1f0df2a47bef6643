import { randomBytes } from 'node:crypto'
import { chmodSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'

/** A reader, or a kill, sees the old content or the new, never half. An existing file keeps its mode and its links. */
export function writeAtomically(path: string, content: string | Buffer): void {
  const existing = statSync(path, { throwIfNoEntry: false })
  const target = existing ? realpathSync(path) : path
  const draft = join(dirname(target), `.${basename(target).slice(0, 80)}.${randomBytes(6).toString('hex')}.tmp`)
  mkdirSync(dirname(target), { recursive: true })
  try {
    writeFileSync(draft, content)
    if (existing) chmodSync(draft, existing.mode)
    renameSync(draft, target)
  } catch (error) {
    rmSync(draft, { force: true })
    throw error
  }
}
