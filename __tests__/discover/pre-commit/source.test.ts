import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { MAX_CONFIG_LENGTH } from '../../../src/projects/pre-commit/hooks.js'
import { python } from '../../../src/projects/python/language.js'
import { planned } from '../../support/choices.js'
import { blockers, gate } from '../../support/gate.js'
import { type Files, lines, makeRepo, tempFolder } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import '../../tools/general/lint.js'

const config = (repo: string, ...hooks: object[]) => ({
  '.pre-commit-config.yaml': JSON.stringify({ repos: [{ repo, rev: 'v5.0.0', hooks }] }),
})
const local = (...hooks: object[]) => config('local', ...hooks.map((hook) => ({ language: 'system', ...hook })))
const common = (...ids: string[]) =>
  config('https://github.com/pre-commit/pre-commit-hooks', ...ids.map((id) => ({ id })))

async function run(base: Files, change: Files, settings = {}) {
  const repo = makeRepo(base, change)
  const report = await gate(repo.dir, { checks: 'formatter,linter', ...settings })
  return { ...report, blockers: blockers(report).sort(), repo }
}

test('a local hook gets the changed files of its types, and its old problems do not block', async () => {
  const hook = { id: 'todo', entry: `sh -c '! grep -Hn TODO "$@"' --`, types: ['shell'], exclude: '^samples/' }
  const change = {
    'a.sh': 'TODO old\nTODO new\n',
    run: '#!/bin/sh\nTODO\n',
    'samples/b.sh': 'TODO\n',
    'c.txt': 'TODO\n',
  }
  const { blockers } = await run({ ...local(hook), 'a.sh': 'TODO old\n' }, change)
  expect(blockers).toEqual(['linter a.sh:2', 'linter run:2'])
})

test('a local hook that changes a file fails, and the file is put back', async () => {
  const hooks = local(
    { id: 'spelling', entry: 'sed -i s/colour/color/', files: '^a' },
    { id: 'generate-list', entry: `sh -c 'sort a.txt > list'`, files: '^a', pass_filenames: false },
  )
  const { blockers, repo } = await run({ ...hooks, 'a.txt': 'b\n', list: 'b\n' }, { 'a.txt': 'b\ncolour\n' })
  expect([blockers, repo.status()]).toEqual([['linter a.txt:2', 'linter list:2'], ''])
})

testWith('python3')('pygrep and fail hooks run', async () => {
  const hooks = local(
    { id: 'no-print', language: 'pygrep', entry: '(?P<call>PRINT)\\(', args: ['-i'], files: 'txt$' },
    { id: 'no-rej', language: 'fail', entry: 'Remove it', files: '\\.rej$' },
  )
  expect((await run(hooks, { 'a.txt': '\nprint(1)\n' })).blockers).toEqual(['linter a.txt:2'])
  expect((await run(hooks, { 'a.rej': '\n' })).status).toBe('fail')
  expect((await run(hooks, { 'a.txt': 'fine\n' })).status).toBe('pass')
})

testWith('check-yaml')('the common hooks run from their package', async () => {
  const hooks = common('check-yaml', 'check-json', 'check-toml', 'debug-statements', 'trailing-whitespace')
  const change = {
    'a b.yml': lines('a: 1', 'a: 2'),
    'a.json': lines('{', '"a" 1}'),
    'a.toml': lines('a = 1', 'b'),
    'a.py': lines('', 'import pdb'),
    'old.txt': lines('old ', '', 'fine', '', 'new '),
    'a.bin': Buffer.from([0, 0, 32, 10]),
  }
  const { blockers, patch, repo } = await run({ ...hooks, 'old.txt': lines('old ', '', 'fine') }, change)
  expect(blockers).toEqual([
    'formatter old.txt:5',
    'linter a b.yml:2',
    'linter a.json:2',
    'linter a.py:2',
    'linter a.toml:2',
  ])
  expect([patch, repo.status()]).toEqual([expect.stringContaining('+new\n'), ''])
})

testWith('end-of-file-fixer')('with fix: apply, a common hook mends the file and passes', async () => {
  const { status, repo } = await run(common('end-of-file-fixer'), { 'a.txt': 'a' }, { fix: 'apply' })
  expect([status, repo.read('a.txt')]).toEqual(['pass', 'a\n'])
})

testWith('ruff')("a known tool runs from PATH with its hook's arguments, with no project of its language", async () => {
  const hooks = config('../hooks', { id: 'ruff', args: ['--select', 'T201', '--fix'], exclude: '^b' })
  const { blockers } = await run(hooks, { 'a.py': 'import os\nprint(1)\n', 'b.py': 'print(1)\n' })
  expect(blockers).toEqual(['linter a.py:2'])
})

test('a local hook that starts a known tool is that tool', async () => {
  const hooks = local({ id: 'lint', entry: 'uv run ruff check --select F', types: ['python'] })
  const { choose, general } = await planned(python, { ...hooks, 'pyproject.toml': '', 'a.py': '' })
  expect([choose().linter, general]).toMatchObject([[{ name: 'ruff', declaredBy: { source: 'hook' } }], []])
})

test('hooks that cannot run are named, and those that never run are not', async () => {
  const repos = [
    { repo: '../hooks', rev: 'v1', hooks: [{ id: 'other' }, { id: 'no-commit-to-branch' }, { id: 'vetgate' }] },
    {
      repo: 'local',
      hooks: [
        { id: 'absent', language: 'system', entry: 'no-such-program' },
        { id: 'stages', language: 'system', entry: `sh -c 'true && git add .'` },
        { id: 'later', language: 'system', entry: 'false', stages: ['pre-push'] },
      ],
    },
  ]
  const { tasks, notCovered } = await (
    await planned(undefined, { '.pre-commit-config.yaml': JSON.stringify({ repos }), a: '' })
  ).plan('a')
  expect([tasks, notCovered.map(({ job }) => job)]).toEqual([[], ['other', 'absent', 'stages']])
})

test("a subfolder's hooks that no project runs are named, but not a fixture's", async () => {
  const text = config('../hooks', { id: 'ruff' }, { id: 'shellcheck' }, { id: 'other' })['.pre-commit-config.yaml']
  const { plan } = await planned(python, {
    'api/.pre-commit-config.yaml': text,
    'api/pyproject.toml': '',
    'api/a.py': '',
    'tests/fixtures/.pre-commit-config.yaml': text,
  })
  const { tasks, notCovered } = await plan('api/a.py')
  expect(tasks.map(({ name }) => name)).toContain('ruff')
  expect(notCovered.map(({ workflow, job }) => `${workflow} ${job}`)).toEqual([
    'api/.pre-commit-config.yaml shellcheck',
    'api/.pre-commit-config.yaml other',
  ])
})

testWith('python3')("when a hook is upgraded, the base is checked with the hook's old version", async () => {
  const wheels = tempFolder({})
  for (const version of [1, 2]) {
    const info = `flake8-${version}.dist-info`
    const files = {
      'flake8.py': lines(
        'def main():',
        `    for line in range(1, ${version + 1}): print(f"a.py:{line}:1: E{line} rule of version {line}")`,
        '    return 1',
      ),
      [`${info}/METADATA`]: lines('Metadata-Version: 2.1', 'Name: flake8', `Version: ${version}`),
      [`${info}/WHEEL`]: lines('Wheel-Version: 1.0', 'Root-Is-Purelib: true', 'Tag: py3-none-any'),
      [`${info}/RECORD`]: '',
      [`${info}/entry_points.txt`]: lines('[console_scripts]', 'flake8 = flake8:main'),
    }
    const wheel = join(wheels, `flake8-${version}-py3-none-any.whl`)
    execFileSync('python3', ['-m', 'zipfile', '-c', wheel, 'flake8.py', info], { cwd: tempFolder(files) })
  }
  const hooks = [{ id: 'flake8', additional_dependencies: ['--no-index', `--find-links=${wheels}`] }]
  const at = (rev: string) => ({
    '.pre-commit-config.yaml': JSON.stringify({ repos: [{ repo: 'https://example.com/flake8', rev, hooks }] }),
  })
  const base = { ...at('v1'), 'requirements.txt': '', 'a.py': lines('x = 1', 'y = 2') }
  expect((await run(base, at('v2'), { checks: 'linter', install: true })).blockers).toEqual(['linter a.py:2'])
})

test('a config that is too long is named, and none of its hooks runs', async () => {
  const files = local({ id: 'a', entry: 'true', name: 'x'.repeat(MAX_CONFIG_LENGTH) })
  const { tasks, notCovered } = await (await planned(undefined, files)).plan()
  expect([tasks, notCovered]).toMatchObject([[], [{ reason: 'It is longer than 100000 characters.' }]])
})

test('a config that cannot be read is named', async () => {
  const { notCovered } = await (await planned(undefined, { '.pre-commit-config.yaml': 'repos: [' })).plan()
  expect(notCovered).toMatchObject([{ reason: expect.stringContaining('not valid YAML') }])
})

testWith('pre-commit')(
  "with install, another repository's hook runs through pre-commit, if that can set it up",
  async () => {
    // pip then installs nothing, and the pre-commit on PATH serves.
    vi.stubEnv('PIP_NO_INDEX', '1').stubEnv('PRE_COMMIT_HOME', tempFolder()).stubEnv('XDG_CACHE_HOME', tempFolder())
    onTestFinished(() => void vi.unstubAllEnvs())
    const hook = { id: 'todo', name: 'todo', language: 'pygrep', entry: 'TODO', files: 'txt$' }
    const remote = makeRepo({ '.pre-commit-hooks.yaml': JSON.stringify([hook]) })
    const repos = (repo: string) => ({
      '.pre-commit-config.yaml': JSON.stringify({
        repos: [{ repo, rev: remote.git('rev-parse', 'HEAD'), hooks: [{ id: 'todo' }] }],
      }),
    })
    const change = { 'a.txt': 'TODO old\nTODO new\n', 'b.md': 'TODO\n' }
    const ran = await run({ ...repos(remote.dir), 'a.txt': 'TODO old\n' }, change, { install: true })
    expect(ran.blockers).toEqual(['linter a.txt:2'])
    const absent = await run(repos(`${remote.dir}-absent`), change, { install: true })
    expect(absent).toMatchObject({ status: 'pass', not_covered: [{ job: 'todo' }] })
  },
)

test('a tool that only a hook names, and that install cannot bring, may be absent', async () => {
  const { general } = await planned(undefined, config('../hooks', { id: 'stylelint' }, { id: 'codespell' }))
  expect(general.map(({ name, ifUnavailable, ownInstall }) => [name, !!ifUnavailable, !!ownInstall])).toEqual([
    ['codespell', false, true],
    ['stylelint', true, false],
  ])
})
