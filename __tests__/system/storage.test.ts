import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { openCache } from '../../src/system/cache.js'
import { decodeText } from '../../src/system/text.js'
import { seeded } from '../support/fuzz.js'
import { tempFolder } from '../support/repo.js'

const entriesIn = (dir: string) =>
  readdirSync(join(dir, 'results-v1'))
    .filter((name) => !name.includes('.'))
    .map((name) => join(dir, 'results-v1', name))

test('a cache entry that was altered is a miss, even when it is still valid JSON', () => {
  const dir = tempFolder()
  const cache = openCache(dir)
  cache.set('key', 'fail')
  expect(cache.get('key', z.string())).toBe('fail')
  const [file] = entriesIn(dir)
  writeFileSync(file, readFileSync(file, 'utf8').replace('fail', 'pass'))
  expect(cache.get('key', z.string())).toBeUndefined()
})

test('the cache drops what was used least recently', () => {
  const dir = tempFolder()
  const cache = openCache(dir, 2 * 4096)
  for (const key of ['a', 'b']) cache.set(key, key)
  for (const file of entriesIn(dir)) utimesSync(file, 1, 1)
  cache.get('a', z.string())
  cache.set('c', 'c')
  cache.prune()
  expect(['a', 'b', 'c'].map((key) => cache.get(key, z.string()))).toEqual(['a', undefined, 'c'])
})

test('a cache that cannot be written is merely empty', () => {
  const cache = openCache(join(tempFolder({ file: '' }), 'file'))
  cache.set('key', 1)
  expect(cache.get('key', z.number())).toBeUndefined()
})

test('text reads the same with any byte-order mark', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'ab =\r\né😀') }), (text) => {
      const wide = () => Buffer.from(`\ufeff${text}`, 'utf16le')
      for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`), wide(), wide().swap16()])
        expect(decodeText(bytes)).toBe(text)
    }),
    seeded(),
  )
})

test('a zero byte or a Latin-1 letter in a comment does not make source binary', () => {
  for (const odd of ['\0', 'é'])
    expect(decodeText(Buffer.from(`// ${odd}\nanswer = 42\n`, 'latin1'))).toContain('answer')
  expect(decodeText(Buffer.from([137, 80, 0, 0, 1]))).toBeUndefined()
})
