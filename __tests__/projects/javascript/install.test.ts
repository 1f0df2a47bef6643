import { execFileSync } from 'node:child_process'
import { chmodSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { javascript } from '../../../src/projects/javascript/language.js'
import { json, planned } from '../../support/choices.js'
import { gate } from '../../support/gate.js'
import { lines, makeRepo, tempFolder } from '../../support/repo.js'
import { TOOLCHAINS, testWith } from '../../support/toolchains.js'

const plan = (files: Record<string, string>, root?: string) => planned(javascript, files, root)

test("a package that is no member is installed alone, and not for the root's linter", async () => {
  const files = {
    'package.json': json({ scripts: { lint: 'eslint .' }, devDependencies: { eslint: '9' } }),
    'pnpm-workspace.yaml': 'packages: [.]',
    'site/package.json': json({ packageManager: 'pnpm@10.0.0', scripts: { dev: 'a' }, dependencies: { ms: '2' } }),
    'site/a.js': '',
  }
  const made = await planned(javascript, files, undefined, { install: true })
  expect(made.install('site')?.commands[0]).toContain('--ignore-workspace')
  expect((await made.plan('site/a.js')).installs.map(({ folder }) => folder)).toEqual(['.'])
})

describe('install', () => {
  const manifest = { 'package.json': json({ dependencies: { ms: '2' } }) }

  test.each([
    ['pnpm-lock.yaml', '', 'pnpm install --frozen-lockfile'],
    ['yarn.lock', '# yarn lockfile v1', 'yarn install --frozen-lockfile'],
    ['yarn.lock', '__metadata:\n  version: 8', 'yarn install --immutable'],
    ['bun.lock', '{}', 'bun install --frozen-lockfile'],
  ])('%s is installed frozen', async (lockfile, text, command) => {
    expect((await plan({ ...manifest, [lockfile]: text })).install()?.commands).toEqual([command.split(' ')])
  })

  test.each([
    ['package-lock.json', '.package-lock.json', (digit: string) => `{"integrity": "sha512-${digit.repeat(86)}=="}`],
    ['pnpm-lock.yaml', '.pnpm/lock.yaml', (digit: string) => `integrity: sha512-${digit.repeat(86)}==`],
    ['yarn.lock', '.yarn-integrity', (digit: string) => `resolved "ms.tgz#${digit.repeat(40)}"`],
  ])('an install that %s has moved on from is made again', async (lockfile, record, entry) => {
    const root = tempFolder({ 'node_modules/ms/package.json': '{}', [`node_modules/${record}`]: entry('1') })
    expect((await plan({ ...manifest, [lockfile]: entry('1') }, root)).install()).toBeUndefined()
    expect((await plan({ ...manifest, [lockfile]: entry('2') }, root)).install()?.folder).toBe('.')
  })

  test.each([
    ['2.1.3', undefined],
    ['1.0.0', '.'],
  ])('with no lockfile, version %s is held to the range', async (version, folder) => {
    const root = tempFolder({ 'node_modules/ms/package.json': json({ version }) })
    expect((await plan({ 'package.json': json({ dependencies: { ms: '^2.0.1' } }) }, root)).install()?.folder).toBe(
      folder,
    )
  })

  test('nothing is installed when nothing is missing', async () => {
    const root = tempFolder({ 'node_modules/ms/package.json': '{}' })
    expect((await plan({ ...manifest, 'package-lock.json': '{}' }, root)).install()).toBeUndefined()
  })
})

describe.each([
  ['npm', 'bin', ['install', '--no-audit']],
  ['pnpm', 'bin', ['install']],
  ['yarn', 'bin', ['install']],
  ['bun', 'bin', ['install']],
  ['yarn', 'yarn-berry/node_modules/.bin', ['install', '--no-immutable']],
])('%s from %s', (manager, bin, locking) => {
  const test = testWith(manager, `${bin}/yarn`)
  beforeAll(() => void vi.stubEnv('PATH', `${join(TOOLCHAINS, bin)}${delimiter}${process.env.PATH}`))
  afterAll(() => void vi.unstubAllEnvs())
  const install = (dir: string) => gate(dir, { checks: 'build,tests', install: true, advisories: false })
  const withOther = (repo: ReturnType<typeof shop>) => ({
    'package.json': repo.read('package.json').replace('"local":', '"other": "file:./vendor/other", "local":'),
    'vendor/other/package.json': json({ name: 'other', version: '1.0.0' }),
  })
  const shop = () =>
    makeRepo({
      'package.json': json({
        name: 'shop',
        scripts: { build: 'local-tool', test: 'node --test' },
        devDependencies: { local: 'file:./vendor/local' },
      }),
      'vendor/local/package.json': json({
        name: 'local',
        version: '1.0.0',
        main: 'tool.js',
        bin: { 'local-tool': 'tool.js' },
      }),
      'vendor/local/tool.js': '#!/usr/bin/env node\n',
      'a.test.js': 'require("node:test")("loads", () => { require("local") })\n',
      '.gitignore': lines('node_modules', '.pnp.*', '.yarn'),
    })

  test('installs from the lockfile, the tools run from that install, and an edit that it lacks blocks', async () => {
    const repo = shop()
    execFileSync(manager, locking, { cwd: repo.dir, stdio: 'pipe' })
    repo.commit({})
    repo.git('clean', '-fdxq')
    const report = await install(repo.dir)
    expect([report.checks.build.status, report.checks.tests.status, repo.status()]).toEqual(['pass', 'pass', ''])
    repo.commit(withOther(repo))
    expect(JSON.stringify(await install(repo.dir))).toContain('out of step')
  })

  // Yarn 2 cannot do without a lockfile.
  if (bin === 'bin')
    test('installs with no lockfile, and leaves none', async () => {
      const repo = shop()
      // A package manager makes a linked program executable.
      chmodSync(join(repo.dir, 'vendor/local/tool.js'), 0o755)
      const packageManager = { npm: 'npm@11.0.0', yarn: 'yarn@1.22.22', bun: 'bun@1.5.0' }[manager]
      repo.commit(
        packageManager
          ? { 'package.json': json({ ...JSON.parse(repo.read('package.json')), packageManager }) }
          : { 'pnpm-workspace.yaml': '' },
      )
      const report = await install(repo.dir)
      expect([report.checks.build.status, report.checks.tests.status, repo.status()]).toEqual(['pass', 'pass', ''])
    })

  if (manager === 'npm')
    test('a lockfile that was out of step before the change does not block', async () => {
      const repo = shop()
      execFileSync(manager, locking, { cwd: repo.dir, stdio: 'pipe' })
      repo.commit(withOther(repo))
      repo.git('branch', '-f', 'main', 'HEAD')
      repo.git('clean', '-fdxq')
      repo.commit({ 'a.js': '' })
      expect([(await install(repo.dir)).status, repo.status()]).toEqual(['pass', ''])
    })
})
