import { expect, test, vi } from 'vitest'
import { readScriptCall } from '../../../src/discover/scripts/script-call.js'
import { scriptsSource } from '../../../src/discover/scripts/source.js'
import { javascript } from '../../../src/projects/javascript/language.js'
import { withDefaults } from '../../../src/types/read-settings.js'
import { json, planned } from '../../support/choices.js'

async function withCi(manifests: Record<string, object>, lines: string[], more = {}, isComplete = true) {
  const files = Object.entries(manifests).map(([folder, fields]) => [`${folder}package.json`, json(fields)])
  const { repository } = await planned(javascript, { ...Object.fromEntries(files), ...more }, '/absent')
  const commands = lines.map((line) => ({ words: line.split(' '), folder: '.', generates: line.includes('dist') }))
  const ci = { commands, isComplete }
  const source = await scriptsSource(repository, withDefaults({}), ci)
  return {
    leavesOutBuild:
      source.forProject?.(repository.project({ path: '.', language: 'javascript' }), 'build').length === 0,
    uncovered: (line: string) =>
      readScriptCall(line.split(' '), '.', repository, ci)?.map(({ folder, script }) => `${folder}: ${script}`),
    drafts: (path: string, check: 'build' | 'tests') =>
      source.forProject?.(repository.project({ path, language: 'javascript' }), check),
  }
}

test('a call comes down to the commands that no task runs yet', async () => {
  const { uncovered } = await withCi(
    {
      '': { workspaces: ['p/*'], scripts: { ci: 'npm run lint && pnpm -r test && node size.js', lint: 'eslint .' } },
      'p/a/': { name: 'a', scripts: { test: 'jest', size: 'size-limit' } },
    },
    [],
  )
  expect(uncovered('npm run ci')).toEqual(['.: node size.js'])
  expect(uncovered('yarn lint')).toEqual([])
  expect(uncovered('npm run lint -- --max-warnings 0')).toEqual(['.: eslint . --max-warnings 0'])
  expect(uncovered('npx turbo run test size')).toEqual(['p/a: size-limit'])
  expect(uncovered('npm run absent --if-present')).toEqual([])
  for (const line of ['pnpm install', 'pnpm eslint .', 'bun test', 'make test']) expect(uncovered(line)).toBeUndefined()
})

test("Turborepo's config adds the tasks that one depends on, and the root's", async () => {
  const tasks = { check: { dependsOn: ['^build', 'size', '//#spell'] } }
  const { uncovered } = await withCi(
    { '': { workspaces: ['p/*'], scripts: { spell: 'spell' } }, 'p/a/': { scripts: { size: 'size-limit' } } },
    [],
    { 'turbo.json': json({ tasks }) },
  )
  expect(uncovered('turbo check')).toEqual(['.: spell', 'p/a: size-limit'])
})

test('a build that CI never runs is left out, unless CI may build in another way', async () => {
  const app = { '': { scripts: { build: 'next build', test: 'jest' } } }
  expect((await withCi(app, ['npm ci', 'eslint src build', 'npm test'])).leavesOutBuild).toBe(true)
  for (const line of ['npm run build', 'npx next build', 'npm run $TASK'])
    expect((await withCi(app, [line, 'npm test'])).leavesOutBuild).toBe(false)
  expect((await withCi(app, ['npm test'], {}, false)).leavesOutBuild).toBe(false)
  expect((await withCi(app, ['pytest'])).leavesOutBuild).toBe(false)
})

test('a build whose output CI compares must leave it unchanged', async () => {
  const { drafts } = await withCi({ '': { scripts: { build: 'ncc build', dist: 'npm run build' } } }, ['npm run dist'])
  expect(drafts('.', 'build')).toMatchObject([{ generates: true, declaredBy: { source: 'workflow' } }])
})

test("where CI runs only the root's suite, or only the unit tests, so does the gate", async () => {
  const scripts = { test: 'vitest' }
  const workspace = await withCi({ '': { workspaces: ['p/*'], scripts }, 'p/a/': { scripts } }, ['npm test'])
  expect(workspace.drafts('p/a', 'tests')).toMatchObject([{ folder: '.', needsBuilds: ['p/a'] }])
  const app = await withCi({ '': { scripts: { test: 'cypress run', 'test:unit': 'jest' } } }, ['npm run test:unit'])
  expect(app.drafts('.', 'tests')).toMatchObject([{ tool: { id: 'jest' } }])
})

test('the same tests with a coverage report are covered, unless a threshold can fail them', async () => {
  const scripts = { test: 'mocha spec', 'test-ci': 'nyc --reporter=lcov npm test', strict: 'c8 --100 npm test' }
  const { uncovered } = await withCi({ '': { scripts } }, [])
  expect([uncovered('npm run test-ci'), uncovered('npm run strict')]).toEqual([[], ['.: c8 --100 mocha spec']])
  const vitest = { '': { scripts: { test: 'vitest' } } }
  expect((await withCi(vitest, [])).uncovered('pnpm test run --coverage')).toEqual([])
  const limited = await withCi(vitest, [], { 'vitest.config.ts': 'thresholds: { lines: 90 }' })
  expect(limited.uncovered('pnpm test --coverage')).toEqual(['.: vitest --coverage'])
})

test('a package beside the one that CI checks is not built, unless a command names it', async () => {
  const manifests = { '': { scripts: { build: 'tsup' } }, 'website/': { scripts: { build: 'docusaurus build' } } }
  expect((await withCi(manifests, ['npm run build'])).drafts('website', 'build')).toEqual([])
  expect((await withCi(manifests, ['npm run build', 'node make.js website'])).drafts('website', 'build')).toHaveLength(
    1,
  )
})

test('a config whose tool nothing installs is left to editors, where CI shows that', async () => {
  const files = { 'package.json': json({ prettier: {}, scripts: { test: 'jest' } }) }
  const workflow = 'on: pull_request\njobs:\n  ci:\n    runs-on: ubuntu-latest\n    steps:\n      - run: npm test\n'
  vi.stubEnv('PATH', '')
  const formatters = async (more = {}) =>
    (await planned(javascript, { ...files, ...more }, '/absent')).choose().formatter
  expect(await formatters()).toHaveLength(1)
  expect(await formatters({ '.github/workflows/ci.yml': workflow })).toEqual([])
  vi.unstubAllEnvs()
})
