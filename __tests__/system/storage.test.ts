import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { openCache } from '../../src/system/cache.js'
import { decode, encode } from '../../src/system/text.js'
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

test('text reads the same in every encoding, and is written back byte for byte', () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'ab =\r\né') })
    .map((tail) => `let name = "café"; // ${'a'.repeat(20)}${tail}`)
  const form = fc.constantFrom(['utf8', false], ['utf8', true], ['utf16le', true], ['utf16be', true], ['latin1', false])
  fc.assert(
    fc.property(text, form, (content, [encoding, marked]) => {
      expect(decode(encode({ text: content, encoding, marked }))).toEqual({ text: content, encoding, marked })
    }),
    seeded(),
  )
})

test('a zero byte in a comment does not make source binary', () => {
  expect(decode(Buffer.from('// \0\nconst answer = 42\n'))?.text).toContain('answer')
  expect(decode(Buffer.from([137, 80, 0, 0, 1]))).toBeUndefined()
})
