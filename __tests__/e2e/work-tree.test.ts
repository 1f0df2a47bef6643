import { type ChildProcess, spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { vetgate, vetgateJson } from '../support/cli.js'
import { makeRepo, tempFolder } from '../support/repo.js'
import { PLAIN, paused, SQUEEZE } from '../support/shell-project.js'

function withWork() {
  const repo = makeRepo({ ...PLAIN, 'old.js': 'old  1\n', 'edited.js': 'base\n' })
  repo.write({ 'edited.js': 'my  edit\n', 'draft.js': 'my  draft\n' })
  const state = () => [repo.status(), ...['old.js', 'edited.js', 'draft.js'].map(repo.read)]
  return { repo, state, before: state() }
}

/** A format command runs in a copy, and a lint command in the work tree. */
const FORMAT = ['--checks', 'formatter', '--format-command']
const LINT = ['--checks', 'linter', '--lint-command']
const BOTH = [
  ['format', FORMAT],
  ['lint', LINT],
] as const
const SQUEEZE_ALL = "sed -i 's/  / /' *.js"

/** Sends the signal once the command has run and is waiting. */
function cutShort(dir: string, flags: readonly string[], command: string, signal: NodeJS.Signals) {
  const pause = paused()
  const started = (child: ChildProcess) => pause.reached().then(() => child.kill(signal))
  return vetgate(dir, [...flags, `${command}; ${pause.command}`], { started })
}

test('edits that git is told not to see, and line ends that it would convert, are put back too', async () => {
  const repo = makeRepo({ ...PLAIN, 'assumed.js': 'a\n', 'skipped.js': 's\n', 'unix.js': 'old  1\n' }, { 'new.js': '' })
  repo.git('update-index', '--assume-unchanged', 'assumed.js')
  repo.git('update-index', '--skip-worktree', 'skipped.js')
  repo.git('config', 'core.autocrlf', 'true')
  repo.write({ 'assumed.js': 'my  a\n', 'skipped.js': 'my  s\n' })
  await vetgate(repo.dir, [...LINT, SQUEEZE_ALL])
  expect(['assumed.js', 'skipped.js', 'unix.js'].map(repo.read)).toEqual(['my  a\n', 'my  s\n', 'old  1\n'])
  expect(readdirSync(join(repo.dir, '.git')).filter((name) => name.startsWith('vetgate'))).toEqual([])
})

test('without git on PATH, the message says so', async () => {
  const { code, stderr } = await vetgate(makeRepo(PLAIN).dir, [], { env: { PATH: tempFolder() } })
  expect([code, stderr]).toEqual([2, expect.stringContaining('git is not installed')])
})

test('a git that is too old is named as the cause', async () => {
  const bin = tempFolder()
  const script =
    '#!/bin/sh\n[ "$1" = --version ] && echo "git version 2.20.1" && exit\necho "unknown option" >&2; exit 129\n'
  writeFileSync(join(bin, 'git'), script, { mode: 0o755 })
  const { code, stderr } = await vetgate(makeRepo(PLAIN).dir, [], { env: { PATH: bin } })
  expect([code, stderr]).toEqual([2, expect.stringContaining('git 2.20.1, and vetgate needs 2.31')])
})

test.each(BOTH)(
  'fix: apply keeps what a %s command does to changed files alone, and their originals',
  async (_, flags) => {
    const { repo, state, before } = withWork()
    const cache = tempFolder()
    await vetgate(repo.dir, ['--fix', ...flags, SQUEEZE_ALL], { env: { XDG_CACHE_HOME: cache } })
    expect(state()).toEqual([before[0], 'old  1\n', 'my edit\n', 'my draft\n'])
    const [folder] = readdirSync(join(cache, 'vetgate/kept'))
    expect(readFileSync(join(cache, 'vetgate/kept', folder, 'before-fix/edited.js'), 'utf8')).toBe('my  edit\n')
  },
)

test('a git folder that cannot be written is not taken for another run', async () => {
  const { repo, state, before } = withWork()
  symlinkSync(join(tempFolder(), 'absent/folder'), join(repo.dir, '.git/vetgate'))
  const { report } = await vetgateJson(repo.dir, [...LINT, SQUEEZE])
  expect([report.checks.linter.issues.length, state()]).toEqual([2, before])
})

test.each(BOTH)('an interrupt leaves nothing of what a %s command wrote', async (_, flags) => {
  const { repo, state, before } = withWork()
  expect((await cutShort(repo.dir, flags, 'for f in *.js; do echo half > $f; done', 'SIGINT')).code).not.toBe(0)
  expect(state()).toEqual(before)
})

test('after a kill the next run restores an emptied file, and names the copy of one that may have been edited', async () => {
  const { repo } = withWork()
  await cutShort(repo.dir, LINT, ': > edited.js', 'SIGKILL')
  repo.write({ 'draft.js': 'typed again\n' })
  const { report } = await vetgateJson(repo.dir, ['--checks', 'code_review'])
  expect(['edited.js', 'draft.js'].map(repo.read)).toEqual(['my  edit\n', 'typed again\n'])
  const [, copy] = /before that run: (.*)\.$/m.exec(report.notes.join('\n')) ?? []
  expect(readFileSync(copy, 'utf8')).toBe('my  draft\n')
})

test('a journal of version 1 restores what changed before its run was killed', async () => {
  const { repo } = withWork()
  const saved = [
    ['edited.js', 'copy-1'],
    ['draft.js', 'copy-2'],
    ['absent.js', null],
  ]
  repo.write({
    '.git/vetgate/run/journal.json': JSON.stringify({ version: 1, inGit: true, saved, unsaved: [] }),
    '.git/vetgate/run/copy-1': 'my  edit\n',
    '.git/vetgate/run/copy-2': 'my  draft\n',
    '.git/vetgate/run/owner-1-00000000-00000000': '.',
    'edited.js': 'half',
    'draft.js': 'typed again\n',
  })
  utimesSync(join(repo.dir, 'edited.js'), 1, 1)
  utimesSync(join(repo.dir, '.git/vetgate/run/owner-1-00000000-00000000'), 2, 2)
  await vetgate(repo.dir, ['--checks', 'code_review'])
  expect(['edited.js', 'draft.js'].map(repo.read)).toEqual(['my  edit\n', 'typed again\n'])
})

test('no command and no copy outlives a kill, not even one that left the process group', async () => {
  const file = join(tempFolder(), 'seen')
  await cutShort(withWork().repo.dir, FORMAT, `setsid sleep 99 & echo $$ $! "$PWD" > ${file}`, 'SIGKILL')
  const [shell, daemon, copy] = readFileSync(file, 'utf8').trim().split(' ')
  const states = () => spawnSync('ps', ['-o', 'stat=', '-p', `${shell},${daemon}`], { encoding: 'utf8' }).stdout
  await expect.poll(() => [/^[^Z\s]/m.test(states()), existsSync(copy)], { timeout: 20_000 }).toEqual([false, false])
})

test('two runs at once both judge the real files', async () => {
  const { repo, state, before } = withWork()
  const run = () => vetgateJson(repo.dir, ['--cache', 'off', ...LINT, `${SQUEEZE}; sleep 0.3`])
  const runs = await Promise.all([run(), run()])
  expect([...runs.map(({ report }) => report.checks.linter.issues.length), state()]).toEqual([2, 2, before])
})

test('where no original can be saved, a command that may rewrite the work tree does not run', async () => {
  const dir = tempFolder({ ...PLAIN, 'a.js': 'x  1\n' })
  const env = { XDG_CACHE_HOME: join(tempFolder({ file: '' }), 'file') }
  const { report } = await vetgateJson(dir, ['a.js', '--lint-command', SQUEEZE, '--test-command', 'true'], { env })
  expect(report.checks).toMatchObject({
    linter: { incomplete: true, reason: expect.stringMatching(/could not be saved/) },
    tests: { status: 'pass' },
  })
  expect(readFileSync(join(dir, 'a.js'), 'utf8')).toBe('x  1\n')
})
