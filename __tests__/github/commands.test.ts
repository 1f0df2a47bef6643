import fc from 'fast-check'
import { expect, test } from 'vitest'
import { commandsIn } from '../../src/github/commands/parse.js'
import { seeded } from '../support/fuzz.js'

const LINE = '/vetgate waive 9f2c41ab07de only in tests'
const WAIVE = { verb: 'waive', id: '9f2c41ab07de', reason: 'only in tests' }

test.each([
  LINE,
  `${LINE}\r\n`,
  `Looks fine.\n${LINE}\nThanks`,
  `> earlier\n\n  ${LINE}`,
  '/VetGate  waive `9F2C41AB07DE` only in tests',
  `<!-- a template -->\n\n${LINE}`,
])('a waiver is read from %j', (body) => expect(commandsIn(body)).toEqual([WAIVE]))

test.each([
  `> ${LINE}`,
  `> They said\n${LINE}`,
  `\`\`\`\n${LINE}\n\`\`\``,
  `    ${LINE}`,
  `Write \`\n${LINE}\n\` for that`,
  `Do not write ${LINE}`,
  `<!--\n\n${LINE}\n\n-->`,
  `Fine <!--\n${LINE}\n-->`,
  `<details>\n\n${LINE}\n\n</details>`,
  `<blockquote>\n\n${LINE}`,
  `[a]: b "\n${LINE}\n"`,
])('nothing is read from %j', (body) => expect(commandsIn(body)).toEqual([]))

test('several commands in one comment, and the placeholder is no reason', () => {
  expect(commandsIn('/vetgate unblock S-1\n/vetgate waive abc <reason>')).toEqual([
    { verb: 'unblock', story: 'S-1' },
    { verb: 'waive', id: 'abc', reason: '' },
  ])
})

test('whatever is quoted gives no command', () => {
  const line = fc.oneof(fc.constantFrom(LINE, '', '```', '<!--', '-->', '<div>', '    '), fc.string())
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      expect(commandsIn(lines.map((one) => `> ${one}`).join('\n'))).toEqual([])
    }),
    seeded(),
  )
})
