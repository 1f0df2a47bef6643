import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { mergeGate } from '../../src/gate/merge.js'
import { renderJson } from '../../src/render/json.js'
import { CORE_CHECKS } from '../../src/types/check-names.js'
import type { Report } from '../../src/types/report.js'
import { seeded } from '../support/fuzz.js'
import { gate } from '../support/gate.js'
import { lines, makeRepo, tempFolder } from '../support/repo.js'
import { GREP_LINT, manifest, PLAIN, SQUEEZE } from '../support/shell-project.js'

function merge(reports: (Report | string)[], values = {}) {
  const dir = tempFolder(
    Object.fromEntries(reports.map((one, index) => [`${index}.json`, typeof one === 'string' ? one : renderJson(one)])),
  )
  const files = reports.map((_, index) => join(dir, `${index}.json`))
  return mergeGate({ source: 'flag', values, cwd: dir }, files, { signal: new AbortController().signal })
}

test('cached, sharded and plain runs give the same verdict and findings', async () => {
  const text = fc
    .array(fc.constantFrom('fine', 'BAD', 'x  1', 'BROKEN', 'other'), { maxLength: 3 })
    .map((all) => lines('top', ...all))
  const projects = fc.array(fc.record({ base: text, head: text, later: text }), { minLength: 1, maxLength: 4 })
  const essence = ({ status, findings, checks, projects }: Report) =>
    JSON.parse(JSON.stringify({ status, findings, projects, checks: CORE_CHECKS.map((check) => checks[check].status) }))

  await fc.assert(
    fc.asyncProperty(projects, fc.integer({ min: 2, max: 3 }), async (all, count) => {
      const files = (name: string, content: (one: (typeof all)[0]) => string) =>
        Object.fromEntries(all.map((one, index) => [`p${index}/${name}`, content(one)]))
      const repo = makeRepo(
        { ...files('package.json', () => manifest()), ...files('a.js', (one) => one.base) },
        files('a.js', (one) => one.head),
      )
      const settings = {
        format_command: SQUEEZE,
        lint_command: GREP_LINT,
        build_command: 'true',
        test_command: '! grep BROKEN a.js',
        max_retries: 0,
      }
      const caching = { ...settings, cache: 'all', cache_dir: tempFolder() }
      await gate(repo.dir, caching)
      repo.write({ 'p0/a.js': all[0].later })

      const plain = essence(await gate(repo.dir, { ...settings, cache: 'off' }))
      expect(essence(await gate(repo.dir, caching))).toEqual(plain)
      const shards: Report[] = []
      for (let index = 1; index <= count; index++)
        shards.push(await gate(repo.dir, { ...settings, shard: `${index}/${count}` }))
      expect(essence(await merge(shards))).toEqual(plain)
    }),
    seeded(8),
  )
})

test('findings with no file are in the order of their projects, whichever shard ran them', async () => {
  const names = ['p0', 'p1', 'p2', 'p3']
  const files = (name: string, text: string) => Object.fromEntries(names.map((one) => [`${one}/${name}`, text]))
  const { dir } = makeRepo(files('package.json', manifest()), files('a.js', 'BROKEN\n'))
  const settings = { checks: 'tests', test_command: '! grep BROKEN a.js', max_retries: 0 }
  const shards = [await gate(dir, { ...settings, shard: '2/2' }), await gate(dir, { ...settings, shard: '1/2' })]
  expect((await merge(shards, { checks: 'tests' })).findings.map(({ project }) => project)).toEqual(names)
})

const passing = (values: object = {}) => gate(makeRepo(PLAIN, { 'a.js': '1' }).dir, { test_command: 'true', ...values })

test.each<[string, (report: Report) => Report[], RegExp]>([
  ['no report', () => [], /No report was asked/],
  ['a missing shard', (report) => [{ ...report, shard: '1/2' }], /no report of shard 2\/2/],
  [
    'one shard twice',
    (report) => [
      { ...report, shard: '1/2' },
      { ...report, shard: '1/2' },
    ],
    /shard 2\/2/,
  ],
  [
    'different splits',
    (report) => [
      { ...report, shard: '1/2' },
      { ...report, shard: '2/3' },
    ],
    /different ways/,
  ],
  ['another commit', (report) => [report, { ...report, commit: 'f'.repeat(40) }], /is a report of ffff/],
  ['a check that nobody ran', (report) => [{ ...report, requested_checks: ['tests'] }], /asked to run security_review/],
  ['a failure with no finding', (report) => [{ ...report, status: 'fail' }], /failed or was interrupted/],
  ['a run that could not start', (report) => [report, { ...report, errors: ['bad setting'] }], /bad setting/],
])('%s fails the merge', async (_, reportsFrom, reason) => {
  const merged = await merge(reportsFrom(await passing()))
  expect([merged.status, merged.findings.map(({ message }) => message).join()]).toEqual([
    'fail',
    expect.stringMatching(reason),
  ])
})

test('a report that claims to pass cannot hide its own blocker', async () => {
  const failed = await passing({ test_command: 'false', max_retries: 0 })
  const forged = {
    ...failed,
    status: 'pass',
    checks: { ...failed.checks, tests: { ...failed.checks.tests, status: 'pass' } },
  }
  expect((await merge([forged as Report])).checks.tests.status).toBe('fail')
})

test('files that are no reports are all named', async () => {
  const { errors } = await merge(['{', '{"status":"pass"}', '{"schema_version":2}'])
  expect(errors).toEqual([
    expect.stringMatching(/0\.json: not valid JSON/),
    expect.stringMatching(/not a vetgate report/),
    expect.stringMatching(/newer vetgate/),
  ])
})

test('any damage to a report gives a verdict or an error, never a crash', async () => {
  const report = JSON.parse(renderJson(await passing()))
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.keys(report)), fc.jsonValue(), async (key, value) => {
      expect((await merge([JSON.stringify({ ...report, [key]: value })])).status).toMatch(/^(pass|fail)$/)
    }),
    seeded(30),
  )
})

test('shards that compared with different bases do not add up to a pass', async () => {
  const repo = makeRepo({ 'a.txt': 'a\n' }, { 'a.txt': 'b\n' })
  const shard = (index: number, base: string) => gate(repo.dir, { test_command: 'true', shard: `${index}/2`, base })
  const report = await merge([await shard(1, 'main'), await shard(2, 'HEAD')])
  expect([report.status, report.checks.tests.reason]).toEqual(['fail', expect.stringMatching(/different changes/)])
})

test('a report of millions of tiny values is refused before it is parsed', async () => {
  const { errors } = await merge([`{"findings":[${'0,'.repeat(2_000_000)}0]}`])
  expect(errors).toEqual([expect.stringMatching(/2 million values/)])
})
