// GitHub's API with a deadline. Octokit's own retry plugin would post a comment twice, so retries are made here.
import { setTimeout as sleep } from 'node:timers/promises'
import * as z from 'zod'
import { once } from '../system/once.js'
import { firstCharacters } from '../types/excerpt.js'
import { messageOf } from '../types/input-error.js'
import { timeSpans } from './time-spans.js'

export interface Server {
  apiUrl: string
  graphqlUrl: string
  /** `owner/name`. */
  repository: string
  /** Without one, only public data can be read. */
  token?: string
}

type Params = Record<string, unknown>

export interface Api {
  owner: string
  repo: string
  /** A request that is safe to repeat. In a route, `{owner}` and `{repo}` are filled in. */
  call<T>(route: string, params: Params, reply: z.ZodType<T>): Promise<T>
  /** A request that must not take effect twice. After an unclear failure, `landed` looks for its effect. */
  add<T>(route: string, params: Params, reply: z.ZodType<T>, landed: () => Promise<T | undefined>): Promise<T>
  list<T>(route: string, params: Params, item: z.ZodType<T>): Promise<T[]>
  /** For a listing that pages by cursor. */
  listByCursor(route: string, params: Params): Promise<unknown[]>
  /** A query or mutation that is safe to repeat. Undefined when GitHub answers with errors, as it does for a refusal. */
  graphql<T>(query: string, variables: Params, data: z.ZodType<T>): Promise<T | undefined>
  /** The login that the token writes as. */
  viewer(): Promise<string>
}

/** Gives an Api whose requests all end within `ms`, or at the signal; sooner once requests have failed slowly. */
export type Connection = (ms: number, signal?: AbortSignal) => Api

/** All the time that a run spends on requests that fail, so that an outage costs a job under 30 seconds. */
const MAX_FAILING_MS = 22_000
const LAST_TRY_MS = 2000
const ATTEMPT_MS = 8000
const BACKOFF_MS = [300, 1200]
const PAGE_SIZE = 100
const MAX_PAGES = 50

const HttpError = z.object({
  status: z.number(),
  response: z.object({ headers: z.record(z.string(), z.unknown()) }),
})

export const statusOf = (error: unknown): number | undefined => HttpError.safeParse(error).data?.status

/** How long GitHub asks us to wait, if it is limiting the rate. */
function retryAfterMs(error: unknown): number | undefined {
  const headers = HttpError.safeParse(error).data?.response.headers ?? {}
  const after = String(headers['retry-after'] ?? '')
  if (after) return (/^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now()) || 0
  if (headers['x-ratelimit-remaining'] === '0')
    return Number(headers['x-ratelimit-reset']) * 1000 - Date.now() || 60_000
  return statusOf(error) === 429 || /rate limit/i.test(messageOf(error)) ? 60_000 : undefined
}

/** Whether the token may not do this. GitHub hides what a token may not read behind 404. */
export const isRefusal = (error: unknown): boolean =>
  [403, 404].includes(statusOf(error) ?? 0) && retryAfterMs(error) === undefined

export function connect({ apiUrl, graphqlUrl, repository, token }: Server): Connection {
  const [owner = '', repo = ''] = repository.split('/')
  const client = once(
    async () => new (await import('@actions/github/lib/utils')).GitHub({ auth: token, baseUrl: apiUrl }),
  )
  let notBefore = 0
  let login: string | undefined
  const failing = timeSpans()

  return (ms, signal) => {
    const deadline = Date.now() + Math.min(ms, Math.max(LAST_TRY_MS, MAX_FAILING_MS - failing.total()))

    async function send(route: string, params: Params, delay: number): Promise<{ data: unknown; next?: string }> {
      const wait = Math.max(delay, notBefore - Date.now())
      if (Date.now() + wait >= deadline)
        throw new Error(notBefore > Date.now() ? 'its rate limit asks for a longer wait' : 'it did not answer in time')
      if (wait > 0) await sleep(wait, undefined, { signal })
      const { request } = await client()
      const timeout = AbortSignal.timeout(Math.max(1, Math.min(ATTEMPT_MS, deadline - Date.now())))
      const { data, headers } = await request(route, {
        ...(route.includes('{owner}') && { owner, repo }),
        ...params,
        request: { signal: signal ? AbortSignal.any([signal, timeout]) : timeout },
      }).finally(() => timeout.aborted) // Node 20 may collect a timer's signal that only `any` refers to.
      return { data, next: /<([^>]+)>; *rel="next"/.exec(headers.link ?? '')?.[1] }
    }

    async function retrying(route: string, params: Params, landed?: () => Promise<unknown>): ReturnType<typeof send> {
      for (let attempt = 0; ; attempt++) {
        try {
          return await send(route, params, attempt > 0 && !landed ? (BACKOFF_MS[attempt - 1] ?? 0) : 0)
        } catch (error) {
          const asked = retryAfterMs(error)
          if (asked !== undefined) notBefore = Math.max(notBefore, Date.now() + asked)
          const unclear = (statusOf(error) ?? 500) >= 500
          if (signal?.aborted || (asked === undefined && !unclear)) throw error
          if (unclear && landed) {
            await sleep(BACKOFF_MS[attempt] ?? 0, undefined, { signal })
            const data = await landed()
            if (data !== undefined) return { data }
          }
          if (attempt === BACKOFF_MS.length) throw error
        }
      }
    }

    const sendTimed: typeof retrying = (...request) => {
      const from = Date.now()
      return retrying(...request).catch((error: unknown) => {
        failing.add(from, Date.now())
        throw error
      })
    }

    const graphql: Api['graphql'] = async (query, variables, data) => {
      const reply = await sendTimed(`POST ${graphqlUrl}`, { query, variables })
      return z.object({ data, errors: z.never().optional() }).safeParse(reply.data).data?.data
    }

    return {
      owner,
      repo,
      graphql,
      call: async (route, params, reply) => reply.parse((await sendTimed(route, params)).data),
      add: async (route, params, reply, landed) => reply.parse((await sendTimed(route, params, landed)).data),
      async list(route, params, item) {
        const items = []
        for (let page = 1; page <= MAX_PAGES; page++) {
          const { data, next } = await sendTimed(route, { ...params, per_page: PAGE_SIZE, page })
          items.push(...z.array(item).parse(data))
          if (!next) return items
        }
        throw new Error(`it lists more than ${MAX_PAGES * PAGE_SIZE} entries`)
      },
      async listByCursor(route, params) {
        const items = []
        let after: string | undefined
        for (let page = 1; page <= MAX_PAGES; page++) {
          const { data, next } = await sendTimed(route, { ...params, per_page: PAGE_SIZE, after })
          items.push(...z.array(z.unknown()).parse(data))
          if (!next) return items
          // Only the cursor is taken from the link, so that the token goes to no other address.
          after = new URL(next, apiUrl).searchParams.get('after') ?? undefined
          if (!after) throw new Error('its link to the next page has no cursor')
        }
        throw new Error(`it lists more than ${MAX_PAGES * PAGE_SIZE} entries`)
      },
      async viewer() {
        // `GET /user` refuses a job's token and an app's. Where GraphQL does too, it is the job's.
        const Viewer = z.object({ viewer: z.object({ login: z.string() }) })
        login ??= (await graphql('{ viewer { login } }', {}, Viewer).catch(() => undefined))?.viewer.login
        return login ?? 'github-actions[bot]'
      },
    }
  }
}

/** Why a request failed, in words that name the permission when one is missing. */
export function explain(error: unknown, permission?: string): string {
  if (permission && isRefusal(error)) return `the token lacks the permission \`${permission}\``
  const status = statusOf(error)
  if (status === 401) return 'GitHub did not accept `github_token`'
  const words = error instanceof z.ZodError ? 'its reply was not understood' : firstCharacters(messageOf(error), 200)
  return `GitHub failed (${status ? `${status}: ` : ''}${words})`
}
