import { execFileSync } from 'node:child_process'
import { delimiter, join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { javascript } from '../../../src/projects/javascript/language.js'
import { json, planned } from '../../support/choices.js'
import { gate } from '../../support/gate.js'
import { lines, makeRepo, tempFolder } from '../../support/repo.js'
import { TOOLCHAINS, testWith } from '../../support/toolchains.js'

const plan = (files: Record<string, string>, root?: string) => planned(javascript, files, root)

describe('install', () => {
  const manifest = { 'package.json': json({ dependencies: { ms: '2' } }) }

  test.each([
    ['package-lock.json', '{}', 'npm ci --no-audit --no-fund'],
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

  test('nothing is installed with no lockfile, or when nothing is missing', async () => {
    expect((await plan(manifest)).install()).toBeUndefined()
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
  testWith(manager, `${bin}/yarn`)('installs from the lockfile, and the tools run from that install', async () => {
    vi.stubEnv('PATH', `${join(TOOLCHAINS, bin)}${delimiter}${process.env.PATH}`)
    const repo = makeRepo({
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
    execFileSync(manager, locking, { cwd: repo.dir, stdio: 'pipe' })
    repo.commit({})
    repo.git('clean', '-fdxq')
    const report = await gate(repo.dir, { checks: 'build,tests', install: true })
    vi.unstubAllEnvs()
    expect([report.checks.build.status, report.checks.tests.status, repo.status()]).toEqual(['pass', 'pass', ''])
  })
})
