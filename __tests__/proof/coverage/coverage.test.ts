import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readCoverage } from '../../../src/proof/coverage/formats.js'
import { seeded } from '../../support/fuzz.js'
import { gate } from '../../support/gate.js'
import { lines, makeRepo } from '../../support/repo.js'

type Hits = [line: number, count: number][]

/** Each names `src/shop/a.js` in its own way. */
const FORMATS: Record<string, (hits: Hits) => string> = {
  LCOV: (hits) =>
    lines('TN:', 'SF:src/shop/a.js', ...hits.map(([line, count]) => `DA:${line},${count}`), 'end_of_record'),
  Go: (hits) =>
    lines('mode: count', ...hits.map(([line, count]) => `example.com/m/src/shop/a.js:${line}.1,${line}.9 1 ${count}`)),
  Cobertura: (hits) =>
    `<?xml version="1.0"?><coverage><sources><source>src</source></sources><packages><package><classes><class filename="shop/a.js"><lines>${hits.map(([line, count]) => `<line number="${line}" hits="${count}"/>`).join('')}</lines></class></classes></package></packages></coverage>`,
  JaCoCo: (hits) =>
    `<?xml version="1.0"?><!DOCTYPE report PUBLIC "-//JACOCO//DTD Report 1.1//EN" "report.dtd"><report><package name="shop"><sourcefile name="a.js">${hits.map(([line, count]) => `<line nr="${line}" mi="1" ci="${count}"/>`).join('')}</sourcefile></package></report>`,
}
const HITS: Hits = [
  [1, 0],
  [2, 3],
  [3, 0],
  [4, 0],
]

function measured(report: string | Buffer, settings = {}, change = {}) {
  const repo = makeRepo(
    { '.gitignore': 'lcov.info\n', 'made.txt': report, 'src/shop/a.js': 'old()\n' },
    { 'src/shop/a.js': lines('old()', 'ran()', 'missed()', 'missed()', '// words'), ...change },
  )
  repo.write({ 'lcov.info': FORMATS.LCOV([[2, 1]]) })
  return gate(repo.dir, { checks: 'tests', test_command: 'cp made.txt lcov.info', ...settings })
}

test.each(Object.keys(FORMATS))(
  '%s gives the coverage of the changed lines, also as Windows saves it',
  async (format) => {
    const { status, checks, findings } = await measured(
      Buffer.from(`\ufeff${FORMATS[format](HITS).replaceAll('\n', ' \r\n')}`, 'utf16le'),
    )
    expect([status, checks.proof?.coverage]).toEqual(['pass', { covered: 1, total: 3 }])
    expect(findings).toMatchObject([
      { rule: 'uncovered-lines', line: 3, message: 'No test runs 2 changed lines: 3-4.' },
    ])
  },
)

test('min_coverage blocks below its percentage, and a new file that no test loaded counts', async () => {
  const status = async (min_coverage: number, change = {}) =>
    (await measured(FORMATS.LCOV(HITS), { min_coverage }, change)).status
  const unloaded = { 'src/shop/b.js': lines('function b() {', '  never()', '}') }
  expect([await status(33), await status(34), await status(33, unloaded)]).toEqual(['pass', 'fail', 'fail'])
})

test('with min_coverage, a stale or unreadable report is no pass', async () => {
  for (const settings of [{ test_command: 'true' }, {}]) {
    const { status, checks } = await measured('no report', { min_coverage: 1, ...settings })
    expect([status, checks.proof?.incomplete]).toEqual(['fail', true])
  }
})

test('every format gives back the lines that were written', () => {
  const hits = fc.uniqueArray(fc.tuple(fc.integer({ min: 1, max: 500 }), fc.nat(9)), {
    selector: ([line]) => line,
    minLength: 1,
  })
  fc.assert(
    fc.property(hits, fc.constantFrom(...Object.values(FORMATS)), (written, format) => {
      expect(readCoverage(format(written)).flatMap((file) => file.lines)).toEqual(
        written.map(([line, count]) => [line, count > 0]),
      )
    }),
    seeded(),
  )
})
