import { expect, test } from 'vitest'
import { CI, GO, job, workflow } from '../../discover/workflows/ci.js'
import { adopted } from './adopted.js'

const from = (jobs: Record<string, unknown>, more = {}) => adopted({ ...GO, [CI]: workflow(jobs, more) })
const TEST = 'go test ./...'
const setUpGo = (version: string) => ({ uses: 'actions/setup-go@v6', with: { 'go-version': version } })

test('a workflow of actions alone is copied, for pull requests only and without the right to push', async () => {
  const review = job([{ uses: 'actions/dependency-review-action@v5' }], { permissions: { contents: 'write' } })
  const { jobs, replaced } = await from({ review, shared: { uses: 'a/b/.github/workflows/lint.yml@v1' } })
  expect([jobs.gate.needs, replaced]).toEqual([['vetgate', 'review', 'shared'], [CI]])
  expect(jobs.review).toMatchObject({ if: "github.event_name == 'pull_request'", permissions: { contents: 'read' } })
})

test.each<[string, unknown]>([
  ['only reports', job([{ uses: 'github/codeql-action/analyze@v4' }])],
  ['may be a bot', job([{ uses: 'a/size-badge@v1' }], { permissions: { 'pull-requests': 'write' } })],
  ['may publish', { uses: 'a/b/.github/workflows/release.yml@v1' }],
  ['calls a workflow that may push', { uses: 'a/b/.github/workflows/lint.yml@v1', permissions: { contents: 'write' } }],
  ['gives an action a secret', job([{ uses: 'a/lint@v1', with: { token: '${{ secrets.T }}' } }])],
  [
    'needs the output of a step with a secret',
    job([
      { id: 'a', run: 'echo b=1 >> $GITHUB_OUTPUT', env: { T: '${{ secrets.T }}' } },
      './use ${{ steps.a.outputs.b }}',
    ]),
  ],
])('a job that %s is named, and its workflow stays', async (_, one) => {
  const { copied, notTaken, replaced } = await from({ one })
  expect([copied, notTaken.map(({ job: id }) => id), replaced]).toEqual([[], ['one'], []])
})

test.each<[string, object, unknown[]]>([
  ['services', { strategy: { matrix: { db: ['a', 'b'] } }, services: { db: { image: '${{ matrix.db }}' } } }, []],
  [
    'versions that only a run can tell',
    { strategy: { matrix: '${{ fromJSON(vars.LEGS) }}' } },
    [setUpGo('${{ matrix.go }}')],
  ],
  [
    'a command for each version',
    { strategy: { matrix: { go: ['1.25', '1.26'] } } },
    [setUpGo('${{ matrix.go }}'), './try ${{ matrix.go }}'],
  ],
])('a job whose matrix has %s is copied, since the gate has one set-up', async (_, more, steps) => {
  expect((await from({ ci: job([...steps, TEST], more) })).jobs.gate.needs).toEqual(['vetgate', 'ci'])
})

test('what only some legs need runs in the main leg, or only where lint does', async () => {
  const steps = [setUpGo('${{ matrix.go }}'), TEST, { run: './fuzz', if: "matrix.go != '1.20'" }]
  const { jobs, settings } = await from({
    test: job(steps, { strategy: { matrix: { go: ['1.20', '1.25', '1.26'] } } }),
    e2e: job(['go install a.b/e2e@latest', 'e2e']),
    lint: job(['go install a.b/lint@latest', 'lint']),
  })
  const commands = (name: string) => jobs[name].steps.filter(({ run }) => run)
  expect([commands('test'), commands('lint'), settings.tasks.fuzz.once]).toEqual([
    [{ run: 'go install a.b/e2e@latest', if: "env.VETGATE_MAIN_LEG == 'true'" }],
    [{ run: 'go install a.b/lint@latest' }],
    true,
  ])
})

test('a job whose composite action downloads an artifact is copied with the job that makes it', async () => {
  const action = 'runs: {using: composite, steps: [{uses: actions/download-artifact@v7}]}'
  const jobs = { make: job(['./pack']), use: job([{ uses: './fetch' }, './try'], { needs: 'make' }) }
  expect((await adopted({ ...GO, [CI]: workflow(jobs), 'fetch/action.yml': action })).jobs.use.needs).toEqual(['make'])
})

test("the matrix has the versions of every job's toolchain", async () => {
  const setUpNode = { uses: 'actions/setup-node@v7', with: { 'node-version': '${{ matrix.node }}' } }
  const { jobs } = await from({
    go: job([setUpGo('1.26'), TEST, './audit']),
    other: job([{ uses: 'a/setup-node@v1', with: { 'node-version': '24' } }, './lint']),
    web: job([setUpNode, 'node test.js'], { strategy: { matrix: { node: ['22', '24'] } } }),
  })
  expect(jobs.test.strategy.matrix.node.toSorted()).toEqual(['22', '24'])
})

test('a job for the pull requests of a release branch stays one', async () => {
  const { jobs } = await from({ image: job(['docker build .']) }, { on: { pull_request: { branches: ['2.x'] } } })
  expect(jobs.image.if).toContain(`contains(fromJSON('["2.x"]'), github.base_ref)`)
})

test('a label starts the workflow if it started a copied job', async () => {
  const on = { pull_request: { types: ['opened', 'labeled'] } }
  expect((await from({ check: job([{ uses: 'a/required-labels@v1' }]) }, { on })).workflow).toContain('edited, labeled')
})

test('tests that need other services than the first stay in a copy of their job', async () => {
  const on = (image: string) => job([TEST], { services: { db: { image } }, env: { DB_KIND: image } })
  const cluster = job(['redis-server --daemonize yes', 'go test ./cache'])
  const { jobs } = await from({ mysql: on('mysql'), postgres: on('postgres'), cluster })
  expect(jobs.gate.needs).toEqual(['vetgate', 'postgres', 'cluster'])
  expect([jobs.vetgate.services, jobs.vetgate.env]).toEqual([{ db: { image: 'mysql' } }, { DB_KIND: 'mysql' }])
  expect(jobs.vetgate.steps.filter(({ run }) => run)).toEqual([])
})

test('a suite with no service shares the job of one that has some', async () => {
  const { jobs } = await from({ unit: job([TEST]), store: job(['go test ./db'], { services: { db: { image: 'a' } } }) })
  expect([Object.keys(jobs), jobs.gate.services]).toEqual([['gate', 'rerun'], { db: { image: 'a' } }])
})

test.each<[string, object[], unknown[]]>([
  ['tests', [{ flags: '-short' }, { flags: '-race' }], ['go test ${{ matrix.flags }} ./...']],
  ['set-up', [{ tool: 'v1' }, { tool: 'v2' }], ['go install a.b/c@${{ matrix.tool }}', TEST]],
])('a job is copied when an older toolchain has other %s', async (_, [older, newer], steps) => {
  const include = [
    { go: '1.25', ...older },
    { go: '1.26', ...newer },
  ]
  const ci = job([setUpGo('${{ matrix.go }}'), ...steps], { strategy: { matrix: { include } } })
  expect((await from({ ci })).jobs.gate.needs).toEqual(['vetgate', 'ci'])
})

test('a check that needs sh is copied for Windows, and one that does not is a task there too', async () => {
  const more = { 'runs-on': '${{ matrix.os }}', strategy: { matrix: { os: ['ubuntu-latest', 'windows-latest'] } } }
  const copied = async (line: string) => (await from({ ci: job([TEST, line], more) })).copied.length
  expect([await copied('./scripts/smoke.sh'), await copied('smoke --all')]).toEqual([1, 0])
})

test('an unknown action after the tests stays behind them, in a copy', async () => {
  const { jobs } = await from({ ci: job([TEST, { uses: 'a/read-results@v1' }]) })
  expect([jobs.vetgate.steps.length, jobs.ci.steps]).toEqual([3, [{ run: TEST }, { uses: 'a/read-results@v1' }]])
})

test.each([
  [{ uses: 'codecov/codecov-action@v5', with: { token: '${{ secrets.T }}' } }, true],
  [{ run: './live-test', env: { T: '${{ secrets.T }}' } }, false],
])('a workflow of the repository is called without its secrets only if no check has one', async (step, isCopied) => {
  const called = workflow({ test: job([TEST, step], { 'runs-on': 'windows-latest' }) }, { on: 'workflow_call' })
  const { jobs } = await adopted({
    ...GO,
    '.github/workflows/test.yml': called,
    [CI]: workflow({ linux: job([TEST]), call: { uses: './.github/workflows/test.yml', secrets: 'inherit' } }),
  })
  expect(['call' in jobs, jobs.call?.secrets]).toEqual([isCopied, undefined])
})

test('a copied job that only has outputs keeps a step', async () => {
  const settings = job([{ run: 'echo', if: false }], { outputs: { mode: 'quick' } })
  const use = job(['./smoke ${{ needs.settings.outputs.mode }}'], { needs: 'settings' })
  expect((await from({ settings, use })).jobs.settings.steps).toEqual([{ run: 'exit 0' }])
})

test('the first setup-java gets the distribution that later ones ask for', async () => {
  const { jobs } = await from({ ci: job([{ uses: 'actions/setup-java@v1', with: { 'java-version': 11 } }, TEST]) })
  expect(jobs.gate.steps).toContainEqual({
    uses: 'actions/setup-java@v5',
    with: { distribution: 'zulu', 'java-version': '11' },
  })
})

test('a command gets the time that its old job had', async () => {
  const { jobs } = await from({ ci: job([TEST], { 'timeout-minutes': 45 }) })
  expect([jobs.gate['timeout-minutes'], jobs.gate.steps.at(-1).with.timeout_seconds]).toEqual([90, 2700])
})

test('a scanner that may upload its alerts is no bot', async () => {
  const one = job([{ uses: 'a/finder@v1' }], { permissions: { 'security-events': 'write' } })
  expect((await from({ one })).replaced).toEqual([CI])
})
