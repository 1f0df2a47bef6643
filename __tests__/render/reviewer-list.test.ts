import { expect, test } from 'vitest'
import { renderAgent } from '../../src/render/agent.js'
import { renderMarkdown } from '../../src/render/markdown.js'
import { renderSarif } from '../../src/render/sarif.js'
import { renderText } from '../../src/render/text.js'
import { aFinding, aReport, manyFindings } from '../support/made-reports.js'

const advisory = (fields) => aFinding({ blocking: false, ...fields })
const unfolded = (report) => renderMarkdown(report).replace(/<details>[\s\S]*?<\/details>/g, '')

test('what a reviewer should see is unfolded and in the headline, and the rest is folded', () => {
  const report = aReport([
    advisory({ check: 'code_review', message: 'likely' }),
    advisory({ check: 'proof', rule: 'edited-to-pass', message: 'edited' }),
    advisory({ rule: 'hidden-by-config', message: 'hidden' }),
    advisory({ check: 'claims', rule: 'contradicted-claim', message: 'untrue' }),
    advisory({ check: 'impact', rule: 'migration', message: 'dropped' }),
    advisory({ check: 'code_review', severity: 'low', message: 'slight' }),
    advisory({ message: 'warned' }),
  ])
  const words = /likely|edited|hidden|untrue|dropped|slight|warned/g
  expect(unfolded(report).match(words)).toEqual(['hidden', 'likely', 'edited', 'untrue', 'dropped'])
  expect(renderMarkdown(report)).toContain('passed, with 5 points for the reviewer')
  expect(new Set(renderText(report).split('For the reviewer')[1].split('\n\n')[0].match(words)).size).toBe(5)
})

test('the list has at most ten lines, and a flood of one kind hides no other', () => {
  const flood = manyFindings(40, { check: 'code_review', blocking: false })
  const lines = unfolded(aReport([...flood, advisory({ check: 'impact', message: 'dropped' })])).match(/^- .*/gm)
  expect([lines.length, lines[8], lines[9]]).toEqual([
    10,
    expect.stringContaining('dropped'),
    expect.stringContaining('32 more'),
  ])
})

test('a check that nobody asked for has no row', () => {
  const report = aReport([], { requested_checks: ['linter'] })
  report.checks.build.status = 'skipped'
  expect(renderMarkdown(report)).not.toContain('Build')
})

test.each([unfolded, renderText, renderAgent, renderSarif])('every rendering names what was not checked', (render) => {
  const unchecked = [{ path: 'deploy.lua', reason: 'No tool reads it.' }]
  const not_covered = [{ workflow: 'ci.yml', job: 'docs', command: 'make spelling', reason: 'Unknown.' }]
  expect(render(aReport([], { unchecked, not_covered }))).toMatch(/deploy\.lua[\s\S]*make spelling/)
})
