import { symlinkSync } from 'node:fs'
import { expect, test } from 'vitest'
import { planWithRemovals } from '../../src/discover/planning.js'
import { changeOf } from '../../src/gate/load-change.js'
import { resolveRunConfig } from '../../src/gate/settings.js'
import { type Files, makeRepo, type Repo } from '../support/repo.js'
import { manifest } from '../support/shell-project.js'

async function planIn({ dir }: Repo, values = {}) {
  const config = await resolveRunConfig({ source: 'flag', values, cwd: dir })
  return (await planWithRemovals(await changeOf(config), config.settings)).plan
}

const pyproject = (version: string, more = '') => `[project]\nname = "a"\nversion = "${version}"\n[tool.ruff]\n${more}`
const lock = (ruff: string, other: string) =>
  `[[package]]\nname = "other"\nversion = "${other}"\n[[package]]\nname = "ruff"\nversion = "${ruff}"\n`
const PYTHON = {
  'pyproject.toml': pyproject('1'),
  'uv.lock': lock('1', '1'),
  'a.py': '',
  'sub/b.py': '',
  'old/c.py': '',
}

test.each<[string, Files, string[]]>([
  ['its table', { 'pyproject.toml': pyproject('1', 'line-length = 9') }, ['a.py', 'sub/b.py']],
  ['its version', { 'uv.lock': lock('2', '1') }, ['a.py', 'sub/b.py']],
  ['a config of one folder', { 'sub/ruff.toml': '' }, ['sub/b.py']],
  ['another table', { 'pyproject.toml': pyproject('2') }, []],
  ["another package's version", { 'uv.lock': lock('1', '2') }, []],
])('a change to %s gives a linter %j', async (_, change, expected) => {
  const { tasks } = await planIn(makeRepo(PYTHON, change), { exclude: ['old'] })
  const given = tasks.flatMap(({ check, files }) => (check === 'linter' ? files : []))
  expect(given.filter((path) => path.endsWith('.py')).sort()).toEqual(expected)
})

test("the base is linted with the base's arguments", async () => {
  const linting = (flags: string) => ({ 'package.json': manifest({ scripts: { lint: `eslint ${flags} .` } }) })
  const { tasks } = await planIn(makeRepo({ ...linting('--rule a:0'), 'a.js': '' }, linting('--rule a:2')))
  const [{ args, onBase, files }] = tasks.filter(({ check }) => check === 'linter')
  expect([args.join(), onBase?.args?.join(), files]).toEqual([
    expect.stringContaining('a:2'),
    expect.stringContaining('a:0'),
    ['a.js'],
  ])
})

test.runIf(process.platform !== 'win32')('a symbolic link ties a project to the files behind it', async () => {
  const repo = makeRepo({
    'a/package.json': manifest(),
    'a/lib/x.js': '',
    'b/package.json': manifest(),
    'c/package.json': manifest(),
  })
  symlinkSync('../a/lib', `${repo.dir}/b/shared`)
  repo.commit({})
  repo.commit({ 'a/lib/x.js': '1' })
  expect((await planIn(repo, { base: 'HEAD^' })).projects.map(({ path }) => path)).toEqual(['a', 'b'])
})

test('source files that nothing takes are unchecked, by the first shard alone', async () => {
  const change = {
    'api/a.go': '',
    'web/a.js': '',
    'tools/a.go': '',
    'a.zig': '',
    'a.tf': '',
    'old/a.c': '',
    'a.md': '',
    'a.json': '',
  }
  const config = 'exclude: [old]\ntasks: {tf: {run: x, files: ["*.tf"]}}'
  const repo = makeRepo(
    { 'api/go.mod': 'module a', 'web/package.json': manifest(), '.github/vetgate.yml': config },
    change,
  )
  const unchecked = async (shard: string) => (await planIn(repo, { shard })).unchecked.map(({ path }) => path)
  expect([await unchecked('1/2'), await unchecked('2/2')]).toEqual([['a.zig', 'tools/a.go', 'web/a.js'], []])
})

test('a lint task runs when one of its files is renamed to a name that it does not take', async () => {
  const config = 'tasks: {links: {run: x, files: ["*.txt"]}}'
  const repo = makeRepo({ '.github/vetgate.yml': config, 'a.txt': 'text\n' }, { 'a.txt': null, 'a.md': 'text\n' })
  expect((await planIn(repo)).tasks.map(({ name, files }) => [name, files])).toEqual([['links', []]])
})
