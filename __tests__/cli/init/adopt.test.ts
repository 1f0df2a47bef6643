import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CI, GO, job, planOf, workflow } from '../../discover/workflows/ci.js'
import { runWorkflow } from '../../support/act.js'
import { actionlint } from '../../support/actionlint.js'
import { loopbackGitHub } from '../../support/github.js'
import { SCHEMAS } from '../../support/github-schemas.js'
import { makeRepo } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { adopted } from './adopted.js'

const from = (jobs: Record<string, unknown>, files = {}) => adopted({ ...GO, [CI]: workflow(jobs), ...files })
const TEST = 'go test ./...'

test('what is detected anyway needs no config file', async () => {
  expect(await from({ ci: job(['go mod download', TEST]) })).toMatchObject({ config: undefined, replaced: [CI] })
})

test('steps become tasks in their order, and generators become setup', async () => {
  const steps = [
    'make fixtures',
    'go test -race ./...',
    './build-site',
    { run: './size', 'working-directory': 'site', env: { MOST: '9' } },
  ]
  expect((await from({ ci: job(steps) }, { 'site/size': '' })).settings).toEqual({
    setup: ['make fixtures'],
    tasks: {
      'go-test': { run: 'go test -race ./...', as_tool: true, check: 'tests' },
      'build-site': { run: './build-site', check: 'build' },
      size: { run: './size', check: 'tests', folder: 'site', env: { MOST: '9' }, after: ['build-site'] },
    },
  })
})

test('what changes the machine, a database or git stays a step, with its services and addresses', async () => {
  const machine = ['sudo apt-get install -y zsh', 'docker compose up -d', 'make migrate', 'git clean -fdx']
  const more = { services: { db: { image: 'postgres:17' } }, env: { DATABASE_URL: 'postgres://localhost/test' } }
  const { config, jobs } = await from(
    { ci: job([...machine, TEST], more) },
    { Makefile: 'migrate:\n\tgo run ./cmd/schema\n' },
  )
  expect([config, jobs.gate.steps.flatMap(({ run }) => run ?? [])]).toEqual([undefined, machine])
  expect(jobs.gate).toMatchObject(more)
})

test('a job that cannot be a task is copied, without what publishes or holds a secret', async () => {
  const steps = ['docker run --rm checker', { run: './notify', env: { T: '${{ secrets.T }}' } }, 'docker push a']
  const { jobs, notTaken, replaced } = await from({ ci: job([TEST]), gate: job(steps, { needs: 'ci' }) })
  expect([jobs['gate-2'].steps, jobs['gate-2'].needs, jobs.gate.needs]).toEqual([
    [{ run: steps[0] }],
    undefined,
    ['vetgate', 'gate-2'],
  ])
  expect([notTaken.map(({ command }) => command), replaced]).toEqual([['./notify'], []])
})

test('a job that reads the output of another is copied with it', async () => {
  const needs = { needs: ['ci', 'vetgate'] }
  const { jobs } = await from({
    ci: job([TEST]),
    vetgate: job(['echo a=1 >> $GITHUB_OUTPUT']),
    use: job(['./use ${{ needs.vetgate.outputs.a }}'], needs),
  })
  expect([jobs.use.needs, jobs.use.steps]).toEqual([['vetgate-2'], [{ run: './use ${{ needs.vetgate-2.outputs.a }}' }]])
})

test("a module that a step installs is started by its program, not by the project's Python", async () => {
  const { settings, jobs } = await from({ ci: job(['python -m pip install build', 'python -m build --sdist']) })
  expect([Object.values(settings.tasks)[0].run, jobs.gate.steps.at(-2).run]).toEqual([
    'pyproject-build --sdist',
    'python -m pip install build',
  ])
})

const setUpGo = (version: string) => ({ uses: 'actions/setup-go@v3', with: { 'go-version': version } })
const MATRIX = {
  test: job([setUpGo('${{ matrix.go }}'), 'sudo apt-get install zsh', TEST], {
    'runs-on': '${{ matrix.os }}',
    strategy: { matrix: { os: ['ubuntu-latest', 'macos-latest'], go: ['1.25', '1.26'] } },
  }),
  oldest: job([setUpGo('1.20'), 'go build ./...']),
  e2e: job([setUpGo('stable'), './e2e']),
}

test('every leg keeps its toolchain, and a task of another job runs in one of them', async () => {
  const { jobs, settings } = await from(MATRIX)
  expect(jobs.test.strategy.matrix.include.map(Object.values).map(String)).toEqual([
    'ubuntu-latest,1.25,build, tests',
    'ubuntu-latest,1.26,build, tests',
    'macos-latest,1.25,build, tests',
    'macos-latest,1.26,build, tests',
    'ubuntu-latest,1.20,build',
  ])
  expect(jobs.test.env).toEqual({ VETGATE_MAIN_LEG: "${{ matrix.os == 'ubuntu-latest' && matrix.go == '1.26' }}" })
  expect(jobs.test.steps[2]).toEqual({ if: "runner.os == 'Linux'", run: 'sudo apt-get install zsh' })
  expect(settings.tasks.e2e).toEqual({ run: './e2e', check: 'tests', once: true })
})

test('the new workflow adds nothing of its own to what is not covered', async () => {
  const { workflow: text } = await from({ ...MATRIX, db: job(['make migrate', './e2e']) })
  expect((await planOf({ [CI]: text })).uncovered).toEqual([])
})

testWith('actionlint')('actionlint accepts a matrix, services and a copied job', async () => {
  const services = { db: { image: 'postgres:17', ports: ['5432'] } }
  const step = { run: TEST, env: { DB_PORT: "${{ job.services.db.ports['5432'] }}" } }
  const written = await Promise.all([
    from({ ...MATRIX, image: job(['docker build .']) }),
    from({ ci: job([step], { services }) }),
  ])
  expect(written[1].workflow).toContain('DB_PORT')
  expect(actionlint(...written.map((one) => one.workflow))).toBe('')
})

testWith(
  SCHEMAS,
  'act',
  'unshare',
  'ip',
)('under act, a carried-over check fails the last job of a matrix', async () => {
  const strategy = { matrix: { node: ['22', '24'] } }
  const setUp = { uses: 'actions/setup-node@v7', with: { 'node-version': '${{ matrix.node }}' } }
  const files = {
    'prices.txt': 'tea 2\n',
    'test.js': 'if (/free/.test(require("fs").readFileSync("prices.txt"))) throw 1\n',
  }
  const written = await adopted({ ...files, [CI]: workflow({ ci: job([setUp, 'node test.js'], { strategy }) }) })
  const base = { ...files, 'gate.yml': written.workflow, '.github/vetgate.yml': `max_retries: 0\n${written.config}` }
  const [repo, github] = [makeRepo(base, { 'prices.txt': 'tea free\n' }), await loopbackGitHub()]
  const { code, log } = await runWorkflow(join(repo.dir, 'gate.yml'), repo, github)
  expect([code, log.match(/Run Main vetgate\/vetgate/g)?.length], log).toEqual([1, 4])
  expect([github.checkRuns.map(({ conclusion }) => conclusion), github.comments.length], log).toEqual([['failure'], 1])
})

test('a build that the workflows never run stays out', async () => {
  const manifest = JSON.stringify({ scripts: { build: 'prisma migrate deploy && next build', test: 'node test.js' } })
  const { settings } = await adopted({ 'package.json': manifest, [CI]: workflow({ ci: job(['npm ci', 'npm test']) }) })
  expect(settings).toEqual({ projects: { '.': { skip_build: true } } })
})
