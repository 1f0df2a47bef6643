// Prints what the impact check and the dependency review say about each of a repository's last merged commits.
// `tsx bench/dependencies/replay.ts CHECKOUT [COUNT] [PATHSPEC...]`
import { execFileSync } from 'node:child_process'
import { resolve } from 'node:path'
import { loadChange } from '../../src/change/load.js'
import { locate } from '../../src/change/locate.js'
import { reviewDependencies } from '../../src/dependencies/review.js'
import { checkImpact } from '../../src/impact/check.js'
import { placeOf } from '../../src/types/finding.js'

const [checkout = '.', count = '50', ...paths] = process.argv.slice(2)
const folder = await locate(resolve(checkout))
const log = execFileSync('git', ['log', '--first-parent', `-${count}`, '--format=%H %P\t%s', '--', ...paths], {
  cwd: folder.root,
  encoding: 'utf8',
})

const totals = { commits: 0, silent: 0, lines: 0, updates: 0, unreadable: 0 }
for (const entry of log.trimEnd().split('\n')) {
  const [commits = '', subject] = entry.split('\t')
  const [head = '', base] = commits.split(' ')
  if (!base) continue
  const change = await loadChange({ ...folder, range: { base, head, detached: head, policy: base } })
  // No advisories are known here, so the review shows only changed checksums and what it could not read.
  const [impact, review] = [await checkImpact(change), await reviewDependencies(change, async () => [])]
  const findings = [...impact.findings, ...review.findings]
  const lines = [
    ...findings.map((finding) => `${finding.rule} ${placeOf(finding)} ${finding.message}`),
    ...review.unchecked.map(({ path, reason }) => `unchecked ${path} ${reason}`),
  ]
  if (lines.length > 0) console.log([`${head.slice(0, 8)} ${subject}`, ...lines].join('\n  '))
  totals.commits++
  totals.silent += Number(findings.length === 0)
  totals.lines += findings.length
  totals.updates += impact.updates
  totals.unreadable += review.unchecked.length
}
console.log(totals)
