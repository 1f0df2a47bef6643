import { join } from 'node:path'
import { expect } from 'vitest'
import { runWorkflow } from '../support/act.js'
import { loopbackGitHub } from '../support/github.js'
import { SCHEMAS } from '../support/github-schemas.js'
import { makeRepo } from '../support/repo.js'
import { testWith } from '../support/toolchains.js'

const test = testWith(SCHEMAS, 'act', 'unshare', 'ip')
const example = (name: string) => join(import.meta.dirname, '../../examples', name)

/** Two projects change. The second one's test exits with this status. */
function twoProjects(secondStatus: number) {
  const manifest = (name: string) => JSON.stringify({ name, scripts: { test: 'node index.js' } })
  return makeRepo(
    { 'a/package.json': manifest('a'), 'b/package.json': manifest('b'), '.github/vetgate.yml': 'max_retries: 0\n' },
    { 'a/index.js': 'process.exitCode = 0\n', 'b/index.js': `process.exitCode = ${secondStatus}\n` },
  )
}

for (const [name, status, steps] of [
  ['one-job.yml', 0, 1],
  ['two-jobs.yml', 1, 3],
  ['sharded.yml', 1, 3],
] as const)
  test(`${name} gives one verdict, one check run and one comment under act`, async () => {
    const github = await loopbackGitHub()
    const { code, log } = await runWorkflow(example(name), twoProjects(status), github)
    expect([code, log.match(/Run Main vetgate\/vetgate/g)?.length], log).toEqual([status, steps])
    expect(
      github.checkRuns.map(({ conclusion }) => conclusion),
      log,
    ).toEqual([status ? 'failure' : 'success'])
    expect(github.comments).toHaveLength(1)
    expect(github.comments[0].body).toContain(status ? '2 projects, 1 failing' : '2 projects<')
    expect(github.comments[0].body).toMatch(/Security review \| ✅/)
  })
