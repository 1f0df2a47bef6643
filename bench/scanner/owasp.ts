// Scores the scanner on OWASP BenchmarkJava 1.2: npx tsx bench/scanner/owasp.ts CHECKOUT [--wrong]
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { workTree } from '../../src/change/work-tree.js'
import { analyseFlow } from '../../src/scanner/flow/analyse.js'

const [checkout, option] = process.argv.slice(2)
if (!checkout) {
  console.error('Usage: tsx bench/scanner/owasp.ts CHECKOUT [--wrong]')
  process.exit(2)
}

const cases = readFileSync(join(checkout, 'expectedresults-1.2.csv'), 'utf8')
  .split(/\r?\n/)
  .filter((line) => line && !line.startsWith('#'))
  .map((line) => line.split(','))
  .map(([name, category, real, cwe]) => ({ name, category, isReal: real === 'true', cwe: Number(cwe) }))

const snapshot = await workTree(resolve(checkout))
const { findings, notScanned } = await analyseFlow(snapshot, await snapshot.paths())
// As in OWASP's own scoring, a case is flagged by a finding of any severity in its file with its CWE.
const flagged = new Set(findings.map(({ path, cwe }) => `${/(\w+)\.java$/.exec(path)?.[1]} ${cwe}`))
const isFlagged = ({ name, cwe }: (typeof cases)[number]): boolean => flagged.has(`${name} ${cwe}`)
const rate = (some: typeof cases): number => (100 * some.filter(isFlagged).length) / some.length

const rows = [...new Set(cases.map(({ category }) => category))].sort().map((category) => {
  const own = cases.filter((one) => one.category === category)
  return {
    category,
    cases: own.length,
    found: rate(own.filter((one) => one.isReal)),
    wrong: rate(own.filter((one) => !one.isReal)),
  }
})
const mean = (key: 'found' | 'wrong'): number => rows.reduce((sum, row) => sum + row[key], 0) / rows.length

console.log('| Category | Cases | True positives, % | False positives, % | Score |\n|---|--:|--:|--:|--:|')
for (const row of [...rows, { category: 'Average', cases: cases.length, found: mean('found'), wrong: mean('wrong') }])
  console.log(
    `| ${row.category} | ${row.cases} | ${[row.found, row.wrong, row.found - row.wrong].map((one) => one.toFixed(1)).join(' | ')} |`,
  )
for (const { path, reason } of notScanned) console.error(`Not scanned: ${path}: ${reason}`)
if (option === '--wrong')
  for (const one of cases.filter((each) => isFlagged(each) !== each.isReal))
    console.error(`${one.isReal ? 'missed' : 'false alarm'} ${one.category} ${one.name}`)
