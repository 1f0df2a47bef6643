import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadCases } from '../../bench/reviews/cases.js'
import { createReplay } from '../../bench/reviews/replay.js'
import { totalsOf } from '../../bench/reviews/score.js'
import { syntaxErrors } from '../../src/scanner/syntax.js'
import { fakeClaude } from '../support/claude.js'
import { makeRepo, tempFolder, writeFiles } from '../support/repo.js'
import { claim, places, README, REMOVE, review } from './harness.js'

const cases = loadCases()

// Listed here, so that a grammar that stops loading fails the test.
const HAS_GRAMMAR = /\.(jsx?|tsx?|py|go|rs|rb|java)$/

test('half of the cases have a defect, and every one is a change that parses where there is a grammar', async () => {
  expect(cases.filter((one) => one.defect)).toHaveLength(cases.length / 2)
  for (const { name, base, head } of cases) {
    expect(head, name).not.toEqual(base)
    const files = [base, head].flatMap(Object.entries).filter(([path]) => HAS_GRAMMAR.test(path))
    for (const [path, text] of files) expect(await syntaxErrors(path, text), `${name} ${path}`).toBe(0)
  }
  expect(cases.filter(({ head }) => Object.keys(head).some((path) => HAS_GRAMMAR.test(path))).length).toBeGreaterThan(0)
})

test('findings are scored by their place', () => {
  const defect = { check: 'security_review', what: '', places: [{ path: 'a.js', line: 10 }] }
  const outcome = (labelled: object, ...lines: number[]) => ({
    labelled,
    report: {
      findings: lines.map((line) => ({
        check: 'security_review',
        path: 'a.js',
        line,
        origin: 'new',
        severity: 'high',
        blocking: true,
      })),
    },
  })
  const outcomes = [outcome({ defect }, 11), outcome({ defect }, 20), outcome({}, 10), outcome({})]
  expect(totalsOf(outcomes as never)).toMatchObject({
    Precision: '1 of 3 (33%)',
    Recall: '1 of 2 (50%)',
    'False blocks': '2 of 4 (50%)',
  })
})

test('a replay goes on by one round for each answer', async () => {
  const [repo, answers] = [makeRepo(README, { 'notes.js': REMOVE }), tempFolder()]
  const rounds = [
    ['security', 'store.delete', { tools: [{ name: 'read_file', input: { path: 'README.md' } }] }],
    ['security', '1  Notes', { findings: [claim()] }],
    ['verify', '<claim>', { reason: 'No check.', verdict: 'confirmed' }],
  ] as const
  for (const [role, shown, answer] of rounds) {
    const requests = tempFolder()
    await review(repo, await fakeClaude(createReplay({ requests, answers }).script))
    const [name = '', ...others] = readdirSync(requests)
    expect([name.split('-')[0], others]).toEqual([role, []])
    expect(readFileSync(join(requests, name), 'utf8')).toContain(shown)
    writeFiles(answers, { [name.replace('.md', '.json')]: JSON.stringify(answer) })
  }
  const result = await review(repo, await fakeClaude(createReplay({ answers }).script))
  expect([places(result), result.incomplete]).toEqual([['notes.js:2 blocks'], undefined])
})
