import { expect } from 'vitest'
import { testWith } from '../../support/toolchains.js'
import { hooks, lint } from './lint.js'

const test = testWith('yamllint')
const change = { 'a.yml': 'a: 1\na: 2\n', 'vendor/b.yml': '---\na: 1\na: 2\n' }

test('errors block, warnings inform, and its ignore list holds', async () => {
  expect(await lint({ '.yamllint': 'extends: default\nignore: vendor/\n' }, change)).toMatchObject({
    blocking: ['key-duplicates a.yml:2'],
    informing: ['document-start a.yml:1'],
  })
})

test('with --strict warnings block too', async () => {
  const { blocking } = await lint(hooks({ id: 'yamllint', args: ['--strict'], exclude: '^vendor/' }), change)
  expect(blocking).toEqual(['document-start a.yml:1', 'key-duplicates a.yml:2'])
})

test('a bad config makes the check incomplete', async () => {
  const { incomplete, reason } = await lint({ '.yamllint': 'rules: {nonsense: enable}\n' }, change)
  expect([incomplete, reason]).toEqual([true, expect.stringContaining('nonsense')])
})
