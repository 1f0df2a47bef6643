import { expect } from 'vitest'
import { testWith } from '../../support/toolchains.js'
import { lint } from './lint.js'

const test = testWith('stylelint')
const rules = { 'color-no-invalid-hex': true, 'block-no-empty': [true, { severity: 'warning' }] }

test('errors block and warnings inform, in style sheets that it does not ignore', async () => {
  const bad = 'a {}\nb { color: #ff; }\n'
  const base = { '.stylelintrc.json': JSON.stringify({ rules }), '.stylelintignore': 'vendor\n' }
  expect(await lint(base, { 'a.css': bad, 'vendor/b.css': bad, 'c.js': 'let a = (\n' })).toMatchObject({
    blocking: ['color-no-invalid-hex a.css:2'],
    informing: ['block-no-empty a.css:1'],
  })
})

test('a config that cannot be loaded makes the check incomplete', async () => {
  const { incomplete } = await lint({ '.stylelintrc.json': '{"extends": "absent"}' }, { 'a.css': 'a {}\n' })
  expect(incomplete).toBe(true)
})
