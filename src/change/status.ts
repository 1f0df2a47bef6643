import { join } from 'node:path'
import { isOwnOutput } from '../system/files.js'
import { git, records } from '../system/git.js'
import { isInstalled } from './walk.js'

export interface Status {
  /** Absent before the first commit. */
  commit?: string
  branch?: string
  /** Tracked files that differ from the index, or are gone. */
  modified: string[]
  /** Those of them whose index version differs from HEAD's too. */
  staged: string[]
  /** Files that git neither tracks nor ignores. */
  untracked: string[]
  /** The same in folders such as `node_modules`, which are never part of a change. */
  installed: string[]
}

/** How many fields stand before the path in each kind of record. */
const FIELDS: Readonly<Record<string, number>> = { '1': 8, u: 10 }

export const STATUS_ARGUMENTS = [
  'status',
  '--porcelain=v2',
  '-z',
  '--branch',
  '--no-ahead-behind',
  '--no-renames',
  '--untracked-files=all',
]

export async function readStatus(root: string): Promise<Status> {
  const output = await git(root, STATUS_ARGUMENTS)
  const status: Status = { modified: [], staged: [], untracked: [], installed: [] }
  for (const record of records(output)) {
    const fields = record.split(' ')
    const [kind = '', name = '', value = ''] = fields
    if (kind === '#' && name === 'branch.oid' && value !== '(initial)') status.commit = value
    if (kind === '#' && name === 'branch.head' && value !== '(detached)') status.branch = value
    // A trailing slash marks another repository inside this one.
    if (kind === '?' && !record.endsWith('/'))
      status[isInstalled(record.slice(2)) ? 'installed' : 'untracked'].push(record.slice(2))
    if (!(kind in FIELDS) || name[1] === '.') continue
    const path = fields.slice(FIELDS[kind]).join(' ')
    status.modified.push(path)
    if (kind === '1' && name[0] !== '.') status.staged.push(path)
  }
  // With `vetgate > log.txt` the log is no part of the change, and restoring it would lose the result.
  return { ...status, untracked: status.untracked.filter((path) => !isOwnOutput(join(root, path))) }
}
