// Scans whole checkouts and lists every blocking finding, to be read: `npx tsx bench/scan-repos.ts CHECKOUT...`
import { basename, resolve } from 'node:path'
import { table } from '../scripts/docs/markdown.js'
import { hasFlowRules } from '../src/scanner/flow/languages.js'
import { placeOf } from '../src/types/finding.js'
import { filesUnder, linesIn, scan, thousands } from './scanning.js'

const checkouts = process.argv.slice(2).map((path) => resolve(path))
if (checkouts.length === 0) {
  console.error('Usage: npx tsx bench/scan-repos.ts CHECKOUT...')
  process.exit(2)
}

const rows = checkouts.map((dir) => {
  const { findings, notes } = scan(dir).report
  const blocking = findings.filter((finding) => finding.blocking)
  console.log(`## ${basename(dir)}\n`)
  for (const finding of blocking) {
    const source = finding.trace?.[0] ? ` (from ${placeOf(finding.trace[0])})` : ''
    console.log(`- ${finding.severity} ${finding.rule} ${placeOf(finding)}${source}: ${finding.message}`)
  }
  for (const note of notes ?? []) console.log(`- note: ${note}`)
  console.log()
  const critical = blocking.filter(({ severity }) => severity === 'critical')
  // Only lines that the data-flow rules read count, so that translations and data do not flatter the rate.
  const lines = linesIn(filesUnder(dir).filter(hasFlowRules))
  return { name: basename(dir), counts: [lines, critical.length, blocking.length, findings.length - blocking.length] }
})

const totals = [0, 1, 2, 3].map((column) => rows.reduce((sum, { counts }) => sum + (counts[column] ?? 0), 0))
const cells = [...rows, { name: 'All', counts: totals }].map(({ name, counts }) => [name, ...counts.map(thousands)])
console.log(table(['Checkout', 'Lines of code', 'Critical', 'Blocking', 'Not blocking'], cells))
const [lines = 0, , blocking = 0] = totals
console.log(`\n${((blocking * 100_000) / lines).toFixed(2)} blocking findings, true or false, in 100,000 lines.`)
