import { expect, test } from 'vitest'
import { CI, GO, job, planOf, workflow } from '../../discover/workflows/ci.js'
import { blockers, gate } from '../../support/gate.js'
import { makeRepo, tempFolder } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { adopted } from './adopted.js'

const RUST = { 'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\n', 'src/lib.rs': '' }
const PYTHON = { 'pyproject.toml': '[project]\nname = "shop"\n', 'shop.py': '', 'tests/test_shop.py': '' }
const from = (files: object, jobs: Record<string, unknown>) => adopted({ ...files, [CI]: workflow(jobs) })
const runs = (steps: { run?: string }[]) => steps.flatMap(({ run }) => run ?? [])
const rust = (toolchain: string, inputs = {}) => ({ uses: `dtolnay/rust-toolchain@${toolchain}`, with: inputs })

test('jobs on another Rust toolchain or target become tasks, and the workflow installs both', async () => {
  const { settings, jobs } = await from(RUST, {
    test: job([rust('stable'), 'cargo test']),
    format: job([rust('nightly', { components: 'rust-src' }), 'cargo fmt --check']),
    fuzz: job(['rustup default beta', './fuzz']),
    web: job([rust('stable'), 'cargo +nightly check --target wasm32-wasip1']),
    miri: job([rust('nightly'), 'cargo miri test']),
  })
  expect(Object.values(settings.tasks)).toEqual([
    { run: 'cargo fmt --check', as_tool: true, check: 'formatter', env: { RUSTUP_TOOLCHAIN: 'nightly' } },
    { run: './fuzz', check: 'tests', env: { RUSTUP_TOOLCHAIN: 'beta' } },
    { run: 'cargo +nightly check --target wasm32-wasip1', check: 'build' },
  ])
  expect([jobs.vetgate.steps[1].uses, runs(jobs.vetgate.steps), jobs.gate.needs]).toEqual([
    'dtolnay/rust-toolchain@stable',
    [
      'rustup toolchain install nightly --profile minimal --component rust-src,rustfmt --target wasm32-wasip1',
      'rustup toolchain install beta --profile minimal',
      'rustup component add rustfmt clippy',
    ],
    ['vetgate', 'miri'],
  ])
})

testWith('rustup')('a task on a toolchain that the machine lacks fails, and installs nothing', async () => {
  const config = `tasks: {old: {run: cargo +1.1.0 check, check: build, env: {RUSTUP_DIST_SERVER: 'file://${tempFolder()}'}}}`
  const report = await gate(makeRepo({ '.github/vetgate.yml': config }, { 'a.txt': '' }).dir, { checks: 'build' })
  expect([blockers(report).length, JSON.stringify(report)]).toEqual([1, expect.stringContaining('is not installed')])
})

test('a lint action becomes its command, unless an input asks for more', async () => {
  const deny = { uses: 'EmbarkStudios/cargo-deny-action@v2', with: { command: 'check bans' } }
  const { settings, jobs, installs } = await from(RUST, {
    deny: job([deny]),
    more: job([{ ...deny, with: { 'use-git-cli': true } }]),
  })
  expect([Object.values(settings.tasks), runs(jobs.vetgate.steps)[0], jobs.more.steps[0].uses]).toEqual([
    [{ run: 'cargo deny --all-features check bans' }],
    'cargo install --locked cargo-deny',
    deny.uses,
  ])
  expect(installs).toEqual(['cargo install --locked cargo-deny'])
})

test('a threshold on coverage is a task with the run that measures it', async () => {
  const { settings, copied } = await from(PYTHON, {
    ci: job(['coverage run -m pytest', 'coverage report --fail-under=90']),
  })
  expect([Object.values(settings.tasks), copied]).toEqual([
    [
      { run: 'coverage run -m pytest', as_tool: true, check: 'tests' },
      { run: 'coverage run -m pytest && coverage report --fail-under=90', check: 'tests' },
    ],
    [],
  ])
})

test('a step that downloads and starts a server stays whole, and is no task', async () => {
  const start = 'curl -sL https://example.com/db.tgz | tar xz\ndb/bin/db -d\nsleep 5'
  const { config, jobs } = await from(GO, { ci: job([start, 'go test ./...']) })
  expect([config, runs(jobs.gate.steps)]).toEqual([undefined, [start]])
})

test('a step that moves what a build made does not run before the gate', async () => {
  const { settings, jobs } = await from(GO, { ci: job(['make build', 'cp out/shop /tmp/shop', './try']) })
  expect([Object.keys(settings.tasks), runs(jobs.vetgate.steps), runs(jobs.ci.steps).at(-1)]).toEqual([
    ['build'],
    [],
    './try',
  ])
})

test("a formatter that a task's script does not use stays out", async () => {
  const files = { ...PYTHON, 'requirements.txt': 'black\nruff\n', 'check.sh': './versions\nruff format --check .\n' }
  expect((await from(files, { ci: job(['sh check.sh']) })).settings.skip_tools).toEqual(['black'])
})

test('an example whose tests the workflows never run stays untested', async () => {
  const example = { 'examples/a/pyproject.toml': '[project]\nname = "a"\n', 'examples/a/tests/test_a.py': '' }
  const { settings } = await from({ ...PYTHON, ...example }, { ci: job(['pytest tests']) })
  expect(settings.projects).toEqual({ 'examples/a': { skip_tests: true } })
})

test('while the old workflow is still there, each tool runs once and each copied step is named once', async () => {
  const jobs = {
    ci: job(['go test -race ./...', 'echo $OUT'], { env: { OUT: 'out' } }),
    image: job(['docker build .']),
  }
  const written = await from(GO, jobs)
  const files = { [CI]: workflow(jobs), '.github/workflows/vetgate.yml': written.workflow }
  const { tests, notCovered } = await planOf(files, written.settings)
  expect([tests.length, notCovered.map(({ reason }) => reason)]).toEqual([
    1,
    [expect.stringContaining('waits for its job')],
  ])
})

test('a task sends no record of its run to a service', async () => {
  expect(Object.values((await from(GO, { ci: job(['./gradlew japicmp --scan']) })).settings.tasks)[0].run).toBe(
    './gradlew japicmp',
  )
})

test('a target that starts the servers of a test is a step, whatever else its name says', async () => {
  const files = { ...GO, Makefile: 'e2e-start:\n\tdocker compose up -d\n' }
  expect(runs((await from(files, { ci: job(['make e2e-start', 'go test ./...']) })).jobs.gate.steps)).toEqual([
    'make e2e-start',
  ])
})

test("a job on macOS stays one beside Gradle's build on Linux", async () => {
  const jobs = { jvm: job(['./gradlew build']), ios: job(['./gradlew iosTest'], { 'runs-on': 'macos-latest' }) }
  expect((await from({ 'build.gradle': '', gradlew: '' }, jobs)).jobs.gate.needs).toEqual(['vetgate', 'ios'])
})

test('the usual linter is written down beside another, which would keep it out', async () => {
  const { settings } = await from(GO, { ci: job(['go vet ./...', { uses: 'dominikh/staticcheck-action@v1' }]) })
  expect(Object.values(settings.tasks).map(({ run }) => run)).toEqual(['go vet ./...', 'staticcheck ./...'])
})

test('a script with no #! line is run by bash, as its workflow did', async () => {
  const files = { ...GO, 'ci/generate.sh': 'translate a{.mo,.po}\n', 'ci/audit': '#!/bin/sh\naudit\n' }
  const { settings } = await from(files, { ci: job(['ci/generate.sh', 'ci/audit']) })
  expect(settings).toEqual({ setup: ['bash ci/generate.sh'], tasks: { 'ci-audit': { run: 'ci/audit' } } })
})

test("the old workflow's pins are kept, and the actions that are left to pin are named", async () => {
  const uses = `actions/checkout@${'a'.repeat(40)}`
  const { jobs, unpinned } = await from(GO, { ci: job([{ uses }, 'go test ./...']) })
  expect([jobs.gate.steps[0].uses, unpinned]).toEqual([uses, ['actions/setup-go@v6', 'vetgate/vetgate@v1']])
})

const tasksOf = async (steps: unknown[]) => (await from(GO, { ci: job(steps) })).settings.tasks

test('the failing branch of a check on generated files is no task', async () => {
  const tasks = await tasksOf(['go generate ./... && git diff --quiet || (echo stale && exit 1)', 'cargo clean'])
  expect(tasks).toEqual({ 'go-generate': { run: 'go generate ./...', check: 'build', generates: true } })
})

test('a program that a step starts and stops is one task', async () => {
  expect(Object.values(await tasksOf(['./shop start\n./shop stop']))).toMatchObject([
    { run: './shop start && ./shop stop' },
  ])
})

test('known tests wait for the unknown command that makes what they need', async () => {
  expect(await tasksOf(['make build', 'go test ./...'])).toEqual({
    build: { run: 'make build', check: 'build' },
    'go-test': { run: 'go test ./...', as_tool: true, check: 'tests', after: ['build'] },
  })
})

test('a step that is named as set-up prepares the job, and is no task', async () => {
  const { settings, jobs } = await from(GO, { ci: job([{ name: 'Install fonts', run: './fonts' }, 'go test ./...']) })
  expect([settings.tasks, runs(jobs.gate.steps)]).toEqual([undefined, ['./fonts']])
})

test('a check on generated files inside a shell function stays whole, in a copy of its job', async () => {
  const script = 'check() {\n  "$@"\n  git diff --exit-code || return 1\n}\ncheck go mod tidy'
  const { settings, jobs } = await from(GO, { ci: job([script]) })
  expect([settings.tasks, runs(jobs.ci.steps)]).toEqual([undefined, [script]])
})

test('a command that names an older toolchain is no task', async () => {
  const on = (version: string) =>
    job([{ uses: 'actions/setup-go@v6', with: { 'go-version': version } }, `./try --source ${version}`])
  const { settings, jobs } = await from(GO, { old: on('1.9'), new: on('1.26') })
  expect([Object.values(settings.tasks), jobs.gate.needs]).toEqual([
    [{ run: './try --source 1.26' }],
    ['vetgate', 'old'],
  ])
})

test('a formatter that only editors use stays out once the workflow is gone', async () => {
  const manifest = JSON.stringify({ scripts: { test: 'node --test' } })
  const { settings } = await from({ 'package.json': manifest, '.prettierrc': '{}' }, { ci: job(['npm test']) })
  expect(settings.skip_tools).toEqual(['prettier'])
})

test('a task may let npx download what its step did', async () => {
  const manifest = JSON.stringify({ scripts: { links: 'npx links' }, devDependencies: { size: '1' } })
  const { settings } = await from({ 'package.json': manifest }, { ci: job(['npm run links', 'npx size']) })
  expect([settings.tasks.links.env, settings.tasks.size.env]).toEqual([{ npm_config_yes: 'true' }, undefined])
})

test('a linter that only has a config is left out where CI runs another', async () => {
  const files = { 'pyproject.toml': '[project]\nname = "a"\n', '.flake8': '[flake8]\n', 'a.py': '' }
  const [linted, unlinted] = [
    await from(files, { ci: job(['ruff check']) }),
    await from(files, { ci: job(['pytest']) }),
  ]
  expect([linted.settings.skip_tools, linted.installs.join()]).toEqual([
    ['flake8'],
    expect.not.stringContaining('flake8'),
  ])
  expect([unlinted.settings.skip_tools, unlinted.installs]).toEqual([undefined, ['pipx install flake8']])
})

test('an unknown program that installs something is no task', async () => {
  const { settings, jobs } = await from(GO, { ci: job(['./shop install plugin', './gradlew --stop']) })
  expect([settings.tasks, jobs.gate.needs]).toEqual([undefined, ['vetgate', 'ci']])
})

test('a name that only starts like set-up, or that holds a longer word, changes nothing', async () => {
  const steps = [
    { name: 'Install smoke test', run: './smoke' },
    { name: 'Deploy locales', run: './send' },
    'go test ./...',
  ]
  const { settings, notTaken } = await from(GO, { ci: job(steps) })
  expect([Object.values(settings.tasks)[0].run, notTaken.map(({ command }) => command)]).toEqual([
    './smoke',
    ['./send'],
  ])
})

test('a generator keeps the service of its job', async () => {
  const ci = job(['./generate', 'git diff --exit-code'], { services: { db: { image: 'a' } } })
  expect((await from(GO, { ci })).jobs.gate.services).toEqual({ db: { image: 'a' } })
})

test('a step that must fail stays in a copy, with the step that asks', async () => {
  const steps = [
    { id: 'bad', 'continue-on-error': true, run: './read bad' },
    { if: "steps.bad.outcome != 'failure'", run: 'exit 1' },
  ]
  const { settings, jobs } = await from(GO, { ci: job(steps) })
  expect([settings.tasks, jobs.ci.steps]).toEqual([undefined, steps])
})
