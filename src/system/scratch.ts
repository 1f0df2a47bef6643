import { mkdtempSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** A new folder outside the tree, with no link in its path. The caller removes it. */
export const scratchFolder = (): string =>
  realpathSync.native(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'vetgate-')))
