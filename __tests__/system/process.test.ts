import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { secretValues, withhold } from '../../src/system/environment.js'
import { run } from '../../src/system/process.js'
import { batches, quote } from '../../src/system/shell.js'
import { seeded } from '../support/fuzz.js'
import { tempFolder } from '../support/repo.js'

const options = { cwd: tempFolder(), timeoutMs: 60_000 }

function isAlive(pid: number) {
  return run(['ps', '-o', 'stat=', '-p', String(pid)], options).then(({ stdout }) => /^[^Z\s]/.test(stdout.trim()))
}

test('a time-out ends every descendant, even one that left the process group', async () => {
  const { end, stdout } = await run('sleep 99 & echo $!; setsid sleep 99 & echo $!; wait', {
    ...options,
    timeoutMs: 2000,
  })
  const pids = stdout.trim().split('\n').map(Number)
  expect([end, pids.length]).toEqual(['timeout', 2])
  for (const pid of pids) await expect.poll(() => isAlive(pid), { timeout: 20_000 }).toBe(false)
})

test('a background process that keeps the pipes open does not hold up the result', async () => {
  expect(await run('sleep 999 & echo done', options)).toMatchObject({ end: 'exited', code: 0, stdout: 'done\n' })
})

test('endless output keeps its start and its end', async () => {
  const { stdout, tail, cut } = await run('echo first; yes filler | head -c 80000000; echo last', options)
  expect([cut, stdout.slice(0, 5), tail.slice(-5), stdout.length < 34_000_000]).toEqual([true, 'first', 'last\n', true])
})

test('a child gets no secret, no runner file and no hook variable', async () => {
  const hidden = {
    INPUT_X: 'a',
    ANTHROPIC_API_KEY: 'b',
    GITHUB_ENV: 'c',
    GIT_INDEX_FILE: 'd',
    FORCE_COLOR: '0',
    COPY: 'Bearer made-up-value',
  }
  for (const [name, value] of Object.entries({ ...hidden, KEPT: 'yes' })) vi.stubEnv(name, value)
  withhold('made-up-value')
  const { stdout } = await run(['env'], options)
  vi.unstubAllEnvs()
  const names = stdout.split('\n').map((line) => line.split('=')[0])
  expect(names.filter((name) => name in hidden || name === 'KEPT')).toEqual(['KEPT'])
})

test('a program that is not there is missing', async () => {
  expect((await run(['no-such-program-anywhere'], options)).end).toBe('missing')
})

test('quoted words reach a program exactly', async () => {
  const word = fc.string({ unit: fc.constantFrom(...' \'"$`\\*~;&|\n(é-a') })
  await fc.assert(
    fc.asyncProperty(fc.array(word, { minLength: 1 }), async (words) => {
      const { stdout } = await run(`printf '%s\\0' ${words.map((one) => quote(one)).join(' ')}`, options)
      expect(stdout.split('\0').slice(0, -1)).toEqual(words)
    }),
    seeded(30),
  )
})

test("batches fit Windows' command line and lose nothing", () => {
  const files = Array.from({ length: 500 }, (_, index) => `a folder/${'x'.repeat(80)}${index}.ts`)
  const parts = batches(files, 1, 'win32')
  expect(parts.flat()).toEqual(files)
  for (const part of parts) expect(part.map((file) => quote(file, 'win32')).join(' ').length).toBeLessThan(8191)
  expect(quote('100%PATH% a.ts', 'win32')).toBe('"100"^%"PATH"^%" a.ts"')
})

test("the job's secrets are known by their names, and children keep them", async () => {
  const value = (name: string) => `${name.toLowerCase()}-${process.pid}`
  const secret = ['PAYMENTS_API_KEY', 'NPM_TOKEN', 'PGPASSWORD', 'db_pass', 'SECRET_KEY_BASE', 'SLACK_WEBHOOK_URL']
  const plain = [
    'SSH_AUTH_SOCK',
    'TOKEN_FILE',
    'NEXT_PUBLIC_KEY',
    'KEYBOARD',
    'TOKENIZERS_PARALLELISM',
    'GIT_AUTHOR_EMAIL',
  ]
  for (const name of [...secret, ...plain]) vi.stubEnv(name, value(name))
  vi.stubEnv('DATABASE_URL', `postgres://shop:${value('in_url')}@localhost/shop`)
  const [known, { stdout }] = [secretValues(), await run('echo $NPM_TOKEN', options)]
  vi.unstubAllEnvs()
  expect([...secret, ...plain, 'in_url'].filter((name) => known.includes(value(name)))).toEqual([...secret, 'in_url'])
  expect(stdout.trim()).toBe(value('NPM_TOKEN'))
})
