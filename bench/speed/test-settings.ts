// What `test_scope: affected` saves and what proof costs: `npx tsx bench/speed/test-settings.ts CHECKOUT BASE`
// The checkout needs its dependencies installed. For a figure on proof, its change must edit a test.
import assert from 'node:assert/strict'
import { resolve } from 'node:path'
import type { Report } from '../../src/types/report.js'
import { CLI, sideBySide, timed } from './measure.js'

const AT_MOST = { affected: 0.3, proof: 1.5 }

const [checkout, base] = process.argv.slice(2)
if (!checkout || !base) {
  console.error('Usage: npx tsx bench/speed/test-settings.ts CHECKOUT BASE')
  process.exit(2)
}

const dir = resolve(checkout)
const command = [process.execPath, CLI, `--base=${base}`, '--checks=tests', '--cache=off', '--format=json']

function gate(...flags: string[]): number {
  const { ms, stdout } = timed(dir, [...command, ...flags])
  const { checks }: Report = JSON.parse(stdout)
  assert.ok(checks.tests.passing_count, 'no test passed')
  if (flags.includes('--proof=standard')) assert.equal(checks.proof?.status, 'pass')
  return ms
}

// The first run fills the tools' own caches.
gate('--proof=standard')
const times = sideBySide(3, {
  all: () => gate('--proof=off'),
  affected: () => gate('--proof=off', '--test-scope=affected'),
  proof: () => gate('--proof=standard'),
})
console.log(`All tests: ${Math.round(times.all)} ms, on Node ${process.version}`)
for (const name of ['affected', 'proof'] as const) {
  const ratio = times[name] / times.all
  console.log(`${name}: ${Math.round(times[name])} ms, or ${ratio.toFixed(2)} of that; at most ${AT_MOST[name]}`)
  if (ratio > AT_MOST[name]) process.exitCode = 1
}
