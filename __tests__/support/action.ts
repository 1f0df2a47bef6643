// Events and checkouts as GitHub makes them, and the built Action run on them.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Options, runBundle } from './cli.js'
import { type GitHub, REPOSITORY, TOKEN } from './github.js'
import { realPayloads } from './github-schemas.js'
import { type Repo, runGit, tempFolder } from './repo.js'

export interface Occasion {
  name: string
  sha: string
  ref: string
  // biome-ignore lint/suspicious/noExplicitAny: a webhook payload
  payload: any
  /** What the job checks out, when not `sha`. */
  checkout?: string
}

/** A real payload of the event, about our repository. */
export function payloadOf(event: string, fields = {}) {
  const [payload] = realPayloads(event)
  return { ...payload, repository: { ...payload.repository, full_name: REPOSITORY, default_branch: 'main' }, ...fields }
}

/** `topic` into `base`, with the merge commit that GitHub makes. */
export function pullEvent(repo: Repo, { base = 'main', fork = false, body = '' } = {}): Occasion {
  const tree = repo.git('merge-tree', '--write-tree', base, 'topic')
  const sha = repo.git('commit-tree', tree, '-p', base, '-p', 'topic', '-m', 'Merge')
  const payload = payloadOf('pull_request')
  const pull = payload.pull_request
  repo.git('update-ref', `refs/pull/${pull.number}/merge`, sha)
  Object.assign(pull, { body, commits: Number(repo.git('rev-list', '--count', `${base}..topic`)) })
  Object.assign(pull.head, { ref: 'topic', sha: repo.git('rev-parse', 'topic') })
  Object.assign(pull.base, { ref: base, sha: repo.git('merge-base', base, 'topic') })
  if (fork) pull.head.repo.full_name = 'visitor/Hello-World'
  return { name: 'pull_request', sha, ref: `refs/pull/${pull.number}/merge`, payload }
}

export function queueEvent(repo: Repo): Occasion {
  const { sha, payload } = pullEvent(repo)
  const base_sha = repo.git('rev-parse', 'main')
  const ref = `refs/heads/gh-readonly-queue/main/pr-${payload.pull_request.number}-${base_sha}`
  const queued = payloadOf('merge_group')
  Object.assign(queued.merge_group, { head_sha: sha, head_ref: ref, base_sha, base_ref: 'refs/heads/main' })
  return { name: 'merge_group', sha, ref, payload: queued }
}

/** Commits on another branch, and returns to `topic`. */
export function commitOn(repo: Repo, branch: string, files = {}) {
  repo.git('switch', '--quiet', branch)
  const sha = repo.commit(files)
  repo.git('switch', '--quiet', 'topic')
  return sha
}

/** As actions/checkout leaves it with `persist-credentials: false`. Depth 0 is the whole history. */
export function checkOut(repo: Repo, github: GitHub, sha: string, depth = 1) {
  const dir = tempFolder()
  runGit(dir, 'init', '--quiet')
  runGit(dir, 'fetch', '--quiet', ...(depth ? [`--depth=${depth}`] : []), `file://${repo.dir}`, sha)
  runGit(dir, 'switch', '--quiet', '--detach', sha)
  runGit(dir, 'remote', 'add', 'origin', `${github.url}/${REPOSITORY}`)
  return dir
}

/** The runner's variables for a step. */
export function jobEnvironment(repo: Repo, github: GitHub, occasion: Occasion, workspace: string) {
  const temp = tempFolder({ event: JSON.stringify(occasion.payload), output: '', summary: '' })
  github.dir = repo.dir
  github.pull = occasion.payload.pull_request ?? github.pull
  return {
    GITHUB_EVENT_NAME: occasion.name,
    GITHUB_EVENT_PATH: join(temp, 'event'),
    GITHUB_SHA: occasion.sha,
    GITHUB_REF: occasion.ref,
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_RUN_ID: '1',
    GITHUB_SERVER_URL: github.url,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    RUNNER_TEMP: temp,
  }
}

/** The lines of a log that the runner would act on. */
const obeyed = (log: string) =>
  log
    .replace(/^::stop-commands::(.+)\n[\s\S]*?^::\1::$/gm, '')
    .split('\n')
    .filter((line) => /^\s*::|##\[/.test(line))

interface Step extends Options {
  occasion?: Occasion
  inputs?: Record<string, unknown>
  workspace?: string
}

export async function runAction(
  repo: Repo,
  github: GitHub,
  { occasion = pullEvent(repo), inputs, ...step }: Step = {},
) {
  const workspace = step.workspace ?? checkOut(repo, github, occasion.checkout ?? occasion.sha)
  const job = jobEnvironment(repo, github, occasion, workspace)
  const given = Object.entries({ github_token: TOKEN, retry_delay_seconds: 0, ...inputs })
  const variables = Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]))
  const run = await runBundle('action.js', workspace, [], { ...step, env: { ...job, ...variables, ...step.env } })
  const set = readFileSync(job.GITHUB_OUTPUT, 'utf8').matchAll(
    /^(?<name>\w+)<<(?<end>.+)\n(?<value>[\s\S]*?)\n\k<end>$/gm,
  )
  const outputs = Object.fromEntries([...set].map(({ groups }) => [groups.name, groups.value]))
  if (inputs?.rerun) return { ...run, outputs }
  if (!outputs.report_path) throw new Error(`no report (exit ${run.code}):\n${run.stdout}\n${run.stderr}`)
  return {
    ...run,
    workspace,
    outputs,
    report: JSON.parse(readFileSync(outputs.report_path, 'utf8')),
    summary: readFileSync(job.GITHUB_STEP_SUMMARY, 'utf8'),
    commands: obeyed(run.stdout + run.stderr),
  }
}
