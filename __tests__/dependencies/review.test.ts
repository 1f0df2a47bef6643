import { expect, test } from 'vitest'
import { reviewDependencies } from '../../src/dependencies/review.js'
import type { AdvisorySource } from '../../src/types/host.js'
import { gate } from '../support/gate.js'
import { type Files, makeRepo } from '../support/repo.js'
import { changeOf, npmLock } from './changes.js'
import { LOCKFILES } from './lockfiles.js'

type Known = { id: string; name: string; range: string; repaired?: string; type?: string }

/** Answers by name alone, which is more than GitHub gives. */
function advisories(...known: Known[]) {
  const queries: string[] = []
  const source: AdvisorySource = async ({ ecosystem, affects, type }) => {
    queries.push(affects)
    return known
      .filter((one) => (one.type ?? 'reviewed') === type && affects.includes(`${one.name}@`))
      .map(({ id, name, range, repaired }) => ({
        ghsa_id: id,
        severity: 'critical',
        summary: 'A flaw.',
        vulnerabilities: [
          { package: { ecosystem, name }, vulnerable_version_range: range, first_patched_version: repaired },
        ],
      }))
  }
  return Object.assign(source, { queries })
}

const review = async (base: Files, change: Files, source?: AdvisorySource) =>
  reviewDependencies(await changeOf(base, change), source)
const FLAW = { id: 'A', name: 'core', range: '>= 2, < 2.5', repaired: '2.5.0' }
const MALWARE = { id: 'M', name: 'core', range: '>= 0', type: 'malware' }

test('a finding stands at the package, and names its repair and what brings it in', async () => {
  expect((await review({}, LOCKFILES['pnpm 9'] ?? {}, advisories(FLAW))).findings).toMatchObject([
    {
      rule: 'vulnerable-dependency',
      severity: 'high',
      line: 7,
      message: 'core 2.0.0, which web brings in, has the flaw A: A flaw. Repaired in 2.5.0.',
    },
  ])
})

test('an update that keeps one flaw and brings in another reports the new one', async () => {
  const source = advisories(FLAW, { id: 'B', name: 'core', range: '>= 2.1' })
  const { findings } = await review(npmLock({ core: '2.0.0' }), npmLock({ core: '2.2.0' }), source)
  expect(findings.map(({ message }) => message)).toEqual([expect.stringMatching(/flaw B.*No version repairs/)])
})

test('a move to another package manager brings nothing in', async () => {
  const source = advisories(FLAW)
  const { findings } = await review(LOCKFILES.npm ?? {}, { 'package-lock.json': null, ...LOCKFILES.Bun }, source)
  expect([findings, source.queries]).toEqual([[], []])
})

test('a private package is not looked up, and excuses no public one of its name', async () => {
  const own = npmLock({ core: { version: '2.0.0', resolved: 'https://own.test/core/-/core-2.0.0.tgz' } })
  const source = advisories(MALWARE)
  const { unchecked } = await review({}, own, source)
  expect([source.queries, unchecked]).toMatchObject([[], [{ reason: expect.stringContaining('own.test') }]])
  expect((await review(own, npmLock({ core: '2.0.0' }), source)).findings).toMatchObject([{ severity: 'critical' }])
})

test('a thousand packages take few requests, each of which fits an address', async () => {
  const names = Array.from({ length: 1000 }, (_, at) => [`@some-scope/package-${at}`, '10.20.30'])
  const source = advisories()
  await review({}, npmLock(Object.fromEntries(names)), source)
  expect(source.queries.length).toBeLessThanOrEqual(15)
  expect(Math.max(...source.queries.map((query) => encodeURIComponent(query).length))).toBeLessThan(7500)
  expect(new Set(source.queries.flatMap((query) => query.split(','))).size).toBe(1000)
})

test('a reply that is not understood is incomplete, and with no source the file is unchecked', async () => {
  const lock = npmLock({ core: '2.0.0' })
  expect((await review({}, lock, async () => [{}])).incomplete).toContain('not understood')
  expect((await review({}, lock)).unchecked).toMatchObject([{ path: 'package-lock.json' }])
})

test.each(Object.entries(LOCKFILES))('another checksum in %s blocks', async (_, files) => {
  const [[path = '', text = ''] = []] = Object.entries(files)
  const { findings } = await review(files, { [path]: text.replace('=SUM', '=NEW').replace(/\bSUM\b/, 'NEW') })
  expect(findings).toMatchObject([{ rule: 'tampered-lockfile', path, message: expect.stringContaining('core 2.0.0') }])
})

test('a further archive, or a stronger kind of checksum, is no tampering', async () => {
  const base = {
    ...npmLock({ a: { version: '1.0.0', integrity: 'sha1-a' } }),
    'requirements.txt': 'a==1 --hash=sha256:a\n',
  }
  const change = {
    ...npmLock({ a: { version: '1.0.0', integrity: 'sha512-b' } }),
    'requirements.txt': 'a==1 --hash=sha256:a --hash=sha256:b\n',
  }
  expect((await review(base, change)).findings).toEqual([])
  expect((await review({ 'go.sum': 'a v1 h1:a=\n' }, { 'go.sum': 'a v1 h1:b=\n' })).findings).toHaveLength(1)
})

test('the gate reads a lockfile that is marked as generated, but none that is excluded', async () => {
  const { dir } = makeRepo({ '.gitattributes': '*.json linguist-generated\n' }, npmLock({ core: '2.0.0' }))
  const settings = { checks: 'security_review', advisories: true }
  const host = { advisories: advisories(FLAW) }
  expect((await gate(dir, settings, host)).status).toBe('fail')
  expect((await gate(dir, { ...settings, exclude: '*.json' }, host)).status).toBe('pass')
})
