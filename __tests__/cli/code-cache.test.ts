import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { VERSION } from '../../src/types/version.js'
import { vetgate } from '../support/cli.js'
import { tempFolder } from '../support/repo.js'

function cacheIn(home = tempFolder()) {
  const run = async () => (await vetgate(home, ['--version'], { env: { XDG_CACHE_HOME: home } })).stdout.trim()
  const entries = () =>
    readdirSync(home, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.startsWith('vetgate') && path.endsWith('index'))
      .map((path) => join(home, path))
  return { home, run, entries }
}

test('compiled code is kept from the second run on, and later runs take it as it is', async () => {
  const { run, entries } = cacheIn()
  await run()
  expect(entries()).toEqual([])
  await run()
  const times = entries().map((path) => statSync(path).mtimeMs)
  expect(times.length).toBeGreaterThan(1)
  expect(await run()).toBe(VERSION)
  expect(entries().map((path) => statSync(path).mtimeMs)).toEqual(times)
})

test('a damaged entry is not run, and is written anew', async () => {
  const { run, entries } = cacheIn()
  await run()
  await run()
  const damaged = entries().map((path) => readFileSync(path).fill(7, 200))
  for (const [index, path] of entries().entries()) writeFileSync(path, damaged[index])
  expect(await run()).toBe(VERSION)
  expect(entries().filter((path, index) => readFileSync(path).equals(damaged[index]))).toEqual([])
})

test('a cache folder inside the work tree adds nothing to the change', async () => {
  const { home, run } = cacheIn()
  execFileSync('git', ['init', '--quiet'], { cwd: home })
  await run()
  await run()
  expect(execFileSync('git', ['status', '--porcelain'], { cwd: home, encoding: 'utf8' })).toBe('')
})

test('the command works where no cache can be written', async () => {
  const file = join(tempFolder(), 'file')
  writeFileSync(file, '')
  const run = await vetgate(tempFolder(), ['--version'], { env: { XDG_CACHE_HOME: file } })
  expect(run).toEqual({ code: 0, stdout: `${VERSION}\n`, stderr: '' })
})
