import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { planGate } from '../../src/gate/plan-summary.js'
import { gate } from '../support/gate.js'
import { type Files, lines, makeRepo } from '../support/repo.js'
import { manifest, PLAIN } from '../support/shell-project.js'

async function affected(base: Files, change: Files, values = {}) {
  const plan = await planGate({ source: 'flag', values, cwd: makeRepo(base, change).dir })
  return plan.projects.map(({ path }) => path)
}

const TWO = { 'api/package.json': manifest(), 'web/package.json': manifest() }
const WORKSPACE = {
  'package.json': manifest({ workspaces: ['p/*'] }),
  'p/z/package.json': manifest({ name: 'z' }),
  'p/a/package.json': manifest({ name: 'a', dependencies: { z: '*' } }),
  'p/m/package.json': manifest({ name: 'm' }),
}

test.each<[string, Files, Files, string[]]>([
  ['a dependent follows what it needs', WORKSPACE, { 'p/z/x.js': '1' }, ['p/z', 'p/a']],
  [
    'a renamed package reaches those that named it',
    WORKSPACE,
    { 'p/z/package.json': manifest({ name: 'y' }) },
    ['p/a', 'p/z'],
  ],
  [
    'a deleted module reaches those that replaced it in',
    { 'go.mod': 'module r', 'a/go.mod': 'module a', 'b/go.mod': 'module b\nreplace a => ../a' },
    { 'a/go.mod': null },
    ['.', 'b'],
  ],
  [
    'a tsconfig ties a package to the files that it names',
    {
      ...WORKSPACE,
      'p/m/tsconfig.json': '{"extends": "../../base.json", "compilerOptions": {"paths": {"a": ["../a/src"]}}}',
    },
    { 'p/a/src/x.ts': '' },
    ['p/a', 'p/m'],
  ],
  ['a lockfile reaches every member', WORKSPACE, { 'package-lock.json': '{}' }, ['.', 'p/z', 'p/a', 'p/m']],
  ["the root's README reaches no member", WORKSPACE, { 'README.md': 'x' }, ['.']],
  ['documentation outside runs nothing', TWO, { 'docs/a.md': 'x', LICENSE: 'x' }, []],
  ['any other file outside affects all', TWO, { 'schema.json': '{}' }, ['api', 'web']],
  [
    'a move affects both ends',
    { ...TWO, 'api/a.js': lines(...'abc') },
    { 'api/a.js': null, 'web/a.js': lines(...'abc') },
    ['api', 'web'],
  ],
  [
    'a fixture is no project',
    { ...PLAIN, 'test/fixtures/x/package.json': '{' },
    { 'test/fixtures/x/a.js': '1' },
    ['.'],
  ],
  [
    'a new manifest cannot hide files from the project above',
    PLAIN,
    { 'src/package.json': manifest({ scripts: { test: 'true' } }) },
    ['.', 'src'],
  ],
  ['a manifest with nothing to run belongs to the package around it', PLAIN, { 'src/package.json': manifest() }, ['.']],
  [
    'depends_on may name a folder that is no project',
    { ...PLAIN, ...TWO, '.github/vetgate.yml': 'projects: {web: {depends_on: [shared]}}' },
    { 'shared/a.json': '{}' },
    ['.', 'web'],
  ],
  [
    'inputs and depends_on map what no manifest says',
    {
      ...TWO,
      'etc/package.json': manifest(),
      '.github/vetgate.yml': 'projects: {api: {inputs: [proto/**]}, web/: {depends_on: [api]}}',
    },
    { 'proto/a.proto': 'x' },
    ['api', 'web'],
  ],
])('%s', async (_, base, change, paths) => {
  expect(await affected(base, change)).toEqual(paths)
})

test('a sub-folder is affected by a dependency outside it', async () => {
  expect(await affected(WORKSPACE, { 'p/z/x.js': '1' }, { working_directory: 'p/a' })).toEqual(['p/a'])
})

test('each project has its own commands and its own result', async () => {
  const config = 'projects: {api: {test_command: "false"}, web: {test_command: "true"}}'
  const repo = makeRepo({ ...TWO, '.github/vetgate.yml': config }, { 'api/a.js': '1', 'web/a.js': '1' })
  const { projects } = await gate(repo.dir, { checks: 'tests', max_retries: 0 })
  expect(projects.map(({ path, checks }) => [path, checks?.tests])).toEqual([
    ['api', 'fail'],
    ['web', 'pass'],
  ])
})

test('with no project the error names the ways out, and reviews alone need none', async () => {
  const repo = makeRepo({}, { 'notes.txt': 'x' })
  expect((await gate(repo.dir)).errors?.[0]).toMatch(/language.*test_command.*checks/)
  const reviewed = await gate(repo.dir, { checks: 'security_review' })
  expect([reviewed.status, reviewed.notes[0]]).toEqual([
    'pass',
    'No tool ran: nothing was formatted, linted, built or tested.',
  ])
})

test('the notes name a misspelt project', async () => {
  const repo = makeRepo({ ...TWO, '.github/vetgate.yml': 'projects: {apii: {}}' }, { 'api/a.js': '1', 'src/a.c': '1' })
  expect((await gate(repo.dir, { checks: 'linter', lint_command: 'true {files}' })).notes).toEqual([
    "The config file's projects name folders that hold no file: apii.",
  ])
})

test('an affected project that a sparse checkout leaves out is incomplete, and says so', async () => {
  const repo = makeRepo(TWO, { 'schema.json': '{}' })
  repo.git('sparse-checkout', 'set', 'api')
  expect((await gate(repo.dir, { checks: 'tests', test_command: 'true' })).checks.tests).toMatchObject({
    incomplete: true,
    reason: expect.stringContaining('web is not in the work tree'),
  })
})

test.runIf(process.platform === 'linux')('a file whose name no command can be given is not passed', async () => {
  const repo = makeRepo(PLAIN)
  writeFileSync(Buffer.concat([Buffer.from(`${repo.dir}/`), Buffer.from('é.js', 'latin1')]), '1')
  repo.commit({})
  expect((await gate(repo.dir, { checks: 'linter', lint_command: 'true {files}' })).checks.linter).toMatchObject({
    incomplete: true,
    reason: expect.stringContaining('not UTF-8'),
  })
})
