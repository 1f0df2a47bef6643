import { mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { programOnPath } from '../../src/system/programs.js'
import { gate } from '../support/gate.js'
import { makeRepo, tempFolder } from '../support/repo.js'
import { GREP_LINT, logFile, manifest, PLAIN, paused } from '../support/shell-project.js'
import { testWith } from '../support/toolchains.js'

test("a lint result is kept with its findings, until the project's files or the command change", async () => {
  const log = logFile()
  const repo = makeRepo(PLAIN, { 'a.js': 'BAD\n' })
  const settings = { checks: 'linter', cache_dir: tempFolder(), lint_command: `echo >> ${log.path}; ${GREP_LINT}` }
  const [first, second] = [await gate(repo.dir, settings), await gate(repo.dir, settings)]
  expect([second.checks.linter.cached, second.status, second.findings, log.lines().length]).toEqual([
    true,
    'fail',
    first.findings,
    1,
  ])
  repo.write({ '.lintrc': 'x' })
  await gate(repo.dir, settings)
  await gate(repo.dir, { ...settings, lint_command: `${settings.lint_command} ` })
  await gate(repo.dir, { ...settings, cache: 'off' })
  expect(log.lines()).toHaveLength(4)
})

test("a dependency's edit reruns its dependents, and a neighbour's does not", async () => {
  const log = logFile()
  const member = (name: string, dependencies = {}) => ({ [`p/${name}/package.json`]: manifest({ name, dependencies }) })
  const repo = makeRepo(
    {
      'package.json': manifest({ workspaces: ['p/*'] }),
      ...member('core'),
      ...member('api', { core: '*' }),
      ...member('web'),
    },
    { 'p/core/a.js': '1', 'p/web/a.js': '1' },
  )
  const settings = {
    checks: 'tests',
    cache: 'all',
    cache_dir: tempFolder(),
    test_command: `basename "$PWD" >> ${log.path}`,
  }
  await gate(repo.dir, settings)
  repo.write({ 'p/core/a.js': '2' })
  await gate(repo.dir, settings)
  expect(log.lines().sort()).toEqual(['api', 'api', 'core', 'core', 'web'])
})

testWith('flake8')("an upgraded plugin in the project's Python environment ends what was kept", async () => {
  const repo = makeRepo({ 'requirements.txt': 'flake8\n', '.gitignore': '.venv\n' }, { 'a.py': 'A = 1\n' })
  const installed = (name: string) => join(repo.dir, '.venv/lib/python3/site-packages', `${name}.dist-info`)
  for (const folder of [installed('flake8-7'), installed('plugin-1'), join(repo.dir, '.venv/bin')])
    mkdirSync(folder, { recursive: true })
  symlinkSync(programOnPath('flake8'), join(repo.dir, '.venv/bin/flake8'))
  const settings = { checks: 'linter', cache_dir: tempFolder() }
  const cached = async () => (await gate(repo.dir, settings)).checks.linter.cached
  expect([await cached(), await cached()]).toEqual([undefined, true])
  renameSync(installed('plugin-1'), installed('plugin-2'))
  expect(await cached()).toBeUndefined()
})

test('a build is remembered only while its own output is in place', async () => {
  const repo = makeRepo({ ...PLAIN, '.gitignore': 'out' }, { 'a.js': '1' })
  const settings = { checks: 'build', cache: 'all', cache_dir: tempFolder(), build_command: 'cp a.js out' }
  const isCached = async () => (await gate(repo.dir, settings)).checks.build.cached === true
  expect([await isCached(), await isCached()]).toEqual([false, true])
  rmSync(join(repo.dir, 'out'))
  expect(await isCached()).toBe(false)
  for (const content of ['2', '1']) {
    repo.write({ 'a.js': content })
    expect([await isCached(), repo.read('out')]).toEqual([false, content])
  }
})

test('a flaky pass is never kept', async () => {
  const mark = join(tempFolder(), 'mark')
  const repo = makeRepo(PLAIN, { 'a.js': '1' })
  const settings = {
    checks: 'tests',
    cache: 'all',
    cache_dir: tempFolder(),
    test_command: `test -e ${mark} || { touch ${mark}; exit 1; }`,
  }
  await gate(repo.dir, settings)
  expect((await gate(repo.dir, settings)).checks.tests.cached).toBeUndefined()
})

test('the built-in reviews are kept until any file changes, since data flows between files', async () => {
  const repo = makeRepo({ ...PLAIN, 'b.js': '1' }, { 'a.js': 'debugger\n' })
  const settings = { checks: 'code_review,security_review', cache_dir: tempFolder() }
  const [first, second] = [await gate(repo.dir, settings), await gate(repo.dir, settings)]
  expect([second.checks.security_review.cached, second.checks.code_review.cached]).toEqual([true, true])
  expect([second.findings, first.findings.length]).toEqual([first.findings, 1])
  repo.write({ 'b.js': '2' })
  expect((await gate(repo.dir, settings)).checks.security_review.cached).toBeUndefined()
})

test.each(['local.cfg', 'generated/deep/api.js', 'node_modules/.package-lock.json'])(
  'a result is not reused after the ignored %s has changed',
  async (path) => {
    const repo = makeRepo({ ...PLAIN, '.gitignore': 'local.cfg\ngenerated\nnode_modules\n*.log\n' }, { 'a.js': '1' })
    const settings = { checks: 'linter', cache_dir: tempFolder(), lint_command: `grep -q good ${path}` }
    repo.write({ [path]: 'good' })
    await gate(repo.dir, settings)
    repo.write({ [path]: 'good', 'server.log': 'more' })
    expect((await gate(repo.dir, settings)).checks.linter.cached).toBe(true)
    repo.write({ [path]: 'evil' })
    expect((await gate(repo.dir, settings)).status).toBe('fail')
  },
)

test.each(['a.js', 'ignored.js'])('a pass is not kept when %s changed while it ran', async (path) => {
  const [repo, pause] = [makeRepo({ ...PLAIN, '.gitignore': 'ignored.js\n' }, { 'a.js': 'broken' }), paused()]
  const lint_command = `${pause.command}; grep -q mended ${path}`
  const settings = { checks: 'linter', cache_dir: tempFolder(), lint_command }
  repo.write({ [path]: 'broken' })
  await pause.meanwhile(gate(repo.dir, settings), () => repo.write({ [path]: 'mended' }))
  repo.write({ [path]: 'broken' })
  expect((await gate(repo.dir, settings)).status).toBe('fail')
})
