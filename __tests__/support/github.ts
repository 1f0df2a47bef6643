// A GitHub on the loopback interface. It holds every request to GitHub's published description, and to its limits.
import { spawnSync } from 'node:child_process'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished } from 'vitest'
import { connect } from '../../src/github/api.js'
import { readRequest, runGraphql } from './github-schemas.js'
import { runGit } from './repo.js'

export const REPOSITORY = 'Codertocat/Hello-World'
export const TOKEN = ['loopback', 'token', process.pid].join('-')
export const BOT = { login: 'github-actions[bot]', type: 'Bot' }
const ACCESS = { boss: 'admin', reviewer: 'write', Codertocat: 'write' }

/** `status` is answered in place of the real reply, with `after` once the request has taken effect. */
export type Trouble = { status: number; headers?: Record<string, string>; after?: true } | 'hang' | undefined

const emptyState = () => ({
  checkRuns: [],
  comments: [],
  reviews: [],
  reviewComments: [],
  workflowRuns: [],
  /** As `id route`. */
  reruns: [] as string[],
  advisories: [],
  /** By number, where a merge queue has several. Each may have its own `comments`, `reviews` and `files`. */
  pulls: {},
  /** Resolving a thread takes `contents: write`. */
  mayResolve: false,
  /** As `METHOD /path/*`. */
  requests: [] as string[],
  violations: [] as string[],
  pull: undefined,
  /** The git repository that it serves. */
  dir: '',
  viewer: BOT,
  trouble: (_route: string): Trouble => undefined,
})
type State = ReturnType<typeof emptyState>

let lastId = 0
const record = (fields, user?) => {
  const now = new Date().toISOString()
  return { id: ++lastId, node_id: `N${lastId}`, user, created_at: now, updated_at: now, ...fields }
}

function linesOfDiff({ dir, pull }: State, path: string) {
  const whole = runGit(dir, 'diff', '--find-renames', `${pull.base.ref}...${pull.head.sha}`)
  const file = whole.split(/^diff --git /m).find((part) => part.includes(`\n+++ b/${path}`)) ?? ''
  return [...file.matchAll(/^@@ .+? \+(\d+),?(\d*) @@/gm)].map((hunk) => [+hunk[1], +hunk[1] + +(hunk[2] || 1) - 1])
}

/** The rules that the OpenAPI description states only in prose. */
function pastLimits(state: State, { body, output, comments = [], event }) {
  const annotations = output?.annotations ?? []
  return [
    [body, output?.summary].some((text) => Buffer.byteLength(text ?? '') > 65_535) && 'text too long',
    annotations.some(({ title }) => title.length > 255) && 'title too long',
    annotations.some((one) => one.start_column && one.start_line !== one.end_line) && 'columns over several lines',
    comments.length > 0 && !event && 'the review would stay pending',
    ...comments.map(
      ({ path, line, start_line = line }) =>
        !linesOfDiff(state, path).some(([first, last]) => first <= start_line && line <= last) &&
        `${path}:${line} is outside the diff`,
    ),
  ].filter(Boolean)
}

function answerGraphql(state: State, body) {
  if (body.query === '{ viewer { login } }') return { data: { viewer: { login: state.viewer.login } } }
  const byNode = (id) => [...state.reviewComments, ...state.reviews].find(({ node_id }) => id.endsWith(node_id))
  const actor = (login) => (login ? { __typename: 'User', login } : null)
  const resolving =
    (resolved: boolean) =>
    ({ input }) => {
      if (!state.mayResolve) throw new Error('Resource not accessible by integration')
      return Object.assign(byNode(input.threadId), { resolved })
    }
  const threads = state.reviewComments
    .filter((comment) => !comment.in_reply_to_id)
    .map(({ node_id }) => ({ id: `T${node_id}`, comments: { nodes: [{ id: node_id }] } }))
  const reply = runGraphql(body, {
    node: ({ id }) => ({
      __typename: 'PullRequestReviewComment',
      lastEditedAt: byNode(id).editor ? byNode(id).created_at : null,
      editor: actor(byNode(id).editor),
    }),
    repository: { pullRequest: { reviewThreads: { nodes: threads } } },
    updatePullRequestReviewComment: ({ input }) =>
      Object.assign(byNode(input.pullRequestReviewCommentId), { body: input.body }),
    resolveReviewThread: resolving(true),
    unresolveReviewThread: resolving(false),
  })
  // Only a request that does not fit the schema has no data at all.
  if (!('data' in reply)) state.violations.push(...reply.errors.map(({ message }) => message))
  return reply
}

function answer(state: State, route: string, [key]: string[], body, query: URLSearchParams) {
  const ofPull = state.pulls[key] ?? state
  const withId = (list) => list.find(({ id }) => id === Number(key))
  const added = (list, fields) => list[list.push(record(fields, state.viewer)) - 1]
  switch (route) {
    case 'POST /check-runs':
      return added(state.checkRuns, { ...body, annotations: [] })
    case 'PATCH /check-runs/*':
      withId(state.checkRuns).annotations.push(...(body.output?.annotations ?? []))
      return Object.assign(withId(state.checkRuns), body)
    case 'GET /check-runs/*/annotations':
      return withId(state.checkRuns).annotations
    case 'GET /commits/*/check-runs':
      return { check_runs: state.checkRuns.filter(({ head_sha }) => head_sha === key) }
    // GitHub does not list a fork's pull request here.
    case 'GET /commits/*/pulls':
      return []
    case 'GET /pulls':
      return [state.pull].filter(Boolean)
    case 'GET /pulls/*':
      return ofPull.pull
    case 'GET /pulls/*/files':
      return ofPull.files?.map((filename) => ({ filename }))
    case 'GET /pulls/*/reviews':
      return ofPull.reviews ?? []
    case 'GET /issues/*/comments':
      return ofPull.comments ?? []
    case 'POST /issues/*/comments':
      return added(state.comments, body)
    case 'PATCH /issues/comments/*':
      return withId(state.comments) && Object.assign(withId(state.comments), body)
    case 'DELETE /issues/comments/*':
      return state.comments.splice(state.comments.indexOf(withId(state.comments)), 1)[0]
    case 'GET /pulls/*/comments':
      return state.reviewComments
    case 'PATCH /pulls/comments/*':
      return Object.assign(withId(state.reviewComments), body)
    case 'POST /pulls/*/reviews':
      for (const comment of body.comments) added(state.reviewComments, comment)
      return added(state.reviews, body)
    case 'GET /collaborators/*/permission':
      return { permission: ACCESS[key] ?? 'read' }
    case 'POST /graphql':
      return answerGraphql(state, body)
    case 'GET /git/matching-refs/*':
      return runGit(state.dir, 'for-each-ref', '--format=%(refname) %(objectname)', `refs/${decodeURIComponent(key)}`)
        .split('\n')
        .filter(Boolean)
        .map((line) => ({ ref: line.split(' ')[0], object: { sha: line.split(' ')[1] } }))
    case 'GET /actions/runs':
      return { workflow_runs: state.workflowRuns.filter(({ head_sha }) => head_sha === query.get('head_sha')) }
    case 'GET /actions/runs/*':
      return withId(state.workflowRuns)
    case 'POST /actions/runs/*/rerun':
    case 'POST /actions/runs/*/rerun-failed-jobs':
      return { count: state.reruns.push(`${key} ${route.split('/').at(-1)}`) }
    case 'GET /advisories':
      return state.advisories.filter(
        ({ type, vulnerabilities: [{ package: affected }] }) =>
          type === query.get('type') &&
          query
            .get('affects')
            .split(',')
            .some((one) => one.startsWith(`${affected.name}@`)),
      )
  }
}

/** Git over HTTP, as for a private repository. */
function serveGit({ dir }: State, request: IncomingMessage, url: URL, input: Buffer, response: ServerResponse) {
  const offered = request.headersDistinct.authorization?.map((header) => atob(header.split(' ')[1]))
  if (String(offered) !== `x-access-token:${TOKEN}`)
    return response.writeHead(401, { 'www-authenticate': 'Basic' }).end()
  const listing = url.pathname.endsWith('/info/refs')
  const { stdout } = spawnSync(
    'git',
    ['upload-pack', '--stateless-rpc', ...(listing ? ['--advertise-refs'] : []), dir],
    {
      input: request.headers['content-encoding'] === 'gzip' ? gunzipSync(input) : input,
      env: { ...process.env, GIT_PROTOCOL: 'version=2' },
    },
  )
  return response
    .writeHead(200, { 'content-type': `application/x-git-upload-pack-${listing ? 'advertisement' : 'result'}` })
    .end(stdout)
}

function serveApi(state: State, request: IncomingMessage, url: URL, input: Buffer, response: ServerResponse) {
  const body = input.length > 0 ? JSON.parse(input.toString()) : undefined
  const { route, values, faults } =
    url.pathname === '/api/graphql'
      ? { route: 'POST /graphql', values: [], faults: [] }
      : readRequest(request.method, url, url.pathname.replace(/^\/api\/v3/, ''), body)
  const send = (status: number, data: unknown, headers = {}) =>
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(data))
  state.requests.push(route)
  faults.push(...pastLimits(state, body ?? {}))
  if (request.headers.authorization !== `token ${TOKEN}`) faults.push('no token')
  state.violations.push(...faults.map((fault) => `${route}: ${fault}`))
  if (faults.length > 0) return send(422, { message: 'Validation Failed' })

  const trouble = state.trouble(route)
  if (trouble === 'hang') return
  const data = trouble && !trouble.after ? undefined : answer(state, route, values, body, url.searchParams)
  if (trouble) return send(trouble.status, { message: 'Trouble' }, trouble.headers)
  if (!Array.isArray(data)) return data ? send(200, data) : send(404, { message: 'Not Found' })
  const position = route === 'GET /advisories' ? 'after' : 'page'
  const [size, page] = [Number(url.searchParams.get('per_page') ?? 30), Number(url.searchParams.get(position) ?? 1)]
  url.searchParams.set(position, String(page + 1))
  return send(
    200,
    data.slice(size * (page - 1), size * page),
    data.length > size * page ? { link: `<${url}>; rel="next"` } : {},
  )
}

/** With GitHub Enterprise's addresses, so that a hard-coded one would fail. */
async function startGitHub() {
  const state = emptyState()
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`)
    const serve = url.pathname.startsWith('/api/') ? serveApi : serveGit
    serve(state, request, url, Buffer.concat(await request.toArray()), response)
  })
  await new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(undefined)))
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  const addresses = { url, apiUrl: `${url}/api/v3`, graphqlUrl: `${url}/api/graphql` }
  return Object.assign(state, addresses, {
    close() {
      server.close().closeAllConnections()
    },
    api: (ms = 60_000) => connect({ ...addresses, repository: REPOSITORY, token: TOKEN })(ms),
    say: (login: string, body: string, more = {}) =>
      state.comments.push(record({ body, ...more }, { login, type: 'User' })),
    reply: (login: string, thread, body: string, more = {}) =>
      state.reviewComments.push(record({ body, in_reply_to_id: thread.id, ...more }, { login, type: 'User' })),
    /** As in the REST API, a review has no time of update. */
    review: (login: string, fields) =>
      state.reviews.push({
        ...record({ body: '', state: 'COMMENTED' }, { login, type: 'User' }),
        updated_at: undefined,
        ...fields,
      }),
    /** Fails the first request of a route, once. */
    failOnce(route: string, trouble: Trouble) {
      state.trouble = (asked) =>
        asked === route && state.requests.filter((one) => one === route).length === 1 ? trouble : undefined
    },
    refuseWrites() {
      state.trouble = (route) => (/^GET|graphql/.test(route) ? undefined : { status: 403 })
    },
  })
}
export type GitHub = Awaited<ReturnType<typeof startGitHub>>

/** For one test, which fails if any request was invalid. */
export async function loopbackGitHub() {
  const github = await startGitHub()
  onTestFinished(() => {
    github.close()
    expect(github.violations).toEqual([])
  })
  return github
}
