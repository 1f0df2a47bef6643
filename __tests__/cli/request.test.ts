import { join, resolve } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseRequest, readRequest } from '../../src/cli/request.js'
import { InputError } from '../../src/types/input-error.js'
import { seeded } from '../support/fuzz.js'
import { tempFolder } from '../support/repo.js'

const REQUEST = '{\r\n\t"changed_files": ["café.py"]\r\n}\r\n'

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${REQUEST}`)],
  ['UTF-16', Buffer.from(`\ufeff${REQUEST}`, 'utf16le')],
  [
    'comments, a schema and nulls',
    Buffer.from('// Run\n{"$schema": "x", "base": null, "changed_files": ["café.py",],}'),
  ],
])('%s reads the same', async (_, bytes) => {
  expect(await parseRequest(bytes, 'It')).toEqual({ changed_files: ['café.py'] })
})

test.each([
  [' \n', 'It is empty: it must be a JSON object.'],
  [Buffer.from(REQUEST, 'latin1'), 'It is not valid UTF-8. Save it as UTF-8.'],
  ['["a.py"]', 'It must be a JSON object of settings.'],
  ['{\n  "a": 1\n  "b": 2\n}', 'It is not JSON: comma expected at line 3, column 3.'],
  ['['.repeat(100_000), 'It is not JSON: it is nested too deeply.'],
])('bad request %# names the cause', async (text, message) => {
  await expect(parseRequest(Buffer.from(text), 'It')).rejects.toEqual(new InputError(message))
})

test('flags win over the request, and -C is made absolute', async () => {
  const file = join(tempFolder({ 'r.json': '{"fix": "off", "skip_build": true}' }), 'r.json')
  expect(await readRequest(file, { source: 'flag', values: { fix: 'suggest', working_directory: 'api' } })).toEqual({
    source: 'request',
    values: { fix: 'suggest', skip_build: true, working_directory: resolve('api') },
    problems: [],
    defaults: { fix: 'apply' },
  })
})

test('damaged bytes give settings or an input error', async () => {
  const damaged = fc
    .tuple(fc.nat(REQUEST.length), fc.uint8Array())
    .map(([at, bytes]) => Buffer.concat([Buffer.from(REQUEST.slice(0, at)), bytes, Buffer.from(REQUEST.slice(at))]))
  await fc.assert(
    fc.asyncProperty(damaged, async (bytes) => {
      const result = await parseRequest(bytes, 'It').catch((error) => error)
      expect([Object, InputError]).toContain(result.constructor)
    }),
    seeded(),
  )
})
