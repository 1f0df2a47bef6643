import { execFileSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { describe, expect, vi } from 'vitest'
import { json } from '../support/choices.js'
import { blockers, gate } from '../support/gate.js'
import { type Files, lines, makeRepo, tempFolder } from '../support/repo.js'
import { TOOLCHAINS, testWith } from '../support/toolchains.js'

const test = testWith('javascript/node_modules', 'javascript-old/node_modules')
const VERSIONS = ['javascript', 'javascript-old']

function project(manifest: object, base: Files, change: Files, tools = 'javascript') {
  const repo = makeRepo({ 'package.json': json(manifest), '.gitignore': 'node_modules\ndist\n', ...base }, change)
  symlinkSync(join(TOOLCHAINS, tools, 'node_modules'), join(repo.dir, 'node_modules'), 'junction')
  return repo
}

describe.each(VERSIONS)('in %s', (tools) => {
  test('prettier finds the unformatted line and the syntax error, and keeps its ignore list', async () => {
    const change = { 'a.js': lines('a();', 'b( );'), 'b.js': lines('a();', 'let = = 1;'), 'made.js': 'c( )' }
    const repo = project({}, { '.prettierrc': '{}', '.prettierignore': 'made.js' }, change, tools)
    expect(blockers(await gate(repo.dir, { checks: 'formatter' }))).toEqual(['formatter a.js:2', 'formatter b.js:2'])
    expect(repo.status()).toBe('')
  })

  test('the formatter is skipped when prettier ignores every changed file', async () => {
    const repo = project({}, { '.prettierrc': '{}', '.prettierignore': 'made.js' }, { 'made.js': 'c( )' }, tools)
    expect((await gate(repo.dir, { checks: 'formatter' })).checks.formatter.status).toBe('skipped')
    repo.commit({ 'a.js': 'a();\n' })
    expect((await gate(repo.dir, { checks: 'formatter' })).checks.formatter.status).toBe('pass')
  })

  test('eslint blocks on a warning under --max-warnings 0, but not for an ignored file', async () => {
    const rules = { 'no-debugger': 'warn' }
    const config =
      tools === 'javascript'
        ? { 'eslint.config.js': `module.exports = ${json([{ ignores: ['made.js'] }, { rules }])}` }
        : { '.eslintrc.json': json({ root: true, rules, ignorePatterns: ['made.js'] }) }
    const scripts = { lint: 'eslint . --max-warnings 0' }
    const repo = project({ scripts }, config, { 'made.js': 'debugger\n' }, tools)
    expect((await gate(repo.dir, { checks: 'linter' })).checks.linter.status).toBe('skipped')
    repo.commit({ 'a.js': lines('a()', 'debugger'), 'a.py': 'def f(): pass\n' })
    expect(blockers(await gate(repo.dir, { checks: 'linter', fix: 'off' }))).toEqual(['linter a.js:2'])
  })

  test('biome formats and lints', async () => {
    const repo = project(
      { scripts: { lint: 'biome check --write .' } },
      { 'biome.json': '{}\n' },
      { 'a, b.js': lines('a( );', 'debugger;') },
      tools,
    )
    const report = await gate(repo.dir, { checks: 'formatter,linter' })
    expect(blockers(report).sort()).toEqual(['formatter a, b.js:1', 'linter a, b.js:2'])
    expect(repo.status()).toBe('')
  })
})

test('a change that adopts ESLint answers only for what it writes', async () => {
  const config = `module.exports = ${json([{ rules: { 'no-debugger': 'error' } }])}`
  const repo = project(
    {},
    { 'a.js': 'debugger\n' },
    { 'eslint.config.js': config, 'a.js': lines('debugger', 'a()', 'debugger;') },
  )
  expect(blockers(await gate(repo.dir, { checks: 'linter' }))).toEqual(['linter a.js:3'])
})

test("ESLint waits for the builds of a package's dependencies", async () => {
  const base = {
    'p/core/package.json': json({
      name: 'core',
      main: 'dist/a.js',
      scripts: { build: 'sleep 2; mkdir dist; touch dist/a.js' },
    }),
    'p/app/package.json': json({ name: 'app', dependencies: { core: '*' } }),
    'eslint.config.js': 'require("./p/core/dist/a.js"); module.exports = [{}]',
  }
  const repo = project({ workspaces: ['p/*'] }, base, { 'p/app/a.js': 'a()\n' })
  expect((await gate(repo.dir, { checks: 'linter,build' })).checks.linter.status).toBe('pass')
})

test('a broken ESLint config is incomplete', async () => {
  const repo = project({}, { 'eslint.config.js': 'require("absent")' }, { 'a.js': 'a()\n' })
  expect((await gate(repo.dir, { checks: 'linter' })).checks.linter).toMatchObject({ status: 'fail', incomplete: true })
})

describe('TypeScript with no build script', () => {
  const options = { composite: true, types: [], lib: ['es5'], skipLibCheck: true, outDir: 'dist' }
  const wrong = lines('export {}', 'const a: number = ""')
  const build = (dir: string) => gate(dir, { checks: 'build', max_retries: 0 })

  test('is checked through a config that only has references, and nothing is written', async () => {
    const configs = {
      'tsconfig.json': json({ files: [], references: [{ path: './tsconfig.app.json' }] }),
      'tsconfig.app.json': json({ compilerOptions: { ...options, outDir: undefined }, include: ['src'] }),
    }
    const repo = project({}, configs, { 'src/a.ts': wrong })
    expect(blockers(await build(repo.dir))).toEqual(['build src/a.ts:2'])
    expect(repo.git('status', '--porcelain', '--ignored')).toBe('!! node_modules')
  })

  test('is built when it needs the declarations of another project', async () => {
    const base = {
      'tsconfig.json': json({ compilerOptions: options, include: ['src'], references: [{ path: 'core' }] }),
      'core/tsconfig.json': json({ compilerOptions: options }),
      'core/one.ts': 'export const one = 1\n',
      'src/a.ts': lines('import { one } from "../core/one"', 'export const two: number = one'),
    }
    const repo = project({}, base, { 'core/one.ts': 'export const one = "1"\n' })
    expect(blockers(await build(repo.dir))).toEqual(['build src/a.ts:2'])
  })
})

const RUNNERS = [
  ['vitest --globals', 'javascript', ''],
  ['jest --bail', 'javascript', ''],
  ['mocha --bail test/*.js', 'javascript', ''],
  ['mocha', 'javascript-old', ''],
  ['node --test', 'javascript', 'const { describe, it } = require("node:test")'],
] as const

describe.each(RUNNERS)('%s in %s', (script, tools, head) => {
  const suite = (name: string, ...body: string[]) =>
    lines(head, `describe("sums", () => { it(${JSON.stringify(name)}, () => {`, ...body, '}) })')
  const run = (files: Files, settings = {}) =>
    gate(project({ scripts: { test: script } }, {}, files, tools).dir, {
      checks: 'tests',
      baseline: 'off',
      ...settings,
    })

  test('retries only what failed, and names it flaky', async () => {
    const marks = tempFolder()
    const first = (name: string) =>
      `require("fs").writeFileSync(${JSON.stringify(join(marks, name))}, "", { flag: "wx" })`
    const report = await run({
      'test/a.test.js': suite('wobbles (a|b) #1', `try { ${first('a')} } catch { return }`, 'throw new Error("once")'),
      'test/b.test.js': suite('runs once', first('b')),
    })
    expect(report.checks.tests).toMatchObject({ status: 'pass', flaky: [expect.stringContaining('wobbles (a|b) #1')] })
  })

  test('reports a failure at its line', async () => {
    const files = {
      'add.js': 'exports.add = () => { throw new Error("no sum") }\n',
      'test/a.test.js': suite('adds', '', 'require("../add.js").add()'),
    }
    const report = await run(files, { max_retries: 0 })
    expect(blockers(report)).toEqual(['tests test/a.test.js:4'])
    expect(report.findings[0]?.message).toMatch(/adds.*no sum/)
  })

  test('reports a file that does not load', async () => {
    expect(blockers(await run({ 'test/a.test.js': lines('', 'absent()') }, { max_retries: 0 }))).toEqual([
      'tests test/a.test.js:2',
    ])
  })

  test('skips when there are no tests', async () => {
    expect((await run({ 'a.js': '' })).checks.tests.status).toBe('skipped')
  })
})

test('tsc as a linter is incomplete behind an old syntax error', async () => {
  const base = {
    'tsconfig.json': json({ compilerOptions: { lib: ['es5'], types: [] } }),
    'old.ts': 'export const a = (\n',
  }
  const repo = project({ scripts: { lint: 'tsc --noEmit', build: 'node -v' } }, base, {
    'new.ts': 'export const b: number = ""\n',
  })
  expect((await gate(repo.dir, { checks: 'linter' })).checks.linter).toMatchObject({ status: 'fail', incomplete: true })
})

test('a script whose program is absent is incomplete', async () => {
  const repo = project({ scripts: { build: 'absent-bundler src' } }, {}, { 'a.js': '' })
  const { build } = (await gate(repo.dir, { checks: 'build' })).checks
  expect(build).toMatchObject({ status: 'fail', incomplete: true, reason: expect.stringContaining('not installed') })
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

test("a test script's commands run in their order", async () => {
  const scripts = { pretest: 'node slow.js', test: 'node --test dist/a.test.js' }
  const slow = 'setTimeout(() => require("fs").cpSync("a.js", "dist/a.test.js"), 500)\n'
  const repo = project({ scripts }, { 'slow.js': slow }, { 'a.js': 'require("node:test")("runs", () => {})\n' })
  expect((await gate(repo.dir, { checks: 'tests', max_retries: 0 })).checks.tests.status).toBe('pass')
})

test('tests run with colour left as it was', async () => {
  const text = `require("assert").equal(process.env.NO_COLOR, ${JSON.stringify(process.env.NO_COLOR)})\n`
  const repo = project({ scripts: { test: 'node a.js' } }, {}, { 'a.js': text })
  expect((await gate(repo.dir, { checks: 'tests' })).checks.tests.status).toBe('pass')
})
