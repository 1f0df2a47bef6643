// Git's traffic with the workflow's repository. It adds objects, and no ref, setting or credential.
import { isAbsolute } from 'node:path'
import { addGitVariables, git, tryGit } from '../../system/git.js'
import { once } from '../../system/once.js'
import { messageOf } from '../../types/input-error.js'
import type { Job } from '../job.js'

export interface Remote {
  /** `depth` is left out in a full clone, which it would make shallow. Throws git's message. */
  fetch(commits: readonly string[], depth?: number): Promise<void>
  /** The commit of the first of these full ref names that exists. Throws git's message. */
  tip(...refs: string[]): Promise<string | undefined>
  /** A partial clone fetches a file when it is first read. This gives vetgate's own git commands the token for that. */
  allowLazyFetches(): Promise<void>
}

/** Variables that give one git command a setting, after those that the job gives it in this way. */
export function gitSetting(key: string, value: string): Record<string, string> {
  const count = Number(process.env.GIT_CONFIG_COUNT) || 0
  return { GIT_CONFIG_COUNT: String(count + 1), [`GIT_CONFIG_KEY_${count}`]: key, [`GIT_CONFIG_VALUE_${count}`]: value }
}

const GIVE_UP_WHEN_STALLED = { GIT_HTTP_LOW_SPEED_LIMIT: '1', GIT_HTTP_LOW_SPEED_TIME: '120' }

/** A checkout of the fork has the fork as its origin, and the fork must not supply the base branch. */
function isOwnRepository(url: string, { repository }: Job): boolean {
  const bare = url.toLowerCase().replace(/(\.git)?\/*$/, '')
  const isMirror = url.startsWith('file:') || isAbsolute(url)
  return isMirror || ['/', ':'].some((separator) => bare.endsWith(separator + repository.toLowerCase()))
}

export function openRemote(root: string, job: Job, token: string | undefined): Remote {
  // By address, not by name, so that no remote-tracking ref moves. The second serves when origin needs an SSH key.
  const addresses = once(async () => {
    const origin = await tryGit(root, ['config', '--get', 'remote.origin.url'])
    return origin && isOwnRepository(origin, job) ? [origin, job.repositoryUrl] : [job.repositoryUrl, job.repositoryUrl]
  })
  const credentials = once(async () => {
    // GitHub refuses a request with two such headers, so one that the checkout left is used as it is.
    const kept = await tryGit(root, ['config', '--get-urlmatch', 'http.extraheader', job.repositoryUrl])
    if (!token || /^authorization:/i.test(kept ?? '')) return {}
    const basic = Buffer.from(`x-access-token:${token}`).toString('base64')
    return gitSetting(`http.${job.serverUrl}/.extraheader`, `Authorization: Basic ${basic}`)
  })

  async function runRemoteCommand(args: (address: string) => string[]): Promise<string> {
    const env = { ...GIVE_UP_WHEN_STALLED, ...(await credentials()) }
    const complaints = []
    for (const address of await addresses()) {
      try {
        return await git(root, args(address), { env })
      } catch (error) {
        complaints.push(
          messageOf(error)
            .replace(/^git \S+: /, '')
            .split('\n')[0],
        )
      }
    }
    throw new Error([...new Set(complaints)].join('; '))
  }

  return {
    async allowLazyFetches() {
      const isPartial = await tryGit(root, [
        'config',
        '--get-regexp',
        '^(remote\\..*\\.promisor|extensions\\.partialclone)$',
      ])
      if (isPartial) addGitVariables(await credentials())
    },
    async fetch(commits, depth) {
      const quiet = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--no-auto-gc']
      await runRemoteCommand((address) => [
        'fetch',
        ...quiet,
        ...(depth ? [`--depth=${depth}`] : []),
        '--',
        address,
        ...commits,
      ])
    },
    async tip(...refs) {
      const names = refs.flatMap((ref) => [`${ref}^{}`, ref])
      const listing = await runRemoteCommand((address) => ['ls-remote', '--', address, ...names])
      const commits = new Map(listing.split(/\r?\n/).map((line) => [line.split('\t')[1], line.split('\t')[0]]))
      return names.map((name) => commits.get(name)).find(Boolean)
    },
  }
}
