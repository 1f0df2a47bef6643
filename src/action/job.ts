import { tmpdir } from 'node:os'

/** What the runner says about the job. */
export interface Job {
  /** `owner/name`. */
  repository: string
  serverUrl: string
  apiUrl: string
  graphqlUrl: string
  repositoryUrl: string
  actor: string
  run: number
  runUrl: string
  /** The path of the workflow's file. */
  workflow?: string
  workspace: string
  temp: string
}

export function readJob(env: NodeJS.ProcessEnv): Job {
  const address = (value: string | undefined, usual: string): string => (value || usual).replace(/\/+$/, '')
  const repository = env.GITHUB_REPOSITORY ?? ''
  const serverUrl = address(env.GITHUB_SERVER_URL, 'https://github.com')
  const apiUrl = address(env.GITHUB_API_URL, 'https://api.github.com')
  const run = Number(env.GITHUB_RUN_ID) || 0
  return {
    repository,
    serverUrl,
    apiUrl,
    graphqlUrl: address(env.GITHUB_GRAPHQL_URL, `${apiUrl.replace(/\/v3$/, '')}/graphql`),
    repositoryUrl: `${serverUrl}/${repository}`,
    actor: env.GITHUB_ACTOR ?? '',
    run,
    runUrl: `${serverUrl}/${repository}/actions/runs/${run}`,
    workflow: /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0],
    workspace: env.GITHUB_WORKSPACE || process.cwd(),
    temp: env.RUNNER_TEMP || tmpdir(),
  }
}
