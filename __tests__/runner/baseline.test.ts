import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { blockers, gate } from '../support/gate.js'
import { lines, makeRepo, tempFolder } from '../support/repo.js'
import { GREP_LINT, logFile, manifest, PLAIN, RUFF_PROJECT, SQUEEZE } from '../support/shell-project.js'
import { testWith } from '../support/toolchains.js'

const LINT = { checks: 'linter', lint_command: GREP_LINT }
const filler = lines(...'abcdefgh')

test('old problems stay old through moved lines and a rename; a second copy is new', async () => {
  const repo = makeRepo({ ...PLAIN, 'a.js': `BAD\n${filler}` }, { 'a.js': null, 'b.js': `${filler}BAD\n` })
  const moved = await gate(repo.dir, LINT)
  expect([moved.status, moved.findings.map(({ origin, line }) => [origin, line])]).toEqual(['pass', [['existing', 9]]])
  repo.commit({ 'b.js': `top\nBAD\n${filler}BAD\n` })
  expect(blockers(await gate(repo.dir, LINT))).toEqual(['linter b.js:11'])
  expect(blockers(await gate(repo.dir, { ...LINT, baseline: 'off' }))).toHaveLength(2)
})

test('mending one problem does not pay for a new one elsewhere', async () => {
  const repo = makeRepo({ ...PLAIN, 'a.js': `BAD one\n${filler}` }, { 'a.js': `good\n${filler}BAD two\n` })
  expect(blockers(await gate(repo.dir, LINT))).toEqual(['linter a.js:10'])
})

test('old problems do not excuse a command that now fails with a higher exit status', async () => {
  const repo = makeRepo({ ...PLAIN, 'a.js': 'BAD\n' }, { 'a.js': 'BAD\nnew\n' })
  const blocking = async (status: number) => {
    const lint_command = `echo a.js:1: old; if grep -q new a.js; then exit ${status}; fi; exit 2`
    const { findings } = await gate(repo.dir, { ...LINT, lint_command })
    return findings.flatMap(({ rule, blocking }) => (blocking ? rule : []))
  }
  expect([await blocking(1), await blocking(2), await blocking(3)]).toEqual([[], [], ['command-failed']])
})

test('a clean change never runs the tool on the base', async () => {
  const log = logFile()
  const repo = makeRepo({ ...PLAIN, 'a.js': '1\n' }, { 'a.js': '2\n' })
  await gate(repo.dir, { checks: 'linter', lint_command: `pwd >> ${log.path}` })
  expect(log.lines()).toEqual([repo.dir])
})

test('in a file that was unformatted, only new unformatted lines block', async () => {
  const FORMAT = { checks: 'formatter', format_command: SQUEEZE }
  const repo = makeRepo({ ...PLAIN, 'a.js': lines('x  1', 'y') }, { 'a.js': lines('top', 'x  1', 'y') })
  expect((await gate(repo.dir, FORMAT)).status).toBe('pass')
  repo.commit({ 'a.js': lines('top', 'x  1', 'z  2', 'y') })
  expect(blockers(await gate(repo.dir, FORMAT))).toEqual(['formatter a.js:3'])
})

testWith('ruff')("the patch holds the linter's fix, formatted, and the tree is untouched", async () => {
  const name = 'é "q".py'
  const repo = makeRepo(RUFF_PROJECT, { [name]: lines('import os', 'A=1'), 'crlf.py': 'B=1\r\nC = 2' })
  const report = await gate(repo.dir, { checks: 'formatter,linter' })
  expect(repo.status()).toBe('')
  expect(report.findings.find(({ path }) => path === 'crlf.py')?.suggestion).toEqual({
    start_line: 1,
    end_line: 2,
    lines: ['B = 1', 'C = 2'],
  })
  const patch = join(tempFolder(), 'fix.patch')
  writeFileSync(patch, report.patch ?? '')
  repo.git('apply', patch)
  expect([repo.read(name), repo.read('crlf.py')]).toEqual(['A = 1\n', 'B = 1\r\nC = 2\r\n'])
})

testWith('ruff')('with fix: off there is a line, and no patch or suggestion', async () => {
  const report = await gate(makeRepo(RUFF_PROJECT, { 'a.py': lines('A = 1', 'B=2') }).dir, {
    checks: 'formatter',
    fix: 'off',
  })
  expect([blockers(report), report.patch, report.findings[0].suggestion]).toEqual([
    ['formatter a.py:2'],
    undefined,
    undefined,
  ])
})

testWith('ruff')(
  "what a linter's fix leaves unformatted is formatted, and later findings follow the new lines",
  async () => {
    const repo = makeRepo(RUFF_PROJECT, { 'a.py': lines('import os', '', 'print(missing)') })
    const report = await gate(repo.dir, { checks: 'formatter,linter', fix: 'apply' })
    expect([repo.read('a.py'), blockers(report)]).toEqual(['print(missing)\n', ['linter a.py:1']])
    expect(report.fixed.map(({ check }) => check)).toEqual(['formatter', 'linter'])
  },
)

testWith('pytest')('a test that fails on the base for another reason is new', async () => {
  const project = {
    'pyproject.toml': '[tool.pytest.ini_options]\n',
    'test_a.py': lines('import m', 'def test_a():', '    assert m.A == 1'),
  }
  const repo = makeRepo({ ...project, 'm.py': 'A = 2\n' }, { 'm.py': '# Note.\nA = 2\n' })
  const settings = { checks: 'tests', baseline: 'all', max_retries: 0 }
  expect((await gate(repo.dir, settings)).status).toBe('pass')
  repo.commit({ 'm.py': 'B = 2\n' })
  expect(blockers(await gate(repo.dir, settings))).toEqual(['tests test_a.py:3'])
})

test.each([
  ['its path', (dir: string) => dir],
  ['a variable', () => '$WORKSPACE'],
])('a command that reaches the work tree by %s does not pass the change off as the base', async (_, way) => {
  const repo = makeRepo({ ...PLAIN, 'a.js': `good\n${filler}BAD old\n` }, { 'a.js': `BAD\n${filler}BAD old\n` })
  vi.stubEnv('WORKSPACE', repo.dir)
  onTestFinished(() => void vi.unstubAllEnvs())
  const report = await gate(repo.dir, { ...LINT, lint_command: `cd "${way(repo.dir)}"; ${GREP_LINT}` })
  expect(blockers(report)).toEqual(['linter a.js:1'])
})

test('a command that lists its files with git finds the old problems on the base', async () => {
  const repo = makeRepo({ ...PLAIN, 'a.js': 'BAD\n' }, { 'a.js': 'BAD\nmore\n' })
  const report = await gate(repo.dir, { ...LINT, lint_command: GREP_LINT.replace('{files}', '$(git ls-files)') })
  expect([report.status, report.findings.map(({ origin }) => origin)]).toEqual(['pass', ['existing']])
})

test('an old problem does not hide a new one in a file with no extension', async () => {
  const repo = makeRepo({ ...PLAIN, 'a.js': 'BAD\n' }, { 'a.js': 'BAD\nmore\n', configure: 'x\nBAD\n' })
  expect(blockers(await gate(repo.dir, LINT))).toEqual(['linter configure:2'])
})

testWith('ruff')('old unformatted lines do not block when fix: apply has no round', async () => {
  const repo = makeRepo({ ...RUFF_PROJECT, 'a.py': 'A=1\n' }, { 'a.py': 'A=1\nB = 2\n' })
  const report = await gate(repo.dir, { checks: 'formatter', fix: 'apply', max_retries: 0 })
  expect([report.checks.formatter.status, repo.status()]).toEqual(['pass', ''])
})

testWith('pytest')("a test command on the base imports the base's code, not an editable install's", async () => {
  const repo = makeRepo(
    {
      ...RUFF_PROJECT,
      'src/m.py': 'A = 1\n',
      'tests/test_a.py': lines('import m', 'def test_a():', '    assert m.A == 1'),
    },
    { 'src/m.py': 'A = 2\n' },
  )
  const site = tempFolder({
    'sitecustomize.py': `import sys\nsys.path.append(${JSON.stringify(join(repo.dir, 'src'))})\n`,
  })
  vi.stubEnv('PYTHONPATH', site)
  onTestFinished(() => void vi.unstubAllEnvs())
  const report = await gate(repo.dir, { checks: 'tests', test_command: 'pytest', baseline: 'all', max_retries: 0 })
  expect(report.findings).toMatchObject([{ path: 'tests/test_a.py', origin: 'new', blocking: true }])
})

const ALL = { checks: 'tests', baseline: 'all', max_retries: 0 }
const TESTED = {
  'pyproject.toml': '[tool.pytest.ini_options]\n',
  'm.py': 'A = 1\n',
  'test_m.py': lines('import m', 'def test_m():', '    assert m.A == 1'),
}
const OLD_FAILURE = { 'test_a.py': lines('def test_a():', '    assert False') }

testWith('pytest')('a test file that never loaded does not hide a test that the change breaks', async () => {
  const repo = makeRepo({ ...TESTED, 'test_a.py': 'import absent\n' }, { 'm.py': 'A = 2\n' })
  expect(blockers(await gate(repo.dir, ALL))).toEqual(['tests test_m.py:3'])
})

for (const test_command of ['pytest -x', 'pytest test_a.py && pytest test_m.py'])
  testWith('pytest')(`\`${test_command}\` is incomplete behind an old failure`, async () => {
    const repo = makeRepo({ ...TESTED, ...OLD_FAILURE }, { 'm.py': 'A = 2\n' })
    expect((await gate(repo.dir, { ...ALL, test_command })).checks.tests).toMatchObject({
      status: 'fail',
      incomplete: true,
    })
  })

testWith('pytest')('a command that runs every test passes with an old failure', async () => {
  const repo = makeRepo({ ...TESTED, ...OLD_FAILURE }, { 'n.py': '' })
  expect((await gate(repo.dir, { ...ALL, test_command: 'cd . && pytest' })).status).toBe('pass')
})

test('a test that an upgrade breaks is not old, though it fails on the base with the same install', async () => {
  const base = {
    'package.json': manifest({ scripts: { test: 'node --test a.test.js' } }),
    'package-lock.json': '{}',
    '.gitignore': 'node_modules\n',
    'a.test.js': lines(
      'require("node:test")("one", () => {',
      '  require("node:assert").equal(require("one"), 1)',
      '})',
    ),
  }
  const repo = makeRepo(base, { 'package-lock.json': '{ }' })
  repo.write({ 'node_modules/one/index.js': 'module.exports = 2' })
  expect((await gate(repo.dir, ALL)).findings).toMatchObject([
    { line: 2, origin: 'new', blocking: true, advice: expect.stringContaining('package-lock.json') },
  ])
})

testWith('pytest')('a manifest that keeps every test from running removes the check', async () => {
  const repo = makeRepo(TESTED, { 'pyproject.toml': `${TESTED['pyproject.toml']}addopts = "--collect-only"\n` })
  expect((await gate(repo.dir, { checks: 'tests' })).findings).toMatchObject([{ rule: 'check-removed' }])
})

testWith('pytest')('an old failure stays old when its file is renamed', async () => {
  const change = { 'test_a.py': null, 'tests/test_b.py': OLD_FAILURE['test_a.py'] }
  expect((await gate(makeRepo({ ...TESTED, ...OLD_FAILURE }, change).dir, ALL)).findings).toMatchObject([
    { path: 'tests/test_b.py', origin: 'existing', blocking: false },
  ])
})

const STAYS = lines(...Array.from({ length: 12 }, (_, index) => `A${index} = ${index}`))
const MOVES = lines('def total(items):', '    unused = 1', '    count=len(items)', '    return count')
const STYLE = { checks: 'formatter,linter' }

testWith('ruff')('code that moves to another file keeps its old problems old, once', async () => {
  const repo = makeRepo({ ...RUFF_PROJECT, 'a.py': `${STAYS}\n\n${MOVES}` }, { 'a.py': STAYS, 'b.py': MOVES })
  expect((await gate(repo.dir, STYLE)).findings.map(({ line, origin }) => `${line} ${origin}`).sort()).toEqual([
    '2 existing',
    '3 existing',
  ])
  repo.commit({ 'c.py': MOVES })
  expect(blockers(await gate(repo.dir, STYLE)).sort()).toEqual(['formatter c.py:3', 'linter c.py:2'])
})

testWith('ruff')('moved code answers for what it left behind', async () => {
  const body = lines('def home():', '    here = os.getcwd()', '    return here')
  const repo = makeRepo({ ...RUFF_PROJECT, 'a.py': `import os\n${STAYS}${body}` }, { 'a.py': STAYS, 'b.py': body })
  expect(blockers(await gate(repo.dir, { checks: 'linter' }))).toEqual(['linter b.py:2'])
})

testWith('ruff')('a problem that one file loses does not pay for the same in another', async () => {
  const repo = makeRepo({ ...RUFF_PROJECT, 'a.py': `import os\n${STAYS}` }, { 'a.py': STAYS, 'b.py': 'import os\n' })
  expect(blockers(await gate(repo.dir, { checks: 'linter' }))).toEqual(['linter b.py:1'])
})

testWith('ruff')('a file that a rename makes source has no old problems', async () => {
  const repo = makeRepo({ ...RUFF_PROJECT, 'a.txt': MOVES }, { 'a.txt': null, 'a.py': MOVES })
  expect(blockers(await gate(repo.dir, STYLE)).sort()).toEqual(['formatter a.py:3', 'linter a.py:2'])
})

testWith('ruff')('a file that the clone lacks keeps neither side from being copied', async () => {
  const repo = makeRepo({ ...RUFF_PROJECT, 'a.py': 'A=1\n', 'absent.bin': 'large' }, { 'a.py': 'A=1\nB = 2\n' })
  const id = repo.git('rev-parse', 'HEAD:absent.bin').trim()
  rmSync(join(repo.dir, '.git/objects', id.slice(0, 2), id.slice(2)))
  expect((await gate(repo.dir, { checks: 'formatter' })).findings).toMatchObject([{ path: 'a.py', origin: 'existing' }])
})

testWith('ruff')('repairing a syntax error does not make the problems that it hid new', async () => {
  const old = lines('import os', 'A=1', '', '', 'def f(:', '    return 1')
  const repo = makeRepo({ ...RUFF_PROJECT, 'a.py': old }, { 'a.py': old.replace('(:', '():') })
  expect(blockers(await gate(repo.dir, STYLE))).toEqual([])
  repo.commit({ 'a.py': `${repo.read('a.py')}\n\nimport  sys\n` })
  expect(blockers(await gate(repo.dir, STYLE)).sort()).toEqual(['formatter a.py:9', 'linter a.py:9'])
})

const ruffWith = (lint: string) => ({ 'ruff.toml': `[lint]\n${lint}\n` })

testWith('ruff')("a stricter rule's problems in untouched files block, and the old ones do not", async () => {
  const repo = makeRepo(
    { 'pyproject.toml': '', ...ruffWith('select = ["F"]'), 'a.py': lines('import os', 'l = 1') },
    ruffWith('select = ["F", "E741"]'),
  )
  expect((await gate(repo.dir, { checks: 'linter' })).findings).toMatchObject([
    { path: 'a.py', rule: 'E741', blocking: true },
  ])
})

testWith('ruff')("what only the change's settings hide informs, and blocks with proof: strict", async () => {
  const change = { ...ruffWith('select = ["F"]\nignore = ["F401"]'), 'a.py': lines('import os', 'print(missing)') }
  const repo = makeRepo({ 'pyproject.toml': '', ...ruffWith('select = ["F"]'), 'old.py': 'import os\n' }, change)
  const hidden = async (proof: string) =>
    (await gate(repo.dir, { checks: 'linter', proof })).findings.filter(({ rule }) => rule === 'hidden-by-config')
  expect(await hidden('standard')).toMatchObject([{ check: 'linter', path: 'a.py', line: 1, blocking: false }])
  expect([(await hidden('strict'))[0].blocking, await hidden('off')]).toEqual([true, []])
})

test('with core.autocrlf a formatter judges what is committed, and a fix keeps the CRs', async () => {
  const repo = makeRepo(PLAIN, { 'a.js': 'a\nb\n' })
  repo.git('config', 'core.autocrlf', 'true')
  repo.write({ 'a.js': 'a\r\nb\r\n', 'b.js': 'b\r\n' })
  const lint_command = `! grep -nH "$(printf '\\r')" {files} | sed 's/:[^:]*$/: a CR/' | grep .`
  const settings = { ...STYLE, format_command: "sed -i 's/\\r//; s/  / /' {files}", lint_command }
  expect(blockers(await gate(repo.dir, settings))).toEqual([])
  repo.write({ 'b.js': 'b  1\r\n' })
  expect([(await gate(repo.dir, { ...settings, fix: 'apply' })).status, repo.read('b.js')]).toEqual(['pass', 'b 1\r\n'])
})

testWith('pytest')('a test keeps its id however it fails, and `failure` tells the ways apart', async () => {
  const repo = makeRepo(TESTED, { 'm.py': 'A = 2\n' })
  const failed = async () => (await gate(repo.dir, { checks: 'tests', baseline: 'off', max_retries: 0 })).findings[0]
  const [first, again] = [await failed(), await failed()]
  repo.commit({ 'm.py': 'B = 1\n' })
  const other = await failed()
  expect([again.failure, other.id]).toEqual([first.failure, first.id])
  expect(other.failure).not.toBe(first.failure)
})

testWith('pytest')('tests that the change adds, and the runner does not find, leave the check incomplete', async () => {
  const repo = makeRepo({ 'pyproject.toml': TESTED['pyproject.toml'] }, { 'm.py': 'A = 1\n' })
  expect((await gate(repo.dir, { checks: 'tests' })).checks.tests.status).toBe('skipped')
  repo.commit({ 'tests/checks.py': TESTED['test_m.py'] })
  expect((await gate(repo.dir, { checks: 'tests' })).checks.tests).toMatchObject({ status: 'fail', incomplete: true })
})

testWith('pytest')('with test_scope: affected, deleting the last test still removes the check', async () => {
  const report = await gate(makeRepo(TESTED, { 'test_m.py': null }).dir, {
    checks: 'tests',
    test_scope: 'affected',
    proof: 'off',
  })
  expect(report.findings).toMatchObject([{ rule: 'check-removed', blocking: true }])
})

test('a test that fails on the base with other values is new, though the first lines are alike', async () => {
  const spec = 'require("node:test")("n", () => require("node:assert").strictEqual(require("./n.js"), 1))'
  const base = {
    'package.json': manifest({ scripts: { test: 'node --test' } }),
    'a.test.js': spec,
    'n.js': 'module.exports = 2',
  }
  expect(blockers(await gate(makeRepo(base, { 'n.js': 'module.exports = 3' }).dir, ALL))).toEqual(['tests a.test.js:1'])
})

const locked = (versions: Record<string, string>) => ({
  'uv.lock': `version = 1\n${Object.entries(versions)
    .map(
      ([name, version]) =>
        `[[package]]\nname = "${name}"\nversion = "${version}"\nsource = { registry = "https://pypi.org/simple" }\n`,
    )
    .join('')}`,
})
const hooked = (rev: string) => ({
  '.pre-commit-config.yaml': lines(
    'repos:',
    '- repo: https://github.com/astral-sh/ruff-pre-commit',
    `  rev: ${rev}`,
    '  hooks: [{ id: ruff }, { id: ruff-format }]',
  ),
})

testWith('ruff')('moving a tool to another version leaves it no old problems', async () => {
  const run = (base: object, change: object) =>
    gate(makeRepo({ ...RUFF_PROJECT, 'a.py': lines('import os', '', 'A=1'), ...base }, { ...change }).dir, {
      checks: 'formatter,linter',
    })
  const all = ['formatter a.py:3', 'linter a.py:1']
  const base = locked({ ruff: '0.5.0', gruff: '1.0' })
  const upgraded = await run(base, locked({ ruff: '0.6.0', gruff: '1.0' }))
  expect(blockers(upgraded).sort()).toEqual(all)
  expect(upgraded.findings[0].advice).toContain('moves ruff to another version')
  expect(blockers(await run(hooked('v0.5.0'), hooked('v0.6.0'))).sort()).toEqual(all)
  expect((await run(base, locked({ ruff: '0.5.0', gruff: '2.0' }))).status).toBe('pass')
})
