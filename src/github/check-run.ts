import * as z from 'zod'
import { clippedLine } from '../render/clip.js'
import type { StoredReviews } from '../types/stored-reviews.js'
import type { Annotation } from './annotations.js'
import { type Api, statusOf } from './api.js'
import { readState, writeState } from './state/encoding.js'

const BATCH = 50
const RUN = '/repos/{owner}/{repo}/check-runs'

export interface CheckRun {
  name: string
  head: string
  /** Tells this step's check run from any other of its name. */
  key: string
  url: string
}

export interface CheckRunResult {
  conclusion: 'success' | 'failure' | 'cancelled'
  title: string
  summary: string
  /** From `checkRunState`. */
  text?: string
}

/** The gate's plain name is the job's in most workflows, and a required check is found by name, so this one differs. */
export const checkRunName = (gate: string): string => `${clippedLine(gate, 200)} report`

const Created = z.object({
  id: z.number(),
  external_id: z.string().nullish(),
  details_url: z.string().nullish(),
  output: z.object({ text: z.string().nullish() }).nullish(),
})

/** Newest first. */
export async function listCheckRuns(api: Api, name: string, commit: string): Promise<z.infer<typeof Created>[]> {
  const { check_runs } = await api.call(
    'GET /repos/{owner}/{repo}/commits/{ref}/check-runs',
    { ref: commit, check_name: name, filter: 'all', per_page: 100 },
    z.object({ check_runs: z.array(Created.extend({ name: z.string() })) }),
  )
  return check_runs.filter((run) => run.name === name).sort((a, b) => b.id - a.id)
}

/** A second copy of Claude's security results. People can edit or delete the comment, but not a check run. */
export const checkRunState = (head: string, reviews: StoredReviews): string =>
  writeState({ run: 0, started: 0, latest: { head, findings: [] }, memory: { reviews } })

/** The latest copy on the first of these commits that has one. None where the token may not read checks. */
export async function storedInCheckRuns(api: Api, gate: string, commits: readonly string[]): Promise<StoredReviews> {
  for (const commit of commits) {
    const runs = await listCheckRuns(api, checkRunName(gate), commit).catch(() => [])
    const state = runs.map(({ output }) => readState(`\n${output?.text ?? ''}`)).find(Boolean)
    if (state) return state.memory.reviews ?? []
  }
  return []
}

/** Returns its id. */
export async function openCheckRun(api: Api, { name, head, key, url }: CheckRun): Promise<number> {
  const landed = async (): Promise<z.infer<typeof Created> | undefined> => {
    return (await listCheckRuns(api, name, head)).find((run) => run.external_id === key)
  }
  const params = { name, head_sha: head, external_id: key, details_url: url, status: 'in_progress' }
  return (await api.add(`POST ${RUN}`, params, Created, landed)).id
}

/** Closes it with one request that is safe to repeat, so that no trouble with annotations can leave it open. */
export async function closeCheckRun(api: Api, id: number, { conclusion, ...shown }: CheckRunResult): Promise<void> {
  const close = (output?: object): Promise<unknown> =>
    api.call(`PATCH ${RUN}/{check_run_id}`, { check_run_id: id, status: 'completed', conclusion, output }, z.unknown())
  await close(shown).catch((error: unknown) => {
    // If GitHub refuses the text, close it without any, so that it does not stay open.
    if (statusOf(error) !== 422) throw error
    return close()
  })
}

/** Adds the annotations in batches, and tells `sent` how many are there after each. */
export async function annotate(
  api: Api,
  id: number,
  { title, summary, text }: CheckRunResult,
  annotations: readonly Annotation[],
  sent: (count: number) => void,
): Promise<void> {
  for (let start = 0; start < annotations.length; start += BATCH) {
    const batch = annotations.slice(start, start + BATCH)
    // Updates append, so a batch is sent again only when its page is still empty.
    const landed = async (): Promise<unknown> => {
      const page = { check_run_id: id, per_page: BATCH, page: start / BATCH + 1 }
      return (await api.call(`GET ${RUN}/{check_run_id}/annotations`, page, z.array(z.unknown())))[0]
    }
    const params = { check_run_id: id, output: { title, summary, text, annotations: batch } }
    await api.add(`PATCH ${RUN}/{check_run_id}`, params, z.unknown(), landed)
    sent(start + batch.length)
  }
}
