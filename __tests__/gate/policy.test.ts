import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { gateStepsIn } from '../../src/gate/policy/gate-steps.js'
import { loosenedBy } from '../../src/gate/policy/loosening.js'
import { seeded } from '../support/fuzz.js'
import { blockers, gate } from '../support/gate.js'
import { makeRepo, type Repo } from '../support/repo.js'

const PATH = '.github/workflows/gate.yml'
const step = (inputs = {}, more = {}) => ({ uses: 'vetgate/vetgate@v1', with: inputs, ...more })
const workflow = (...steps: object[]) => ({
  on: 'pull_request',
  jobs: Object.fromEntries(steps.map((one, index) => [`job${index}`, { steps: [one] }])),
})
const loosened = (base: object[], head: object[], config = {}) =>
  loosenedBy({ base: gateStepsIn(workflow(...base)), head: gateStepsIn(workflow(...head)) }, config)

test.each([
  [{}, { skip_tests: 'TRUE' }, 'tests no longer runs'],
  [{}, { skip_tests: '${{ true }}' }, 'tests no longer runs'],
  [{ checks: 'linter,tests' }, { checks: 'linter' }, 'tests no longer runs'],
  [{}, { fail_on_severity: 'critical' }, 'fail_on_severity'],
  [{ fail_on_severity: 'low' }, {}, 'fail_on_severity'],
  [{}, { baseline: 'all' }, 'baseline'],
  [{ exclude: 'docs' }, { exclude: 'docs\nsrc' }, 'exclude'],
  [{ test_command: 'make test' }, { test_command: 'true' }, 'test_command'],
  [{}, { changed_files: 'README.md' }, 'changed_files'],
  [{}, { proof: 'inform' }, 'proof'],
  [{ min_coverage: 80 }, { min_coverage: 50 }, 'min_coverage'],
  [{}, { advisories: false }, 'advisories'],
  [{}, { shard: '2/9' }, 'shard'],
  [{ anthropic_api_key: '${{ secrets.KEY }}' }, {}, 'anthropic_api_key'],
])('%j to %j loosens the gate', async (before, after, way) => {
  expect(await loosened([step(before)], [step(after)])).toEqual([way])
})

test('a step that may fail or be skipped, a flag, and an input that overrides the config file loosen it too', async () => {
  expect(await loosened([step()], [step({}, { 'continue-on-error': true })])).toEqual(['continue-on-error: true'])
  expect(await loosened([step()], [step({}, { if: false })])).toEqual(['if: false'])
  expect(await loosened([{ run: 'npx vetgate' }], [{ run: 'npx vetgate --baseline all' }])).toEqual(['baseline'])
  expect(await loosened([step()], [step({ proof: 'standard' })], { proof: 'strict' })).toEqual(['proof'])
})

test.each([
  ['vetgate', 'vetgate || true', ['`||` after the command']],
  ['vetgate', 'vetgate || { echo failed; exit 1; }', []],
  ['vetgate', 'vetgate || exit', []],
  ['vetgate', 'cd app || cd .\nvetgate', []],
  ['vetgate --exclude docs', 'vetgate --exclude src --exclude docs', ['exclude']],
  ['vetgate --checks linter,tests', 'vetgate --checks linter --checks tests', []],
  ['vetgate --advisories', 'vetgate', ['advisories']],
])('the command `%s` becomes `%s`', async (before, after, ways) => {
  expect(await loosened([{ run: before }], [{ run: after }])).toEqual(ways)
})

test('stricter inputs, a longer time-out, and work that moves to other jobs loosen nothing', async () => {
  const merged = [
    step({ shard: '${{ matrix.shard }}' }, { 'continue-on-error': true }),
    step({ merge_reports: '*.json' }, { if: 'always()' }),
  ]
  const split = [
    step({ checks: 'formatter,linter,build,tests' }),
    step({ checks: 'code_review,security_review,research,claims' }),
  ]
  for (const head of [
    [step({ fail_on_severity: 'low', timeout_seconds: 900 })],
    [step(), step({ rerun: true })],
    merged,
    split,
  ])
    expect(await loosened([step()], head)).toEqual([])
})

test('any value is read as a workflow, and none loosens itself', async () => {
  const inputs = fc.dictionary(
    fc.constantFrom('checks', 'exclude', 'proof', 'shard', 'min_coverage'),
    fc.jsonValue({ maxDepth: 1 }),
  )
  await fc.assert(
    fc.asyncProperty(fc.jsonValue(), inputs, async (value, given) => {
      expect(gateStepsIn({ jobs: { one: value } })).toEqual([])
      expect(await loosened([step(given)], [step(given)])).toEqual([])
    }),
    seeded(),
  )
})

const onPullRequest = (repo: Repo, inputs = {}) => {
  const [base, head] = [repo.git('rev-parse', 'main'), repo.git('rev-parse', 'HEAD')]
  return gate(repo.dir, { checks: 'code_review', ...inputs }, { range: async () => ({ base, head, policy: base }) })
}

test.each([{ changed_files: 'a.txt' }, { shard: '2/2' }, { base: 'HEAD' }])(
  '%j cannot hide its own arrival',
  async (inputs) => {
    const repo = makeRepo(
      { 'a.txt': 'a\n', [PATH]: stringify(workflow(step())) },
      { [PATH]: stringify(workflow(step(inputs))) },
    )
    expect(blockers(await onPullRequest(repo, inputs))).toEqual([`linter ${PATH}`])
  },
)

test('repairing the config file is no cover for a loosened workflow', async () => {
  const side = (config: string, inputs = {}) => ({
    '.github/vetgate.yml': config,
    [PATH]: stringify(workflow(step(inputs))),
  })
  const repo = makeRepo(side('nonsense: 1\n'), side('max_retries: 1\n', { proof: 'off' }))
  expect(blockers(await onPullRequest(repo))).toEqual([`linter ${PATH}`])
})

test("a config file that is a link governs, and an edit to the link's target is judged", async () => {
  const repo = makeRepo({ 'ci/gate.yml': 'tasks: { strict: { run: exit 1 } }\n' })
  mkdirSync(join(repo.dir, '.github'))
  symlinkSync('../ci/gate.yml', join(repo.dir, '.github/vetgate.yml'))
  repo.git('branch', '--force', 'main', repo.commit({}))
  repo.commit({ 'ci/gate.yml': 'tasks: { strict: { run: exit 1 } }\nnonsense: 1\n' })
  const { findings } = await onPullRequest(repo, { checks: 'linter' })
  expect(findings.map(({ rule }) => rule)).toEqual(expect.arrayContaining(['command-failed', 'invalid-config']))
})

test('a workflow that no longer parses blocks, and one that was already broken does not', async () => {
  const broken = 'on: push\njobs:\n  a: [\n'
  const repo = makeRepo({ [PATH]: stringify(workflow({ run: 'make' })) }, { [PATH]: broken })
  expect((await onPullRequest(repo)).findings).toMatchObject([{ rule: 'invalid-workflow', path: PATH, blocking: true }])
  expect((await onPullRequest(makeRepo({ [PATH]: broken }, { [PATH]: `${broken}# more\n` }))).status).toBe('pass')
})

test('turning off a build that runs is a removal, and turning off one that never ran is not', async () => {
  const skipped = { '.github/vetgate.yml': 'projects: { web: { skip_build: true } }\n' }
  const removals = async (scripts: object) => {
    const repo = makeRepo({ 'web/package.json': JSON.stringify({ scripts }) }, skipped)
    return (await onPullRequest(repo, { checks: 'build' })).findings.filter(({ rule }) => rule === 'check-removed')
      .length
  }
  expect([await removals({ build: 'true' }), await removals({})]).toEqual([1, 0])
})

const ONCE = { tasks: { e2e: { run: 'make e2e', check: 'tests', once: true } } }
const IS_MAIN = { VETGATE_MAIN_LEG: "${{ matrix.go == '1.26' }}" }
const inMatrix = (go: unknown, env: object, ...steps: object[]) =>
  gateStepsIn({ jobs: { test: { strategy: { matrix: { go } }, env, steps: steps.length > 0 ? steps : [step()] } } })

test.each([
  ['a constant', inMatrix(['1.26'], { VETGATE_MAIN_LEG: false }), 1],
  ["the step's own value", inMatrix(['1.26'], IS_MAIN, step({}, { env: { VETGATE_MAIN_LEG: 'false' } })), 1],
  ['an earlier step', inMatrix(['1.26'], IS_MAIN, { run: 'echo VETGATE_MAIN_LEG=false >> $GITHUB_ENV' }, step()), 1],
  ['a matrix without the main leg', inMatrix(['1.25', '1.27'], IS_MAIN), 1],
  ['a value that only a run has', inMatrix(['1.26'], { VETGATE_MAIN_LEG: '${{ vars.MAIN }}' }), 1],
  ['a further leg', inMatrix(['1.26', '1.27'], IS_MAIN), 0],
  ['another main leg', inMatrix(['1.27'], { VETGATE_MAIN_LEG: "${{ matrix.go == '1.27' }}" }), 0],
  ['no variable', inMatrix(['1.27'], {}), 0],
])('tasks that run once, and %s', async (_, head, count) => {
  const base = inMatrix(['1.25', '1.26'], IS_MAIN)
  expect(await loosenedBy({ base, head }, ONCE as never)).toHaveLength(count)
  expect(await loosenedBy({ base, head }, {})).toEqual([])
})

const messagesOf = async (base: Record<string, string>, change: Record<string, string>) => {
  const { findings } = await onPullRequest(makeRepo(base, change))
  return findings.filter(({ rule, blocking }) => rule === 'check-removed' && blocking).map(({ message }) => message)
}

const docs = { steps: [{ run: 'make docs' }] }
const withLastJob = (jobs: object, needs = Object.keys(jobs)) => ({
  '.github/workflows/vetgate.yml': stringify({
    on: 'pull_request',
    jobs: {
      ...jobs,
      vetgate: { steps: [step()] },
      gate: { needs: ['vetgate', ...needs], steps: [{ if: "contains(needs.*.result, 'failure')", run: 'exit 1' }] },
    },
  }),
})

test.each([
  ['deleted', withLastJob({}), ['the job docs is deleted']],
  ['no longer needed', withLastJob({ docs }, []), ['no longer fails when the job docs does']],
  ['switched off', withLastJob({ docs: { ...docs, if: false } }), ['no longer fails when the job docs does']],
  ['renamed and edited', withLastJob({ site: { steps: [{ run: 'make site' }] } }), []],
  ['needed through another', withLastJob({ docs, links: { needs: 'docs' } }, ['links']), []],
  [
    'read through a variable',
    {
      '.github/workflows/vetgate.yml': stringify({
        on: 'pull_request',
        jobs: {
          docs,
          vetgate: { steps: [step()] },
          gate: {
            needs: ['vetgate', 'docs'],
            env: { R: '${{ toJSON(needs.*.result) }}' },
            steps: [{ run: './all-passed' }],
          },
        },
      }),
    },
    [],
  ],
  ['made a task', { ...withLastJob({}), '.github/vetgate.yml': 'tasks: { docs: { run: make docs } }\n' }, []],
])('a job that the required check needs is %s', async (_, change, ways) => {
  expect(await messagesOf(withLastJob({ docs }), change)).toEqual(ways.map((way) => expect.stringContaining(way)))
})

test.each([
  [{ run: 'true' }, 1],
  [{ run: 'make audit || true' }, 1],
  [{ run: 'make audit; exit 0' }, 1],
  [{ files: ['none/**'] }, 1],
  [{ run: 'make audit && echo done' }, 0],
  [{ run: 'make clean || true\nmake audit\necho done' }, 0],
  [{ run: 'make audit || true', output: 'sarif' }, 0],
  [{ files: ['a.py'] }, 0],
  [{ files: ['*.yml'] }, 0],
  [{ run: 'set -e; make audit; echo done' }, 0],
  [{ run: 'make audit || exit 1; echo done' }, 0],
])('a task that is edited to %j', async (edit, count) => {
  const config = (more = {}) => ({
    '.github/vetgate.yml': stringify({ tasks: { audit: { run: 'make audit', files: ['*.py'], ...more } } }),
  })
  expect(await messagesOf({ 'a.py': '', 'b.py': '', ...config() }, config(edit))).toHaveLength(count)
})
