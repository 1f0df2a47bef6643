import { tryGit } from '../system/git.js'
import { InputError } from '../types/input-error.js'

const USUAL_BASES = [
  'refs/remotes/origin/HEAD',
  'refs/heads/main',
  'refs/heads/master',
  'refs/remotes/origin/main',
  'refs/remotes/origin/master',
]

const commitOf = (root: string, name: string): Promise<string | undefined> =>
  tryGit(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`])

async function usualBase(root: string): Promise<string | undefined> {
  const present = (await tryGit(root, ['for-each-ref', '--format=%(refname)', ...USUAL_BASES]))?.split('\n')
  return USUAL_BASES.find((name) => present?.includes(name))
}

/**
 * The commit where the checked-out branch left `base`, or the usual base. Undefined before the first commit.
 * With `optional`, a repository that has no usual base is compared with its last commit.
 */
export async function mergeBase(
  root: string,
  base: string | undefined,
  optional: boolean,
): Promise<string | undefined> {
  const name = base ?? (await usualBase(root))
  const found = name && (await tryGit(root, ['merge-base', '--end-of-options', name, 'HEAD']))
  if (found) return found

  const head = await commitOf(root, 'HEAD')
  if (base === undefined && (!head || optional)) return head
  if (name === undefined)
    throw new InputError('base: there is no origin/HEAD, main or master to compare with. Set base, or all.')
  if (await commitOf(root, name))
    throw new InputError(
      `base: ${name} has no commit in common with HEAD. In a shallow clone, run git fetch --unshallow first.`,
    )
  if (await commitOf(root, `origin/${name}`)) return mergeBase(root, `origin/${name}`, optional)
  throw new InputError(`base: git knows no branch, tag or commit "${name}". Fetch it, or set base to another.`)
}
