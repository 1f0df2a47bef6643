import type { Change } from '../model/change.js'
import type { CompletionReport } from '../model/completion.js'
import { tryGit } from '../system/git.js'
import { type Checked, confirmed, contradicted, unverified, type Verdict } from './verdicts.js'

const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '')

async function commitVerdict(
  { hash, message }: NonNullable<CompletionReport['commit']>,
  change: Change,
): Promise<Verdict> {
  if (!/^[0-9a-f]{4,64}$/i.test(hash)) return contradicted('That is not a commit hash.')
  if (!change.inGit) return unverified('This is not a git repository.')
  const ask = (...args: string[]): Promise<string | undefined> => tryGit(change.root, args)
  const commit = `${hash}^{commit}`
  const isIn = async (tip: string): Promise<boolean> =>
    (await ask('merge-base', '--is-ancestor', commit, tip)) !== undefined
  const head = change.commit ?? 'HEAD'

  const [body, inHead, inBase] = await Promise.all([
    ask('log', '-1', '--no-show-signature', '--format=%B', commit, '--'),
    isIn(head),
    change.baseCommit !== undefined && isIn(change.baseCommit),
  ])
  if (body === undefined || !inHead) {
    if ((await ask('rev-parse', '--is-shallow-repository')) === 'true')
      return unverified('This clone is shallow, and may lack the commit.')
    return contradicted(body === undefined ? 'git knows no such commit.' : 'The commit is not on this branch.')
  }
  const subject = JSON.stringify(body.split('\n')[0])
  if (inBase)
    return (change.baseCommit === change.commit ? unverified : contradicted)(
      `The commit ${subject} is older than the change.`,
    )
  const agrees = !message || plain(body).includes(plain(message)) || plain(message).includes(plain(subject))
  return agrees
    ? confirmed(`The change holds the commit ${subject}.`)
    : unverified(`The commit exists, but says ${subject}.`)
}

export const commitClaims = async ({ commit }: CompletionReport, change: Change): Promise<Checked[]> =>
  commit ? [{ claim: `Commit ${commit.hash}`, ...(await commitVerdict(commit, change)) }] : []
