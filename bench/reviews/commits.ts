// The real commits in commits.yml, each reviewed by a built Action as if it were a pull request.
import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { parse } from 'yaml'
import * as z from 'zod'
import { git } from '../../src/system/git.js'
import { REVIEW_CHECKS } from '../../src/types/check-names.js'
import type { Report } from '../../src/types/report.js'
import type { Labels } from './score.js'

const Lines = z
  .record(z.string(), z.array(z.int()))
  .transform((at) => Object.entries(at).flatMap(([path, lines]) => lines.map((line) => ({ path, line }))))

const Listed = z.strictObject({
  repository: z.string(),
  commit: z.string(),
  defect: z
    .strictObject({ repaired_by: z.string(), check: z.enum(REVIEW_CHECKS), what: z.string(), at: Lines })
    .optional(),
  also_real: z.array(z.strictObject({ what: z.string(), at: Lines })).default([]),
})

export type Commit = Labels & { repository: string; commit: string }

export const loadCommits = (): Commit[] =>
  z
    .array(Listed)
    .parse(parse(readFileSync(join(import.meta.dirname, 'commits.yml'), 'utf8')))
    .map(({ repository, commit, defect, also_real }) => ({
      name: `${repository}@${commit.slice(0, 8)}`,
      repository,
      commit,
      defect: defect && { ...defect, places: defect.at },
      alsoReal: also_real.flatMap(({ at }) => at),
    }))

async function pullRequestOf(workspace: string, { repository, commit }: Commit): Promise<object> {
  const show = async (format: string): Promise<string> =>
    (await git(workspace, ['log', '-1', `--format=${format}`, commit])).trim()
  const side = (sha: string, ref: string): object => ({ sha, ref, repo: { full_name: repository } })
  return {
    number: 1,
    title: await show('%s'),
    body: await show('%b'),
    head: side(commit, 'change'),
    base: side(await show('%P'), 'parent'),
  }
}

/** `clones` holds each repository at `owner/name`. `dist` is the bundle's folder, so that releases can be compared. */
export async function reviewCommit(one: Commit, clones: string, dist: string, settings: object): Promise<Report> {
  const temp = realpathSync(mkdtempSync(join(tmpdir(), 'vetgate-reviews-')))
  const [workspace, event, outputs] = [join(temp, 'work'), join(temp, 'event.json'), join(temp, 'outputs')]
  try {
    await git(temp, ['clone', '--quiet', '--shared', '--no-checkout', resolve(clones, one.repository), workspace])
    await git(workspace, ['switch', '--quiet', '--detach', one.commit])
    await git(workspace, ['update-ref', 'refs/remotes/origin/parent', `${one.commit}^`])
    writeFileSync(event, JSON.stringify({ pull_request: await pullRequestOf(workspace, one) }))
    writeFileSync(outputs, '')
    const inputs = { checks: REVIEW_CHECKS, cache: 'off', stop_on_critical: false, advisories: false, ...settings }
    const env = {
      PATH: process.env.PATH,
      GITHUB_EVENT_NAME: 'pull_request',
      GITHUB_EVENT_PATH: event,
      GITHUB_REPOSITORY: one.repository,
      GITHUB_WORKSPACE: workspace,
      GITHUB_OUTPUT: outputs,
      RUNNER_TEMP: temp,
      ...Object.fromEntries(
        Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]),
      ),
    }
    // A failed gate exits with 1, and its report says why.
    await new Promise((ended) => execFile(process.execPath, [resolve(dist, 'action.js')], { env }, ended))
    const path = /^report_path<<.*\n(.*)$/m.exec(readFileSync(outputs, 'utf8'))?.[1]
    if (!path) throw new Error(`${one.name}: the Action wrote no report`)
    return JSON.parse(readFileSync(path, 'utf8'))
  } finally {
    rmSync(temp, { recursive: true, force: true })
  }
}
