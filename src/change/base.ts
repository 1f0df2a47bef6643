import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { orNothing } from '../system/files.js'
import { tryGit } from '../system/git.js'
import { InputError } from '../types/input-error.js'

/** The remote's branches come first, since a local one may be stale. */
const USUAL_BASES = [
  'refs/remotes/origin/HEAD',
  'refs/remotes/origin/main',
  'refs/remotes/origin/master',
  'refs/heads/main',
  'refs/heads/master',
]

export const commitOf = (root: string, name: string): Promise<string | undefined> =>
  tryGit(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`])

/** What the work tree descends from: HEAD, and during a merge the commits that are being merged. */
export function workTreeHeads(gitFolder = ''): string[] {
  const merging = orNothing(() => readFileSync(join(gitFolder, 'MERGE_HEAD'), 'utf8'))
  return ['HEAD', ...(merging?.match(/^[0-9a-f]+$/gm) ?? [])]
}

async function usualBase(root: string): Promise<string | undefined> {
  const present = (await tryGit(root, ['for-each-ref', '--format=%(refname)', ...USUAL_BASES]))?.split('\n')
  return USUAL_BASES.find((name) => present?.includes(name))
}

/**
 * The commit where `heads` left `base`, or the usual base. Undefined before the first commit.
 * With `optional`, a repository that has no usual base is compared with its last commit.
 */
export async function mergeBase(
  root: string,
  base: string | undefined,
  { heads, optional }: { heads: readonly string[]; optional?: boolean },
): Promise<string | undefined> {
  const name = base ?? (await usualBase(root))
  const found = name && (await tryGit(root, ['merge-base', '--end-of-options', name, ...heads]))
  if (found) return found

  const head = await commitOf(root, 'HEAD')
  if (base === undefined && (!head || optional)) return head
  if (name === undefined)
    throw new InputError('base: there is no origin/HEAD, main or master to compare with. Set base, or all.')
  if (await commitOf(root, name))
    throw new InputError(
      `base: ${name} has no commit in common with HEAD. In a shallow clone, run git fetch --unshallow first.`,
    )
  if (await commitOf(root, `origin/${name}`)) return mergeBase(root, `origin/${name}`, { heads, optional })
  throw new InputError(`base: git knows no branch, tag or commit "${name}". Fetch it, or set base to another.`)
}
