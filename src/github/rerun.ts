// Finds the workflow run that last judged a pull request's head, and starts it again.
import { setTimeout as sleep } from 'node:timers/promises'
import * as z from 'zod'
import type { Api } from './api.js'
import { checkRunName, listCheckRuns } from './check-run.js'

const RUNS = '/repos/{owner}/{repo}/actions/runs'
const POLL_MS = 10_000

const WorkflowRun = z.object({
  id: z.number(),
  name: z.string().nullish(),
  path: z.string().optional(),
  event: z.string(),
  head_sha: z.string(),
  status: z.string().nullish(),
  conclusion: z.string().nullish(),
})
type WorkflowRun = z.infer<typeof WorkflowRun>

/** `workflow` is the path of the workflow that asks. It is taken for the gate's where no check run says, as for a fork. */
export async function findGateRun(
  api: Api,
  gate: { name: string; workflow?: string },
  head: string,
): Promise<WorkflowRun | undefined> {
  const [{ workflow_runs }, checkRuns] = await Promise.all([
    api.call(`GET ${RUNS}`, { head_sha: head, per_page: 100 }, z.object({ workflow_runs: z.array(WorkflowRun) })),
    listCheckRuns(api, checkRunName(gate.name), head).catch(() => []),
  ])
  const runs = workflow_runs
    .filter(({ event, head_sha }) => head_sha === head && /^pull_request(_target)?$/.test(event))
    .sort((a, b) => b.id - a.id)
  const known =
    runs.find(({ id }) => checkRuns.some(({ details_url }) => details_url?.endsWith(`/runs/${id}`))) ??
    runs.find(({ path }) => path === gate.workflow) ??
    runs.find(({ name }) => name === gate.name)
  return known && runs.find(({ path }) => path === known.path)
}

/** GitHub starts no run again before it has ended. Undefined when it has not by the deadline. */
export async function whenEnded(
  api: () => Api,
  run: WorkflowRun,
  deadline: number,
  signal: AbortSignal,
): Promise<WorkflowRun | undefined> {
  let latest = run
  while (latest.status !== 'completed') {
    if (Date.now() >= deadline) return undefined
    await sleep(Math.min(POLL_MS, deadline - Date.now()), undefined, { signal })
    latest = await api().call(`GET ${RUNS}/{run_id}`, { run_id: run.id }, WorkflowRun)
  }
  return latest
}

/** Jobs that passed are kept, unless all did. */
export async function startAgain(api: Api, { id, conclusion }: WorkflowRun): Promise<void> {
  const started = async (): Promise<true | undefined> =>
    (await api.call(`GET ${RUNS}/{run_id}`, { run_id: id }, WorkflowRun)).status !== 'completed' || undefined
  const route = `POST ${RUNS}/{run_id}/${conclusion === 'success' ? 'rerun' : 'rerun-failed-jobs'}`
  await api.add(route, { run_id: id }, z.unknown(), started)
}
