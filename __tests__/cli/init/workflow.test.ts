import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { actionlint } from '../../support/actionlint.js'
import { testWith } from '../../support/toolchains.js'
import { adopted } from './adopted.js'

const workflow = async (files: Record<string, string>, folder = '.') => (await adopted(files, folder)).workflow

const setUp = async (files: Record<string, string>, folder?: string) =>
  parse(await workflow(files, folder)).jobs.gate.steps.slice(1, -1)

test('pnpm is set up before Node, which caches nothing', async () => {
  expect(
    await setUp({ 'web/package.json': '{"packageManager": "pnpm@9.1.0"}', 'web/pnpm-lock.yaml': '', '.nvmrc': '22' }),
  ).toEqual([
    { uses: 'pnpm/action-setup@v6', with: { package_json_file: 'web/package.json' } },
    {
      uses: 'actions/setup-node@v7',
      with: { 'node-version-file': '.nvmrc', 'package-manager-cache': false },
    },
  ])
})

test('a Python tool is installed when it is configured and not a dependency', async () => {
  const pyproject = '[dependency-groups]\ndev = ["black>=24"]\n[tool.black]\n[tool.ruff.lint]\n'
  expect((await setUp({ 'pyproject.toml': pyproject, 'uv.lock': '' })).slice(1)).toEqual([
    { uses: 'astral-sh/setup-uv@v10', with: { 'enable-cache': false } },
    { run: 'pipx install ruff' },
  ])
})

test('the versions of pnpm and golangci-lint are those that read the files', async () => {
  const files = {
    'package.json': '{}',
    'pnpm-lock.yaml': "lockfileVersion: '6.0'",
    'go.mod': '',
    '.golangci.yml': 'linters: {}',
  }
  const steps = await setUp(files)
  expect([steps[0].with.version, steps.at(-1).run]).toEqual(['8', expect.stringMatching(/golangci-lint@v1\./)])
})

test('fixtures, and projects outside the folder, get no toolchain', async () => {
  const files = { 'package.json': '{}', 'api/go.mod': '', 'api/testdata/Gemfile': '', 'app/Cargo.toml': '' }
  expect(await setUp(files, 'api')).toEqual([
    { uses: 'actions/setup-go@v6', with: { 'go-version-file': 'api/go.mod', cache: false } },
  ])
  expect(parse(await workflow(files, 'api')).jobs.gate.steps.at(-1).with.working_directory).toBe('api')
})

test('the token can write checks and comments, and nothing else', async () => {
  const { on, permissions, jobs } = parse(await workflow({}))
  expect([Object.keys(on), permissions, jobs.gate.permissions]).toEqual([
    ['pull_request', 'merge_group', 'issue_comment', 'pull_request_review', 'pull_request_review_comment'],
    {},
    { contents: 'read', checks: 'write', 'pull-requests': 'write' },
  ])
})

testWith('actionlint')('actionlint accepts the workflow for every toolchain', async () => {
  const empty = (names: string) => Object.fromEntries(names.split(' ').map((name) => [name, '']))
  const markers = empty("package.json setup.py it's:#/go.mod Cargo.toml Gemfile pom.xml composer.json Package.swift")
  const pins = empty('pnpm-lock.yaml bun.lock poetry.lock go.sum .golangci.yml .ruby-version .java-version global.json')
  const project = { 'a.csproj': '<TargetFrameworks>net8.0;net9.0</TargetFrameworks>' }
  const workflows = await Promise.all([
    workflow({ ...markers, ...project }),
    workflow({ ...markers, ...project, ...pins }),
  ])
  expect(workflows[0]).toMatch(/8\.0\.x\s+9\.0\.x/)
  expect(actionlint(...workflows)).toBe('')
})
