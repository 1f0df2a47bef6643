// What the workflow's event is about.
import { readFileSync } from 'node:fs'
import * as z from 'zod'
import { type Api, explain } from '../github/api.js'
import { entriesAhead, queueEntryOf } from '../github/merge-queue.js'
import { getPull, Pull, pullOfCommit, Repository, Sha } from '../github/pull.js'
import { decodeText } from '../system/text.js'
import { InputError, messageOf } from '../types/input-error.js'

const Payload = z.object({
  repository: z.object({ default_branch: z.string().optional() }).nullish(),
  pull_request: Pull.optional(),
  merge_group: z
    .object({ head_sha: Sha, head_ref: z.string().optional(), base_sha: Sha, base_ref: z.string().optional() })
    .optional(),
  issue: z.object({ number: z.int(), pull_request: z.unknown().optional() }).optional(),
  workflow_run: z
    .object({
      event: z.string().optional(),
      head_sha: Sha,
      head_branch: z.string().nullish(),
      head_repository: Repository,
    })
    .optional(),
  before: z.string().optional(),
  forced: z.boolean().optional(),
  commits: z.array(z.unknown()).optional(),
})
type Payload = z.infer<typeof Payload>

type Subject =
  /** `before` is the head before a push to it. */
  | { kind: 'pull'; pull: Pull; before?: string }
  /** `parent` is the entry ahead, or the branch's commit for the first. `ahead` are those entries' pull requests. */
  | { kind: 'queue'; target?: string; parent: string; number?: number; pull?: Pull; ahead: number[] }
  /** `before` is absent for a first push and a force push. */
  | { kind: 'push'; before?: string; commits: number }
  /** `workflow_run`: the commit of another workflow's run. `proposed`: of a pull request that was not found. */
  | { kind: 'run'; proposed: boolean }
  /** The checked-out commit, as for `workflow_dispatch` and `schedule`. */
  | { kind: 'checkout' }

export type Event = Subject & {
  name: string
  /** GITHUB_SHA. */
  sha: string
  /** The commit that the verdict is about. */
  head: string
  /** The branch that was pushed, or that the workflow runs on. */
  branch?: string
  defaultBranch?: string
  /** The code comes from another repository. */
  fork: boolean
}

/** Events for which GitHub itself gives a fork no secrets and a read-only token. */
const UNPRIVILEGED = /^pull_request(_review(_comment|_thread)?)?$/

/** Why the change's commands may not run in this job, if so. */
export const whyCommandsMayNotRun = ({ name, fork }: Event): string | undefined =>
  fork && !UNPRIVILEGED.test(name)
    ? `A fork's code is never run under ${name}, which holds the repository's secrets. Run it under pull_request, and set checks to code_review and security_review here.`
    : undefined

export const pullOf = (event: Event): Pull | undefined => ('pull' in event ? event.pull : undefined)

export const pullNumberOf = (event: Event): number | undefined =>
  event.kind === 'pull' ? event.pull.number : event.kind === 'queue' ? event.number : undefined

export function readPayload<T>(path: string | undefined, schema: z.ZodType<T>): T {
  try {
    return schema.parse(path ? JSON.parse(decodeText(readFileSync(path)) || '{}') : {})
  } catch (error) {
    const why = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)
    throw new InputError(`The event in GITHUB_EVENT_PATH cannot be read: ${why}`)
  }
}

async function pullOfIssue(name: string, number: number, api: Api | undefined): Promise<Pull> {
  if (!api) throw new InputError(`github_token: is needed to find the pull request of a ${name} event.`)
  return getPull(api, number).catch((error: unknown) => {
    throw new InputError(
      `The pull request of this ${name} event is not known: ${explain(error, 'pull-requests: read')}.`,
    )
  })
}

async function subjectOf(name: string, payload: Payload, api: Api | undefined): Promise<Subject> {
  const { pull_request, merge_group, issue, workflow_run: run, before = '', forced, commits } = payload
  if (pull_request) return { kind: 'pull', pull: pull_request, before: Sha.safeParse(before).data }
  if (merge_group) {
    const { head_ref = '', base_ref, base_sha: parent } = merge_group
    const [number, target] = [queueEntryOf(head_ref)?.number, base_ref?.replace(/^refs\/heads\//, '')]
    const [pull, ahead] = await Promise.all([
      api && number ? getPull(api, number).catch(() => undefined) : undefined,
      api && target ? entriesAhead(api, target, parent).catch(() => []) : [],
    ])
    return { kind: 'queue', target, parent, number, pull, ahead }
  }
  if (issue?.pull_request) return { kind: 'pull', pull: await pullOfIssue(name, issue.number, api) }
  if (run) {
    const branch = `${run.head_repository?.full_name.split('/')[0]}:${run.head_branch}`
    const proposed = run.event?.startsWith('pull_request') ?? false
    const pull = proposed && api && (await pullOfCommit(api, run.head_sha, branch).catch(() => undefined))
    return pull ? { kind: 'pull', pull } : { kind: 'run', proposed }
  }
  if (/^(pull_request|merge_group|workflow_run)/.test(name))
    throw new InputError(`The ${name} event in GITHUB_EVENT_PATH does not say what to check.`)
  if (name !== 'push') return { kind: 'checkout' }
  const follows = !forced && /[^0]/.test(before) && Sha.safeParse(before).success
  return { kind: 'push', before: follows ? before : undefined, commits: commits?.length ?? 0 }
}

export async function readEvent(env: NodeJS.ProcessEnv, api: Api | undefined): Promise<Event> {
  const name = env.GITHUB_EVENT_NAME ?? ''
  const sha = env.GITHUB_SHA ?? ''
  const payload = readPayload(env.GITHUB_EVENT_PATH, Payload)
  const subject = await subjectOf(name, payload, api)
  const pull = subject.kind === 'pull' ? subject.pull : undefined
  const run = payload.workflow_run
  const branch = run ? (run.head_branch ?? undefined) : /^refs\/heads\/(.+)$/.exec(env.GITHUB_REF ?? '')?.[1]
  const home = (pull?.base.repo?.full_name ?? env.GITHUB_REPOSITORY)?.toLowerCase()
  const source = pull ? pull.head.repo : run?.head_repository
  return {
    ...subject,
    name,
    head: pull?.head.sha ?? payload.merge_group?.head_sha ?? run?.head_sha ?? sha,
    sha,
    branch,
    // A schedule always runs on the default branch.
    defaultBranch: payload.repository?.default_branch ?? (name === 'schedule' ? branch : undefined),
    fork: Boolean(pull ?? run) && (!source || source.full_name.toLowerCase() !== home),
  }
}
