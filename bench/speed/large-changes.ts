import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { CORE_CHECKS } from '../../src/types/check-names.js'
import { javascriptTools } from './downloads.js'
import { assertPassed, median, type Row, repeated, watchedVetgate } from './measure.js'
import { commandFlags, type Files, json, many, repository } from './repositories.js'

/** Median time and peak memory of a change that adds a line to each of these files. The commands do nothing. */
function editing(sources: Files): { ms: number; mb: number } {
  const change = Object.fromEntries(
    Object.entries(sources).map(([path, text]) => [path, `${text}export const n = 1\n`]),
  )
  const dir = repository({ 'package.json': json({ name: 'shop' }), ...sources }, change)
  const runs = repeated(3, () => {
    const run = watchedVetgate(dir, [...commandFlags('true {files}'), '--cache=off'])
    assertPassed(run.report, CORE_CHECKS)
    assert.equal(run.report.changed_files.length, Object.keys(sources).length)
    assert.deepEqual(run.report.checks.security_review.not_scanned ?? [], [])
    return run
  })
  return { ms: median(runs.map(({ ms }) => ms)), mb: median(runs.map(({ mb }) => mb)) }
}

export function memory(): Row[] {
  const rules = join(javascriptTools(), 'eslint/lib/rules')
  const names = readdirSync(rules).filter((name) => name.endsWith('.js'))
  const sources = names.slice(0, 100).map((name) => [`src/${name}`, readFileSync(join(rules, name), 'utf8')])
  const { mb } = editing(Object.fromEntries(sources))
  return [{ work: "Peak memory on a change to 100 of ESLint's source files", value: mb, unit: 'MB', atMost: 200 }]
}

/** Each file differs, and has request input and a query, so that the scanner has flow to follow. */
const route = (index: number): Files => ({
  [`src/part${index % 50}/route${index}.js`]: `import { app, pool } from '../app.js'

function pageOf(query) {
  const size = Math.min(Number(query.size) || 20, ${100 + index})
  return { size, offset: (Number(query.page) || 0) * size }
}

app.get('/items${index}', async (req, res) => {
  const { size, offset } = pageOf(req.query)
  const { rows } = await pool.query('SELECT * FROM items${index} LIMIT $1 OFFSET $2', [size, offset])
  res.json(rows.map((row) => ({ id: row.id, name: row.name })))
})
`,
})

export function files(): Row[] {
  const [small, large] = [editing(many(600, route)), editing(many(6000, route))]
  const name = '600 files'
  return [
    {
      work: 'Time for 6,000 changed files',
      value: large.ms,
      unit: 'ms',
      against: { name, value: small.ms },
      atMost: 10,
    },
    { work: 'Peak memory for them', value: large.mb, unit: 'MB', against: { name, value: small.mb }, atMost: 10 },
    { work: 'The same', value: large.mb, unit: 'MB', atMost: 300 },
  ]
}
