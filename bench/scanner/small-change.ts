// Both built-in reviews of a checkout's change, in bare starts of Node: `npx tsx bench/scanner/small-change.ts CHECKOUT BASE`
import { resolve } from 'node:path'
import { bareNode, CLI, sideBySide, timed } from '../speed/measure.js'
import { ALLOWING_FINDINGS } from './timed-scan.js'

const MAX_STARTS = 25

const [checkout, base] = process.argv.slice(2)
if (!checkout || !base) {
  console.error('Usage: npx tsx bench/scanner/small-change.ts CHECKOUT BASE')
  process.exit(2)
}

const dir = resolve(checkout)
const command = [process.execPath, CLI, '--checks=code_review,security_review', '--cache=off', `--base=${base}`]
const { reviews, bare } = sideBySide(5, {
  reviews: () => timed(dir, [...ALLOWING_FINDINGS, ...command]).ms,
  bare: () => bareNode(dir),
})
console.log(
  `${Math.round(reviews)} ms, or ${(reviews / bare).toFixed(1)} bare starts of Node ${process.version}; at most ${MAX_STARTS}`,
)
if (reviews / bare > MAX_STARTS) process.exitCode = 1
