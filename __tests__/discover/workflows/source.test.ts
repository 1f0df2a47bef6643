import fc from 'fast-check'
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { planGate } from '../../../src/gate/plan-summary.js'
import { seeded } from '../../support/fuzz.js'
import { makeRepo } from '../../support/repo.js'
import { CI, GO, job, ofSteps, planOf, workflow } from './ci.js'

const RACE = 'go test -race ./...'
const raced = [expect.stringContaining('-race')]
const plain = [expect.not.stringContaining('-race')]

test.each<[string, string, Record<string, string>]>([
  ['in a step', RACE, {}],
  ['in a pipe', `${RACE} | tee log`, {}],
  ['behind a variable', 'export FLAGS="-race -v"\ngo test $FLAGS ./...', {}],
  ['in a subshell', `(cd . && ${RACE}) && true`, {}],
  ['behind a launcher', `xvfb-run -a ${RACE}`, {}],
  ['in a Make target', 'make test', { Makefile: `test:\n\t@echo testing\n\t${RACE}\n` }],
  ['in a script', './ci.sh -race', { 'ci.sh': '#!/bin/sh\nset -e\ngo test "$@" ./...\n' }],
])('a known tool %s keeps its flags', async (_, run, files) => {
  expect(await ofSteps([run], {}, files)).toMatchObject({ tests: raced, uncovered: [] })
})

test('installs, reports and steps that cannot fail are no checks', async () => {
  const steps = [
    { uses: 'actions/setup-go@v6' },
    'sudo apt-get install -y zsh\ngo mod download\ngo version',
    './audit || true',
    { run: './lint', 'continue-on-error': true },
    { run: './debug', if: 'failure()' },
    { run: './tag', if: "startsWith(github.ref, 'refs/tags/') && github.repository == 'a/b'" },
    { uses: 'codecov/codecov-action@v5' },
    'npm publish',
    "jq -e 'all(.result == 1)' <<< '${{ toJSON(needs) }}'",
    'find . -name lcov.info -exec printf x \\; | xargs lcov',
    './audit',
  ]
  expect((await ofSteps(steps)).uncovered).toEqual(['./audit'])
})

test.each<[string, unknown[], object, RegExp]>([
  ['a secret of its own', [{ run: RACE, env: { T: '${{ secrets.T }}' } }], {}, /secret/],
  ["its job's secret", [RACE], { env: { T: '${{ github.token }}' } }, /secret/],
  ['an environment', [RACE], { environment: 'production' }, /deploy/],
  [
    'a toolchain that is no release',
    [{ uses: 'actions/setup-go@v6', with: { 'go-version': '1.27rc1' } }, RACE],
    {},
    /1\.27rc1/,
  ],
  ["another job's files", [{ uses: 'actions/download-artifact@v7' }, RACE], {}, /changed/],
  ['an edited project', ["sed -i 's/a/b/' go.mod", RACE], {}, /changed/],
  ['a rewritten file', ['echo x > go.mod', RACE], {}, /changed/],
  ['another shell', [{ run: RACE, shell: 'pwsh' }], {}, /pwsh/],
])('a step with %s is named, and gives nothing', async (_, steps, more, reason) => {
  const { tests, notCovered } = await ofSteps(steps, more)
  expect([tests, notCovered]).toEqual([
    plain,
    [{ workflow: CI, job: 'ci', command: RACE, reason: expect.stringMatching(reason) }],
  ])
})

test.each([['push'], [{ pull_request: { types: ['closed'] } }], ['pull_request_target']])(
  'a workflow on %j gives nothing',
  async (on) => {
    expect(await planOf({ [CI]: workflow({ ci: job([RACE, './audit']) }, { on }) })).toMatchObject({
      tests: plain,
      uncovered: [],
    })
  },
)

test('the steps of a parallel group are read', async () => {
  expect(await ofSteps([{ parallel: [{ run: RACE }, { run: './audit' }] }])).toMatchObject({
    tests: raced,
    uncovered: ['./audit'],
  })
})

test('an environment or a session in which no command is found is named', async () => {
  const files = { 'tox.ini': '[testenv:a]\n', 'noxfile.py': '@nox.session\ndef b(session):\n    pass\n' }
  expect((await ofSteps(['tox -e a', 'nox -s b'], {}, files)).uncovered).toEqual(['tox -e a', 'nox -s b'])
})

test("a copy of the gate, another owner's or the repository's own, is no unknown action", async () => {
  const steps = [{ uses: 'acme/vetgate@v1' }, { uses: './gate' }]
  expect((await ofSteps(steps, {}, { 'gate/action.yml': 'name: vetgate\n' })).uncovered).toEqual([])
})

test('a job that works out the matrix of another is no check', async () => {
  const jobs = { configure: job(['./list-legs > legs'], { outputs: { legs: 'x' } }), ci: job(['./audit']) }
  expect((await planOf({ [CI]: workflow(jobs) })).uncovered).toEqual(['./audit'])
})

test.each([
  ['cargo build -Z minimal-versions', /lockfile/],
  ['cargo test --target i686-unknown-linux-gnu', /platform/],
  ['make migrate', /database/],
])('%s is named, and can be no task', async (run, reason) => {
  expect((await ofSteps([run])).notCovered).toMatchObject([{ command: run, reason: expect.stringMatching(reason) }])
})

test("a program that is named for its leg's version is the plain one", async () => {
  const more = { strategy: { matrix: { php: ['8.3'] } } }
  expect((await ofSteps(['php${{ matrix.php }} tools/check.php'], more)).uncovered).toEqual(['php tools/check.php'])
})

test('what follows an early exit stays with it', async () => {
  const { uncovered } = await ofSteps(['./first\n./quick && exit 0\n./slow\nexit 1'])
  expect(uncovered).toEqual(['./first', './quick && exit 0\n./slow\nexit 1'])
})

test('a bracket may close at the start of its line, as GitHub allows', async () => {
  const text = `on: pull_request\njobs:\n  ci:\n    steps: [\n    {run: ${RACE}}\n    ]\n`
  expect(await planOf({ [CI]: text })).toMatchObject({ tests: raced, uncovered: [] })
})

test("a lint action's inputs are its tool's arguments, and the run's own token is no secret there", async () => {
  const inputs = { ignore_words_list: 'teh', check_filenames: true, token: '${{ github.token }}' }
  const { tasks } = await ofSteps([{ uses: 'codespell-project/actions-codespell@v2', with: inputs }])
  expect(tasks.find(({ tool }) => tool === 'codespell')?.args).toEqual(['--ignore-words-list=teh', '--check-filenames'])
})

test('a matrix gives each of its commands once, whatever the systems and versions', async () => {
  const matrix = {
    os: ['windows-latest', 'ubuntu-latest'],
    go: ['1.25', '1.26'],
    tag: ['a', 'b', 'c'],
    exclude: [{ tag: 'c' }],
    include: [{ go: '1.25', old: true }],
  }
  const steps = [
    { uses: 'actions/setup-go@v6', with: { 'go-version': '${{ matrix.go }}' } },
    'go test -tags ${{ matrix.tag }} ./...',
    { run: './old', if: 'matrix.old' },
    { run: './windows', if: "runner.os == 'Windows'" },
  ]
  const { tests, notCovered } = await ofSteps(steps, { 'runs-on': '${{ matrix.os }}', strategy: { matrix } })
  expect(tests).toEqual([expect.stringMatching(/tags.a/), expect.stringMatching(/tags.b/)])
  expect(notCovered.map(({ command, reason }) => [command, /Windows/.test(reason)])).toEqual([
    ['./old', false],
    ['./windows', true],
  ])
})

test('a few tests in one job do not take the place of the suite that another job runs', async () => {
  const jobs = { few: job(['go test -run Quick ./...']), all: job([{ uses: 'actions/download-artifact@v7' }, RACE]) }
  expect((await planOf({ [CI]: workflow(jobs) })).tests).toEqual([
    expect.stringContaining('Quick'),
    expect.not.stringContaining('Quick'),
  ])
})

test('a script that checks and also publishes, or changes the machine, is named', async () => {
  const files = {
    'ci.sh': './audit\ndocker push a\n',
    'smoke-test.sh': 'curl -X POST localhost\n',
    'tools.sh': 'sudo apt-get install zsh\n',
  }
  const { notCovered } = await ofSteps(['sh tools.sh', 'sh ci.sh', 'sh smoke-test.sh'], {}, files)
  expect(notCovered.map(({ command, reason }) => `${command} ${/publish|machine/.exec(reason)}`)).toEqual([
    'sh ci.sh publish',
    'sh smoke-test.sh machine',
  ])
})

test('a target that starts a server stays in one piece', async () => {
  const Makefile = `e2e:\n\t./serve >log 2>&1 & echo $$! > pid\n\t./wait\n\t${RACE}\n`
  expect(await ofSteps(['make e2e'], {}, { Makefile })).toMatchObject({ tests: plain, uncovered: ['make e2e'] })
})

test('a wide matrix gives a known tool its first leg, and names the rest', async () => {
  const { tests, notCovered } = await ofSteps(['go test -tags ${{ matrix.tag }} ./...'], {
    strategy: { matrix: { tag: [...'abcdefg'] } },
  })
  expect([tests, notCovered]).toEqual([
    [expect.stringMatching(/tags.a/)],
    [expect.objectContaining({ reason: expect.stringContaining('6 ways') })],
  ])
})

test('inputs reach the steps of a reusable workflow and of a composite action', async () => {
  const on = { workflow_call: { inputs: { flag: { default: '-short' } } } }
  const files = {
    [CI]: workflow({ outer: { uses: './.github/workflows/inner.yml', with: { flag: '-race' } } }),
    '.github/workflows/inner.yml': workflow(
      { inner: job([{ uses: '$/test', with: { flags: '${{ inputs.flag }}' } }]) },
      { on },
    ),
    'test/action.yml': stringify({
      runs: { using: 'composite', steps: [{ run: 'go test ${{ inputs.flags }} ./... && ./audit', shell: 'bash' }] },
    }),
  }
  expect(await planOf(files)).toMatchObject({
    tests: raced,
    notCovered: [{ workflow: CI, job: 'outer / inner', command: './audit' }],
  })
})

test.each<[string, unknown[], Record<string, string>]>([
  ['the same step', ['go generate ./...\ngit diff --exit-code'], {}],
  [
    'a script that passes early',
    ['go generate ./...\nout=$(git status -s)\nif [ -z "$out" ]; then\n  exit 0\nfi\necho stale\nexit 1'],
    {},
  ],
  [
    'a script with a precondition',
    ['if [ -z "$(go env GOMOD)" ]; then exit 0; fi\ngo generate ./...\ngit diff --exit-code'],
    {},
  ],
  ['the step before', ['go generate ./...', 'test -z "$(git status --porcelain)"'], {}],
  [
    'a Make target',
    ['make fresh'],
    { Makefile: 'fresh:\n\tgo generate ./...\n\tgit diff --quiet || (echo stale; exit 1)\n' },
  ],
])('a generator in %s as a look at git must change no file', async (_, steps, files) => {
  const { tasks, uncovered } = await ofSteps(steps, {}, files)
  expect([tasks.filter(({ generates }) => generates).map(({ line }) => line), uncovered]).toEqual([
    ['go generate ./...'],
    [],
  ])
})

test("a service's address is not given to a tool, and a compiler's flags are", async () => {
  const { tasks } = await ofSteps([RACE], { env: { DATABASE_URL: 'postgres://localhost/test', CGO_ENABLED: '1' } })
  expect(tasks.find(({ check }) => check === 'tests')?.env).toEqual({ CGO_ENABLED: '1' })
})

test.each([
  ['is not YAML', 'on: pull_request\njobs: [}'],
  ['refers to itself', 'on: pull_request\njobs: &a {b: *a}'],
  [
    'multiplies its aliases',
    `on: pull_request\nk0: &k0 x\n${[...Array(12).keys()].map((at) => `k${at + 1}: &k${at + 1} [${`*k${at},`.repeat(9)}]`).join('\n')}`,
  ],
  ['is over the limit', `${workflow({ ci: job([RACE]) })}#${'x'.repeat(1 << 20)}`],
  ['calls itself', workflow({ a: { uses: `./${CI}` }, b: { uses: `./${CI}` } })],
])('a workflow that %s is named', async (_, text) => {
  expect((await planOf({ [CI]: text })).notCovered[0]).toMatchObject({ workflow: CI })
})

test('scripts and actions that call themselves come to an end', async () => {
  const again = { uses: './again' }
  const files = {
    'a.sh': 'sh a.sh; sh a.sh; sh a.sh; sh a.sh',
    'again/action.yml': stringify({ runs: { using: 'composite', steps: Array(9).fill(again) } }),
  }
  expect((await ofSteps(['sh a.sh', again], {}, files)).uncovered).toEqual(['sh a.sh', './again'])
})

test('no workflow makes planning throw', async () => {
  const text = fc.constantFrom(
    RACE,
    '${{ matrix.a }}',
    '${{ fromJSON(inputs.x) }}',
    '${{',
    'make',
    './x',
    'a | b &',
    '',
  )
  const key = fc.constantFrom(
    ...'jobs steps run uses with env if strategy matrix include exclude runs-on needs a defaults shell'.split(' '),
  )
  const value = fc.anything({ key, values: [text, fc.integer(), fc.boolean(), fc.constant(null)], maxDepth: 3 })
  const record = fc.dictionary(key, value)
  await fc.assert(
    fc.asyncProperty(record, fc.array(record), async (more, steps) => {
      const { tests } = await planOf({
        [CI]: stringify({ on: 'pull_request', jobs: { a: { steps, ...more }, b: more.jobs } }),
      })
      expect(tests.length).toBeGreaterThan(0)
    }),
    seeded(),
  )
})

test.each<[string, (text: string) => Buffer]>([
  ['a byte-order mark and CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a workflow saved with %s reads the same', async (_, saved) => {
  const repo = makeRepo({ ...GO, [CI]: saved(workflow({ ci: job(['./a\n./b']) })) }, { 'b.go': 'package shop\n' })
  const { not_covered } = await planGate({ source: 'flag', values: {}, cwd: repo.dir })
  expect(not_covered.map(({ command }) => command)).toEqual(['./a', './b'])
})

test('a job that an input known only to a run may switch on is read', async () => {
  const called = workflow({ test: job(['./smoke'], { if: 'inputs.wanted' }) }, { on: 'workflow_call' })
  const call = { uses: './.github/workflows/test.yml', with: { wanted: "${{ needs.changes.outputs.go == 'true' }}" } }
  const plan = await planOf({ '.github/workflows/test.yml': called, [CI]: workflow({ call }) })
  expect(plan.uncovered).toEqual(['./smoke'])
})

test('a step that a variable from an earlier one may switch on is read', async () => {
  const plan = await ofSteps(['echo "GO=$(changed)" >> $GITHUB_ENV', { run: './smoke', if: "env.GO == 'yes'" }])
  expect(plan.uncovered).toEqual(['./smoke'])
})

test('a step that may fail counts when a later one fails for it', async () => {
  const lenient = (id: string) => ({ id, run: `./${id}`, 'continue-on-error': true })
  const plan = await ofSteps([lenient('a'), lenient('b'), { run: 'exit 1', if: "steps.a.outcome == 'failure'" }])
  expect(plan.uncovered).toEqual(['./a'])
})

test('what only an older toolchain runs is taken if it is a linter, and otherwise named', async () => {
  const include = [
    { go: '1.26', env: { RUN: 'test -race' } },
    { go: '1.25', env: { RUN: 'test -short' } },
    { go: '1.24', env: { RUN: 'vet -tags old' } },
  ]
  const setUp = { uses: 'actions/setup-go@v6', with: { 'go-version': '${{ matrix.go }}' } }
  const plan = await ofSteps([setUp, { run: 'go $RUN ./...', env: '${{ matrix.env }}' }], {
    strategy: { matrix: { include } },
  })
  expect([plan.tests, plan.uncovered]).toEqual([['-race ./...'], ['go test -short ./...']])
  expect(plan.tasks.flatMap(({ check, args }) => (check === 'linter' ? args : []))).toContain('-tags=old')
})

test('the tools of a task with as_tool wait for what its after names', async () => {
  const tasks = {
    assets: { run: 'make assets', check: 'build', files: ['*.css'] },
    race: { run: 'go test -race ./...', as_tool: true, check: 'tests', after: ['assets'] },
  }
  const plan = await planOf({}, { tasks })
  expect(plan.tasks.find(({ check }) => check === 'tests')?.after).toContain('build:assets:.')
})

test('test tasks take turns with the runner of their folder', async () => {
  const { tasks } = await planOf({}, { tasks: { smoke: { run: './smoke', check: 'tests' } } })
  expect(tasks.flatMap(({ check, lock }) => (check === 'tests' ? lock : []))).toEqual(['tests in .', 'tests in .'])
})
