// Stories, completion reports and a scripted judge.

import { parse } from 'yaml'
import { createClaude } from '../../src/claude/client.js'
import { errorReport } from '../../src/types/checks/table.js'
import type { Finding } from '../../src/types/finding.js'
import type { Checks, Report } from '../../src/types/report.js'
import { Settings } from '../../src/types/settings.js'
import { type Call, fakeClaude, type Scripted } from './claude.js'
import { lines } from './repo.js'

export const STORY = '.ai-sdlc/stories/S-9/story.md'
export const SIBLING = '.ai-sdlc/stories/S-9/research.md'
export const CART = { 'src/cart.ts': lines('export function total(items) {', '  return sum(items)', '}') }

export const story = (research: string, id = 'S-9', extra: string[] = []) =>
  lines(
    '---',
    `id: ${id}`,
    'title: Discount codes',
    'status: ready # by triage',
    "created: '2026-02-03'",
    'research_complete: true',
    ...extra,
    '---',
    '# Discount codes',
    '## Acceptance Criteria',
    '- [ ] A code lowers the total',
    '## Research',
    research,
    '## Implementation Plan',
    '<!-- not yet -->',
  )

/** Research that tells the scripted judge its scores, such as `543`. */
export const draft = (scores: string, remark = '') =>
  `# Notes\n## Context\nTotals come from \`cart.ts:2\`. Grade ${scores}. ${remark}`

export const frontMatter = (text: string) => parse(text.split(/^---\r?$/m)[1] ?? '')

export function graded({ text }: Call): Scripted {
  const scores = /Grade (\d+)/.exec(text)?.[1] ?? ''
  const remark = (name: string, index: number) => ({
    reason: `Why ${name}.`,
    score: Number(scores[index]),
    suggestion: `Improve ${name} ✓`,
  })
  return { json: Object.fromEntries(['factual', 'actionable', 'relevant'].map((name, at) => [name, remark(name, at)])) }
}

/** A judge on the loopback interface, and what the entry points need to reach it. */
export async function judging(script: Parameters<typeof fakeClaude>[0] = graded) {
  const api = await fakeClaude(script)
  const input = (values: Record<string, unknown> = {}) => {
    const settings = Settings.parse({ ...api.settings, ...values })
    return { settings, claude: createClaude(settings), signal: new AbortController().signal }
  }
  return { ...api, input }
}

export const completion = (agent: string, status: string, ...sections: string[]) =>
  lines(
    '## AGENT COMPLETE',
    '',
    `**Agent:** ${agent}`,
    '**Story:** CART-4',
    `**Status:** ${status}`,
    '',
    ...sections,
    '',
    '### Ready For',
    'The next agent',
  )

export const finding = (fields: Partial<Finding>): Finding => ({
  id: '0123456789ab',
  check: 'security_review',
  rule: 'sql-injection',
  severity: 'critical',
  cwe: 89,
  path: 'src/db.js',
  line: 5,
  message: 'SQL injection: request input reaches query()',
  blocking: true,
  origin: 'new',
  ...fields,
})

type Overrides = { [Name in keyof Checks]?: Partial<Checks[Name]> }

/** A run in which everything passed, but for what is given. */
export function runWith(checks: Overrides = {}, rest: Partial<Report> = {}): Report {
  const { errors: _, ...empty } = errorReport([])
  const tool = { status: 'pass', retry_count: 0, command: 'tsc --noEmit', execution_time_ms: 1 } as const
  const review = { status: 'pass' as const, severity: 'none' as const, execution_time_ms: 1 }
  return {
    ...empty,
    status: 'pass',
    story: 'CART-4',
    checks: {
      formatter: { ...tool, ...checks.formatter },
      linter: { ...tool, ...checks.linter },
      build: { ...tool, ...checks.build },
      tests: { ...tool, failing_count: 0, passing_count: 12, flaky: [], ...checks.tests },
      code_review: { ...review, reviewers: ['builtin'], ...checks.code_review },
      security_review: { ...review, reviewers: ['builtin'], ...checks.security_review },
    },
    ...rest,
  }
}
