import * as z from 'zod'
import type { Api } from './api.js'

export const Sha = z.string().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/)

/** Null when the fork has been deleted. */
export const Repository = z.object({ full_name: z.string() }).nullish()

const Side = z.object({ sha: Sha, ref: z.string(), repo: Repository })

export const Pull = z.object({
  number: z.int(),
  title: z.string().nullish(),
  body: z.string().nullish(),
  user: z.object({ login: z.string() }).nullish(),
  commits: z.int().optional(),
  head: Side,
  base: Side,
})
export type Pull = z.infer<typeof Pull>

export const getPull = (api: Api, number: number): Promise<Pull> =>
  api.call('GET /repos/{owner}/{repo}/pulls/{pull_number}', { pull_number: number }, Pull)

/** The pull request whose head is this commit. `branch` is `owner:name`; a fork's is found only by that. */
export async function pullOfCommit(api: Api, sha: string, branch: string): Promise<Pull | undefined> {
  const among = (pulls: Pull[]): Pull | undefined => pulls.find((pull) => pull.head.sha === sha)
  return (
    among(await api.list('GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls', { commit_sha: sha }, Pull)) ??
    among(await api.list('GET /repos/{owner}/{repo}/pulls', { head: branch, state: 'open' }, Pull))
  )
}
