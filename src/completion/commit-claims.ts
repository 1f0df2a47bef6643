import { tryGit } from '../system/git.js'
import type { Change } from '../types/change.js'
import type { CompletionReport } from '../types/completion.js'
import { type CheckedClaim, confirmed, contradicted, unverified, type Verdict } from './verdicts.js'

type Commit = NonNullable<CompletionReport['commit']>

const plain = (text: string): string => text.toLowerCase().replace(/[\s"'`*.]+/g, '')

function messageVerdict(claimed: string | undefined, message: string): Verdict {
  const [subject = ''] = message.split('\n')
  const agrees = !claimed || plain(message).includes(plain(claimed)) || plain(claimed).includes(plain(subject))
  return agrees
    ? confirmed(`The change holds the commit ${JSON.stringify(subject)}.`)
    : unverified(`The commit exists, but says ${JSON.stringify(subject)}.`)
}

async function commitVerdict({ hash, message }: Commit, { root, inGit, commit, baseCommit }: Change): Promise<Verdict> {
  if (!/^[0-9a-f]{4,64}$/i.test(hash)) return contradicted('That is not a commit hash.')
  if (!inGit) return unverified('This is not a git repository.')
  const ask = (...args: string[]): Promise<string | undefined> => tryGit(root, args)
  const claimed = `${hash}^{commit}`
  // Prints nothing for a commit that the base holds too.
  const log = ['log', '-1', '--no-show-signature', '--format=%h %B', claimed, ...(baseCommit ? [`^${baseCommit}`] : [])]
  const [found, inHead] = await Promise.all([
    ask(...log, '--'),
    ask('merge-base', '--is-ancestor', claimed, commit ?? 'HEAD'),
  ])

  if (found === '') return (baseCommit === commit ? unverified : contradicted)('The commit is older than the change.')
  if (found !== undefined && inHead !== undefined) return messageVerdict(message, found.replace(/^\w+ ?/, ''))
  if ((await ask('rev-parse', '--is-shallow-repository')) === 'true')
    return unverified('This clone is shallow, and may lack the commit.')
  return contradicted(found === undefined ? 'git knows no such commit.' : 'The commit is not on this branch.')
}

export const commitClaims = async ({ commit }: CompletionReport, change: Change): Promise<CheckedClaim[]> =>
  commit ? [{ claim: `Commit ${commit.hash}`, ...(await commitVerdict(commit, change)) }] : []
