import { mkdtempSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expiringFolder } from './cache-folder.js'
import { orNothing } from './files.js'

const newFolderIn = (parent: string): string => realpathSync.native(mkdtempSync(join(parent, 'vetgate-')))

/** A new folder outside the tree, with no link in its path. The caller removes it. */
export const scratchFolder = (): string =>
  // A container may have no temporary folder, or a read-only one.
  orNothing(() => newFolderIn(process.env.RUNNER_TEMP || tmpdir())) ?? newFolderIn(expiringFolder('scratch'))
