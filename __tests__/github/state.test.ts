import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readState, writeState } from '../../src/github/state/encoding.js'
import { comparePushes } from '../../src/github/state/pushes.js'
import { digest } from '../../src/system/hash.js'
import { seeded } from '../support/fuzz.js'
import { aFinding, aReport, manyFindings } from '../support/made-reports.js'

const stateOf = (findings, memory = {}) => ({
  run: 1,
  started: 1,
  latest: comparePushes(aReport(findings), 'a').latest,
  memory,
})
const stored = (state) => `text\n${writeState(state)}`

test('any state comes back, and any damage reads as none or as a state', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: 'grapheme' })), fc.nat(), fc.string(), (messages, at, damage) => {
      const state = stateOf(messages.map((message) => aFinding({ message })))
      const body = stored(state)
      expect(readState(body)).toEqual(state)
      const damaged = readState(body.slice(0, at % body.length) + damage + body.slice((at % body.length) + 1))
      expect(damaged === undefined || Array.isArray(damaged.latest.findings)).toBe(true)
    }),
    seeded(),
  )
})

test('a state quoted inside the comment, or of another version, is not read', () => {
  expect(readState(`${stored(stateOf([]))}\nmore`)).toBeUndefined()
  expect(readState(stored(stateOf([])).replace('v1', 'v2'))).toBeUndefined()
})

test('over its budget the state keeps every blocker, of findings and of reviews', () => {
  const result = (n: number) => ({
    key: digest(n),
    path: `${n}.js`,
    findings: [
      {
        rule: 'r',
        severity: 'high',
        path: `${n}.js`,
        message: digest(n, 1),
        quote: 'q',
        ...(n % 100 === 99 && { blocks: true }),
      },
    ],
  })
  const reviews = [
    { v: 1, check: 'security_review', salt: '', clean: '', results: Array.from({ length: 1000 }, (_, n) => result(n)) },
  ]
  const body = stored(stateOf([...manyFindings(300), ...manyFindings(4000, { blocking: false })], { reviews }))
  const { latest, memory } = readState(body)
  expect(body.length).toBeLessThan(20_100)
  expect(latest.findings).toHaveLength(300)
  expect(memory.reviews[0].results.filter(({ findings }) => findings[0].blocks)).toHaveLength(10)
})

test('a finding is not fixed because its check did not run', () => {
  const finding = aFinding()
  const stopped = aReport()
  stopped.checks.linter.status = 'skipped'
  const second = comparePushes(stopped, 'b', stateOf([finding]).latest)
  expect(second.since.fixed).toEqual([])
  expect(comparePushes(aReport([finding]), 'c', second.latest).since.added.size).toBe(0)
  expect(comparePushes(aReport(), 'c', second.latest).since.fixed).toEqual(['`a.js:1` x is not defined'])
})

const blockedFiles = (count: number) => {
  const results = Array.from({ length: count }, (_, n) => {
    const [path, quote, message] = [`${n}.js`, digest(n, 1).slice(0, 20), digest(n, 2) + digest(n, 3)]
    const findings = [{ rule: 'r', severity: 'high', path, message, quote, blocks: true }]
    return { key: digest(n).slice(0, 11), path, findings }
  })
  const research = { version: 1, stories: [{ id: 'S-1', path: 's.md', attempts: 3, history: ['222'] }] }
  return { reviews: [{ v: 1, check: 'security_review', salt: '', clean: '', results }], research }
}

test("Claude's blockers lose their words before any of them is dropped", () => {
  const memory = blockedFiles(800)
  const quotes = ({ reviews }) => reviews[0].results.map(({ findings }) => findings[0].quote)
  expect(quotes(readState(stored(stateOf([], memory))).memory)).toEqual(quotes(memory))
})

test('more blockers than a comment holds leave those that fit, and the research counts', () => {
  const memory = blockedFiles(2000)
  const body = stored(stateOf([], memory))
  const kept = readState(body).memory
  expect(body.length).toBeLessThan(52_100)
  expect(kept.reviews[0].results.length).toBeGreaterThan(800)
  expect(kept.research).toEqual(memory.research)
})

test("Claude's finding is not fixed by a run that Claude did not review", () => {
  const earlier = stateOf([aFinding({ check: 'security_review', source: 'claude' })]).latest
  const keyless = comparePushes(aReport(), 'b', earlier)
  expect(keyless.since.fixed).toEqual([])
  const reviewed = aReport()
  reviewed.checks.security_review.reviewers = ['builtin', 'claude']
  expect(comparePushes(reviewed, 'c', keyless.latest).since.fixed).toHaveLength(1)
})

test('a command that goes on failing is neither new nor fixed, and fixes nothing that it hides', () => {
  const crash = (id: string) => aFinding({ id, check: 'tests', rule: 'command-failed', path: undefined })
  const second = comparePushes(aReport([crash('on-b')]), 'b', stateOf([aFinding({ check: 'tests' })]).latest)
  expect([[...second.since.added], second.since.fixed]).toEqual([['on-b'], []])
  const third = comparePushes(aReport([crash('on-c')]), 'c', second.latest)
  expect([[...third.since.added], third.since.fixed]).toEqual([[], []])
  expect(comparePushes(aReport(), 'd', third.latest).since.fixed).toHaveLength(2)
})

test('research that fails again is neither new nor fixed', () => {
  const attempt = (id: string, rule: string) => aFinding({ id, check: 'research', rule, path: 'story.md' })
  const report = aReport([attempt('third', 'blocked-story')])
  report.checks.research = { status: 'fail', stories: [] }
  const { since } = comparePushes(report, 'b', stateOf([attempt('second', 'weak-research')]).latest)
  expect([[...since.added], since.fixed]).toEqual([[], []])
})
