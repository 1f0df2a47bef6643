import fc from 'fast-check'
import { expect, test } from 'vitest'
import { researchText } from '../../src/research/story/sections.js'
import { readStory, type Story } from '../../src/research/story/story.js'
import { draft, story } from '../support/agents.js'
import { seeded } from '../support/fuzz.js'

const read = (text: string, sibling?: string | Buffer) =>
  readStory(text, sibling === undefined ? undefined : Buffer.from(sibling)) as Story
const clean = story(draft('555'))

test('inline research keeps its own headings, and ends at the plan', () => {
  expect(read(clean)).toMatchObject({
    id: 'S-9',
    requirements: '# Discount codes\n## Acceptance Criteria\n- [ ] A code lowers the total',
    research: { text: draft('555').trim(), line: 11 },
  })
})

test.each([
  ['a sample', '```md\n## Implementation Plan\n```\nAfter the sample.'],
  ['escaped fences', '\\`\\`\\`ts\nconst a = 1\n\\`\\`\\`\nAfter the sample.'],
  ['a sample that is never closed', 'Look:\n```ts\nconst a ='],
  ['a heading that only starts alike', '## Implementation Plan Ideas\nSome.'],
  ['raw HTML at its end', '<details>\nMore\n</details>'],
])('research with %s', (_, research) => {
  expect(read(story(research)).research.text).toBe(research)
  expect(read(`${story(research)}\`\`\`sh\nmake\n\`\`\`\n`).research.text).toBe(research)
})

test('research.md comes first, unless it holds only its stamp', () => {
  const stamp = '---\n*Generated: 2026-02-03*\n\n'
  expect(read(clean, `${stamp}Found it.\n\n---\n\nAnd th`).research.text).toBe('Found it.\n\n\nAnd th')
  expect(read(clean, stamp).research).toEqual(read(clean).research)
  expect(read(clean, Buffer.from([0, 1, 2, 0x89, 0, 3])).research.unreadable).toBe(true)
})

test('comments and headings alone are no research', () => {
  const empty = story('<!--\nWrite it here\n-->\n### Findings')
  expect(read(empty)).toMatchObject({ researched: true, research: { text: '' } })
  expect(read(empty.replace('complete: true', 'complete: false')).researched).toBe(false)
})

test.each<[string, (text: string) => string]>([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
  ['trailing spaces', (text) => text.replaceAll('\n', ' \t\n')],
  [
    'other letter case',
    (text) => text.replace('## Research', '## RESEARCH:').replace('## Implementation Plan', '## implementation plan'),
  ],
  ['a ticked box', (text) => text.replace('[ ]', '[x]')],
  [
    'a plan with headings',
    (text) => `${text}## Summary\nSteps\n## Acceptance Criteria\nAgain\n## Review Notes\nFine\n`,
  ],
  ['a new status', (text) => text.replace('ready', 'in-progress')],
])('%s is no edit', (_, saved) => {
  const [before, after] = [read(clean), read(saved(clean))]
  expect([after.requirementsKey, after.research.key]).toEqual([before.requirementsKey, before.research.key])
})

test('a new title or criterion is an edit', () => {
  for (const edited of [clean.replace('title: Discount', 'title: Gift'), clean.replace('lowers', 'raises')])
    expect(read(edited).requirementsKey).not.toBe(read(clean).requirementsKey)
})

test('markdown without an id and a title is no story', () => {
  for (const text of [
    '# Button\n',
    '---\n*Generated: today*\n\nconst story = {\n  id: 1,\n  title: 2\n}\n',
    '---\ntitle: Button\n---\n',
    '---\n*Generated*\n\n---\nText',
    '---\nid:\ntitle: A\n---\n',
  ])
    expect(readStory(text)).toBeUndefined()
})

test.each([
  [clean.replace('Discount codes', 'Codes: a: b'), 3],
  [story('Text', 'S-9', ['id: again']), 7],
  ['---\nid: S-9\ntitle: Codes\n# Codes\n', 1],
])('broken front matter names its line (%#)', (text, line) => {
  expect(readStory(text)).toEqual({ line, problem: expect.stringContaining('front matter') })
})

test('no body upsets the reading of the front matter, or moves text above the research into it', () => {
  const piece = fc.oneof(
    fc.constantFrom('```', '```js', '<!--', '-->', '---', '## Research', '## Review Notes', '> ', '\r'),
    fc.string(),
  )
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { id, research, requirements } = read(story(pieces.join('\n')))
      expect([id, research.text.includes('lowers'), requirements.includes('lowers')]).toEqual(['S-9', false, true])
    }),
    seeded(),
  )
})

test('a sentence about generated code is research, and a date stamp is not', () => {
  const sentence = 'Generated clients live in src/api.ts.'
  expect(researchText(`*Generated: today*\nGenerated on 2026-02-03\n${sentence}`)).toBe(sentence)
})
