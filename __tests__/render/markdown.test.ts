import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { clip } from '../../src/render/clip.js'
import { renderMarkdown } from '../../src/render/markdown.js'
import { seeded } from '../support/fuzz.js'
import { aFinding, aReport, manyFindings } from '../support/made-reports.js'

const html = (markdown: string) => new MarkdownIt({ html: true }).render(markdown)

test('the verdict comes first, then each blocker with its fix and its waive line, then six folded rows', () => {
  const finding = aFinding({ advice: 'Declare it.', path: 'src/a (1).js', line: 4 })
  const markdown = renderMarkdown(aReport([finding], { commit: 'c0ffee' }), {
    repositoryUrl: 'https://git.example/o/r',
  })
  const [verdict, ...rest] = markdown.split('\n\n')
  expect(verdict).toBe('## ❌ vetgate: failed, 1 finding blocks this change')
  expect(rest.slice(3, 5).map((part) => part.split('\n').length)).toEqual([1, 8])
  expect(rest[1]).toContain('[`src/a (1).js:4`](https://git.example/o/r/blob/c0ffee/src/a%20%281%29.js#L4)')
  expect(rest[1]).toContain(`**Fix:** Declare it.<br>**Or waive:** \`/vetgate waive ${finding.id} <reason>\``)
})

test('a pass shows its notes, and is not called secure', () => {
  const markdown = renderMarkdown(aReport([], { notes: ['Claude did not review.'] }))
  expect(markdown).toMatch(/^## ✅ vetgate: passed\n[\s\S]*Claude did not review\./)
  expect(markdown).not.toMatch(/\b(secure|safe)\b/i)
})

test('waived, advisory and existing findings are counted apart', () => {
  const markdown = renderMarkdown(
    aReport([
      aFinding({ blocking: false, waiver: { by: 'reviewer', reason: 'generated' } }),
      ...manyFindings(2, { blocking: false }),
      ...manyFindings(3, { blocking: false, origin: 'existing' }),
    ]),
  )
  expect(markdown).toContain('2 advisory, 1 waived, 3 existing')
  expect(markdown).toContain('`reviewer`: generated')
  expect(markdown).toContain('<details><summary>3 existing findings')
})

test('only the Action says that fixes stay on the runner', () => {
  const report = aReport([], { fixed: [{ path: 'a.js', check: 'formatter' }] })
  expect(renderMarkdown(report)).toMatch(/Fixed 1 file\.[\s\S]*`a\.js`/)
  expect(renderMarkdown(report, { runUrl: 'https://git.example/1' })).toContain('on the runner only')
})

test("research feedback keeps the judge's lines apart", () => {
  const report = aReport([])
  const feedback = 'Research scored low.\n- factual (2/5): Guesses.\n  Next: Cite <code>.'
  const result = { factual: 2, actionable: 4, relevant: 4, passed: false, feedback }
  report.checks.research = {
    status: 'fail',
    stories: [{ path: 'story.md', id: 'S-1', status: 'fail', validationAttempts: 1, result }],
  }
  expect(renderMarkdown(report)).toContain(
    'Relevant 4/5<br>Research scored low.<br>factual (2/5): Guesses.<br>Next: Cite &lt;code>.\n',
  )
})

test('5,000 wide findings fit a comment, keep their total, and do not hide a failed test', () => {
  const failed = aFinding({ check: 'tests', message: 'the cart adds up' })
  const markdown = renderMarkdown(aReport([...manyFindings(5000, { message: '未'.repeat(900) }), failed]))
  expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(65_000)
  for (const part of ['5,001 findings block', '5,000 blocking', 'the cart adds up']) expect(markdown).toContain(part)
})

test('text is clipped by bytes, between characters', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.integer({ min: 3, max: 40 }), (text, bytes) => {
      const clipped = clip(text, bytes)
      expect(Buffer.byteLength(clipped)).toBeLessThanOrEqual(bytes)
      expect(text.startsWith(clipped.replace(/…$/, ''))).toBe(true)
    }),
    seeded(),
  )
})

const PIECES = [
  '@team',
  '<img src=x>',
  '![a](b)',
  '[a](b)',
  'https://x.example',
  '#12',
  '`',
  '```',
  '\\',
  '|',
  '\n',
  '\r',
  ' ',
  '\n\n',
  '**',
  '_',
  '~~',
  '</details>',
  '<!--',
  '&lt;',
  '# ',
  '- ',
  '1. ',
  '$',
  'a',
  '---',
]

function reportSaying(words: string) {
  const said = { message: words, path: words, rule: words, advice: words, detail: words }
  const report = aReport(
    [
      aFinding({ ...said, trace: [{ path: words, line: 1, note: words }] }),
      aFinding({ ...said, blocking: false, waiver: { by: words, reason: words } }),
    ],
    { notes: [words], errors: [words, words], patch: words, fixed: [{ path: words, check: 'linter' }] },
  )
  Object.assign(report.checks.linter, { reason: words, command: words })
  report.checks.claims = {
    status: 'fail',
    claims: [{ agent: words, claim: words, detail: words, verdict: 'contradicted' }],
  }
  report.checks.research = {
    status: 'fail',
    stories: [{ path: words, status: 'blocked', reason: words, validationAttempts: 3 }],
  }
  return report
}

test("others' words add no element, mention, reference or address", () => {
  const structure = (words: string) => {
    const page = html(renderMarkdown(reportSaying(words), { name: words }))
    const outsideCode = page.replace(/<code[^>]*>[^<]*<\/code>/g, '')
    expect(outsideCode).not.toMatch(/@team|:\/\/|#12/)
    return outsideCode.match(/<[^>]*>/g).join('')
  }
  const plain = structure('word')
  const words = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(''))
  fc.assert(
    fc.property(
      words.filter((one) => one.trim() !== ''),
      (one) => {
        expect(structure(one)).toBe(plain)
      },
    ),
    seeded(),
  )
})
