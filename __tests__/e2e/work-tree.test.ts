import type { ChildProcess } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { vetgate, vetgateJson } from '../support/cli.js'
import { makeRepo, tempFolder } from '../support/repo.js'
import { PLAIN, SQUEEZE } from '../support/shell-project.js'

function withWork() {
  const repo = makeRepo({ ...PLAIN, 'old.js': 'old  1\n', 'edited.js': 'base\n' })
  repo.write({ 'edited.js': 'my  edit\n', 'draft.js': 'my  draft\n' })
  const state = () => [repo.status(), ...['old.js', 'edited.js', 'draft.js'].map(repo.read)]
  return { repo, state, before: state() }
}

/** Sends the signal while a formatter has three files half written. */
async function cutShort(dir: string, signal: NodeJS.Signals) {
  const mark = join(tempFolder(), 'mark')
  const started = async (child: ChildProcess) => {
    while (!existsSync(mark) && child.exitCode === null) await sleep(20)
    child.kill(signal)
  }
  const command = `for f in *.js; do echo half > $f; done; sleep 1.5; touch ${mark}; sleep 3`
  return vetgate(dir, ['--checks', 'formatter', '--format-command', command], { started })
}

test('whatever commands rewrite, delete or make executable is put back', async () => {
  const { repo, state, before } = withWork()
  const commands = [
    '--format-command',
    "sed -i 's/  / /' *.js; touch x.bak",
    '--build-command',
    'rm old.js; chmod +x draft.js; echo built > edited.js',
  ]
  const { report } = await vetgateJson(repo.dir, commands)
  expect([
    state(),
    statSync(join(repo.dir, 'draft.js')).mode & 0o111,
    existsSync(join(repo.dir, '.git/vetgate')),
  ]).toEqual([before, 0, false])
  const [, kept] = /changed versions are in (.*)\.$/m.exec(report.notes.join('\n')) ?? []
  expect(readFileSync(join(kept, 'edited.js'), 'utf8')).toBe('built\n')
})

test('edits that git is told not to see, and line ends that it would convert, are put back too', async () => {
  const repo = makeRepo({ ...PLAIN, 'assumed.js': 'a\n', 'skipped.js': 's\n', 'unix.js': 'old  1\n' }, { 'new.js': '' })
  repo.git('update-index', '--assume-unchanged', 'assumed.js')
  repo.git('update-index', '--skip-worktree', 'skipped.js')
  repo.git('config', 'core.autocrlf', 'true')
  repo.write({ 'assumed.js': 'my  a\n', 'skipped.js': 'my  s\n' })
  await vetgate(repo.dir, ['--checks', 'formatter', '--format-command', "sed -i 's/  / /' *.js"])
  expect(['assumed.js', 'skipped.js', 'unix.js'].map(repo.read)).toEqual(['my  a\n', 'my  s\n', 'old  1\n'])
})

test('without git on PATH, the message says so', async () => {
  const { code, stderr } = await vetgate(makeRepo(PLAIN).dir, [], { env: { PATH: tempFolder() } })
  expect([code, stderr]).toEqual([2, expect.stringContaining('git is not installed')])
})

test('fix: apply keeps the fixes to changed files alone', async () => {
  const { repo, state, before } = withWork()
  await vetgate(repo.dir, ['--fix', '--checks', 'formatter', '--format-command', "sed -i 's/  / /' *.js"])
  expect(state()).toEqual([before[0], 'old  1\n', 'my edit\n', 'my draft\n'])
})

test.each([
  ['meets a full disk', 'echo my > edited.js; cat draft.js > /dev/full'],
  ['fails after emptying a file', ': > edited.js; exit 3'],
])('fix: apply keeps nothing from a formatter that %s', async (_, command) => {
  const { repo, state, before } = withWork()
  const flags = ['--fix', '--checks', 'formatter', '--max-retries', '0', '--format-command', command]
  const { report } = await vetgateJson(repo.dir, flags, { env: { LC_ALL: 'C' } })
  expect([state(), report.status, report.fixed]).toEqual([before, 'fail', []])
})

test('fix: apply keeps a copy of the uncommitted work that it rewrites', async () => {
  const { repo } = withWork()
  const cache = tempFolder()
  const flags = ['--fix', '--checks', 'formatter', '--format-command', SQUEEZE]
  await vetgate(repo.dir, flags, { env: { XDG_CACHE_HOME: cache } })
  const [room] = readdirSync(join(cache, 'vetgate/kept'))
  const kept = readFileSync(join(cache, 'vetgate/kept', room, 'before-fix/edited.js'), 'utf8')
  expect([kept, repo.read('edited.js')]).toEqual(['my  edit\n', 'my edit\n'])
})

test('a git folder that cannot be written is not taken for another run', async () => {
  const { repo, state, before } = withWork()
  symlinkSync(join(tempFolder(), 'absent/folder'), join(repo.dir, '.git/vetgate'))
  const flags = ['--checks', 'formatter', '--timeout-seconds', '20', '--format-command', SQUEEZE]
  const { report } = await vetgateJson(repo.dir, flags)
  expect([report.checks.formatter.issues.length, state()]).toEqual([2, before])
})

test('an interrupt restores every file', async () => {
  const { repo, state, before } = withWork()
  expect((await cutShort(repo.dir, 'SIGINT')).code).not.toBe(0)
  expect(state()).toEqual(before)
})

test('after a kill the next run restores every file, but for one edited since, whose copy it names', async () => {
  const { repo, state, before } = withWork()
  await cutShort(repo.dir, 'SIGKILL')
  await sleep(100)
  repo.write({ 'draft.js': 'typed again\n' })
  const { report } = await vetgateJson(repo.dir, ['--checks', 'code_review'])
  expect(state()).toEqual([...before.slice(0, 3), 'typed again\n'])
  const [, copy] = /before that run: (.*)\.$/m.exec(report.notes.join('\n')) ?? []
  expect(readFileSync(copy, 'utf8')).toBe('my  draft\n')
})

test('two runs at once both judge the real files', async () => {
  const { repo, state, before } = withWork()
  const run = () =>
    vetgateJson(repo.dir, ['--checks', 'formatter', '--cache', 'off', '--format-command', `${SQUEEZE}; sleep 0.5`])
  const runs = await Promise.all([run(), run()])
  expect([...runs.map(({ report }) => report.checks.formatter.issues.length), state()]).toEqual([2, 2, before])
})

test('where no original can be saved, a command that may rewrite does not run', async () => {
  const dir = tempFolder({ ...PLAIN, 'a.js': 'x  1\n' })
  const env = { XDG_CACHE_HOME: join(tempFolder({ file: '' }), 'file') }
  const { report } = await vetgateJson(dir, ['a.js', '--format-command', SQUEEZE, '--test-command', 'true'], { env })
  expect(report.checks).toMatchObject({
    formatter: { incomplete: true, reason: expect.stringMatching(/could not be saved/) },
    tests: { status: 'pass' },
  })
  expect(readFileSync(join(dir, 'a.js'), 'utf8')).toBe('x  1\n')
})
