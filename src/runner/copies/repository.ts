// Tools find the root by its `.git` folder, list files through its index, and read versions from its history.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { copyFile, isFolder, orNothing, statOf } from '../../system/files.js'
import { git } from '../../system/git.js'
import { messageOf } from '../../types/input-error.js'
import { cloneFolder } from './clone.js'

/** The folder of this work tree's own state, and the one that all work trees of the repository share. */
async function gitFolders(root: string): Promise<{ own: string; shared: string }> {
  const plain = join(root, '.git')
  if (isFolder(plain) && !process.env.GIT_DIR) return { own: plain, shared: plain }
  const [own = '', shared = ''] = (await git(root, ['rev-parse', '--git-dir', '--git-common-dir'])).split('\n')
  return { own: resolve(root, own), shared: resolve(root, shared) }
}

/** Makes the copy a repository at that commit. It borrows the objects, and has no remote, hook or credential. */
export async function makeRepository(root: string, copy: string, commit: string | undefined): Promise<void> {
  const { own, shared } = await gitFolders(root)
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(copy, '.git', path)), { recursive: true })
    writeFileSync(join(copy, '.git', path), `${text}\n`)
  }
  write('HEAD', commit ?? 'ref: refs/heads/main')
  write('objects/info/alternates', join(shared, 'objects'))
  if (commit?.length === 64) write('config', '[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = sha256')
  await cloneFolder(join(shared, 'refs'), join(copy, '.git', 'refs'), [])
  for (const name of ['packed-refs', 'shallow', 'info/exclude'])
    if (statOf(join(shared, name))) copyFile(join(shared, name), join(copy, '.git', name))
  for (const name of readdirSync(own).filter((one) => /^(index$|sharedindex\.)/.test(one)))
    orNothing(() => copyFile(join(own, name), join(copy, '.git', name)))
}

const indexOf = (copy: string): Record<string, string> => ({ GIT_INDEX_FILE: join(copy, '.git', 'index') })

export async function readCommit(root: string, copy: string, commit: string): Promise<void> {
  await git(root, ['-c', 'core.splitIndex=false', '-c', 'core.sparseCheckout=false', 'read-tree', commit], {
    env: indexOf(copy),
  })
}

/** Writes these files of the copy's index, with the line ends that were committed. */
export async function checkOut(root: string, copy: string, paths: readonly string[]): Promise<void> {
  const config = ['-c', 'core.sparseCheckout=false', '-c', 'core.autocrlf=false']
  const args = [...config, 'checkout-index', '--force', `--prefix=${copy}/`, '-z', '--stdin']
  const options = {
    env: { ...indexOf(copy), GIT_LFS_SKIP_SMUDGE: '1' },
    input: paths.map((path) => `${path}\0`).join(''),
  }
  await git(root, args, options).catch((error: unknown) => {
    // Git goes on past a file that the clone lacks, and the rest is still worth having.
    if (!/unable to read sha1 file|is not in the cache/.test(messageOf(error))) throw error
  })
}

export const listIndex = (root: string, copy: string): Promise<string> =>
  git(root, ['ls-files', '--stage', '-v', '-z'], { env: indexOf(copy) })
