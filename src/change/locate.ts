import { realpathSync } from 'node:fs'
import { isFolder } from '../system/files.js'
import { git, tryGit } from '../system/git.js'
import { InputError, messageOf } from '../types/input-error.js'

export interface CheckedFolder {
  /** Absolute, with no link in it: the repository's root, or the folder itself without git. */
  root: string
  /** From the root. */
  folder: string
  inGit: boolean
  /** Absolute. */
  gitFolder?: string
}

/** The repository that an absolute folder lies in. */
export async function locate(directory: string): Promise<CheckedFolder> {
  if (!isFolder(directory)) throw new InputError(`working_directory: ${directory} is not an existing folder.`)
  const outsideGit = { root: realpathSync.native(directory), folder: '.', inGit: false }
  const answer = await git(directory, ['rev-parse', '--show-toplevel', '--absolute-git-dir', '--show-prefix']).catch(
    (error) => {
      if (/not a git repository|ENOENT/.test(messageOf(error))) return undefined
      throw new InputError(`working_directory: git cannot read ${directory}. ${messageOf(error)}`)
    },
  )
  if (answer === undefined) return outsideGit
  const [top = '', gitFolder, prefix = ''] = answer.split('\n')
  // A folder that the repository ignores, such as a scratch project inside it, has no history there.
  const ignored = () => tryGit(directory, ['check-ignore', '--quiet', '.'], { env: { GIT_LITERAL_PATHSPECS: '0' } })
  if (prefix && (await ignored()) !== undefined) return outsideGit
  return { root: realpathSync.native(top), folder: prefix.slice(0, -1) || '.', inGit: true, gitFolder }
}
