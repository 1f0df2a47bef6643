import * as z from 'zod'
import type { Annotation } from './annotations.js'
import { type Api, statusOf } from './api.js'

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
}

const Created = z.object({ id: z.number(), external_id: z.string().nullish() })

/** Returns its id. */
export async function openCheckRun(api: Api, { name, head, key, url }: CheckRun): Promise<number> {
  const landed = async (): Promise<z.infer<typeof Created> | undefined> => {
    const { check_runs } = await api.call(
      'GET /repos/{owner}/{repo}/commits/{ref}/check-runs',
      { ref: head, check_name: name, filter: 'all', per_page: 100 },
      z.object({ check_runs: z.array(Created) }),
    )
    return check_runs.find((run) => run.external_id === key)
  }
  const params = { name, head_sha: head, external_id: key, details_url: url, status: 'in_progress' }
  return (await api.add(`POST ${RUN}`, params, Created, landed)).id
}

/** Closes it with one request that is safe to repeat, so that no trouble with annotations can leave it open. */
export async function closeCheckRun(
  api: Api,
  id: number,
  { conclusion, title, summary }: CheckRunResult,
): Promise<void> {
  const close = (output?: object): Promise<unknown> =>
    api.call(`PATCH ${RUN}/{check_run_id}`, { check_run_id: id, status: 'completed', conclusion, output }, z.unknown())
  await close({ title, summary }).catch((error: unknown) => {
    // If GitHub refuses the text, close it without any, so that it does not stay open.
    if (statusOf(error) !== 422) throw error
    return close()
  })
}

/** Adds the annotations in batches, and tells `sent` how many are there after each. */
export async function annotate(
  api: Api,
  id: number,
  { title, summary }: CheckRunResult,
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
    const params = { check_run_id: id, output: { title, summary, annotations: batch } }
    await api.add(`PATCH ${RUN}/{check_run_id}`, params, z.unknown(), landed)
    sent(start + batch.length)
  }
}
