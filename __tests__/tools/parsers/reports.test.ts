import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseCheckstyle } from '../../../src/tools/parsers/checkstyle.js'
import { parseJunit } from '../../../src/tools/parsers/junit.js'
import { parseSarif } from '../../../src/tools/parsers/sarif.js'
import { tapResults } from '../../../src/tools/parsers/text/tap.js'
import { seeded } from '../../support/fuzz.js'

const sarif = (run: object) => parseSarif(`\uFEFF${JSON.stringify({ runs: [run] })}`)
const at = (artifactLocation: object) => [{ physicalLocation: { artifactLocation, region: { startLine: 2 } } }]

test("a SARIF result takes its rule's level and message, and its artifact's place", () => {
  const rule = { id: 'r', defaultConfiguration: { level: 'error' }, messageStrings: { m: { text: 'No {0}.' } } }
  const { problems } = sarif({
    tool: { driver: { rules: [rule] } },
    originalUriBaseIds: { ROOT: { uri: 'file:///shop/' } },
    artifacts: [{ location: { uri: 'a%20b.tf', uriBaseId: 'ROOT' } }],
    results: [
      { ruleIndex: 0, message: { id: 'm', arguments: ['tags'] }, locations: at({ index: 0 }) },
      { ruleId: 's', message: { text: 'Odd.' }, locations: at({ uri: '100%.tf', uriBaseId: '%SRCROOT%' }) },
      { ruleId: 'r', message: {}, suppressions: [{ kind: 'inSource' }] },
      { ruleId: 'r', message: {}, kind: 'pass' },
    ],
  })
  expect(problems).toMatchObject([
    { path: '/shop/a b.tf', line: 2, rule: 'r', message: 'No tags.', warning: false },
    { path: '100%.tf', rule: 's', warning: true },
  ])
})

test('a SARIF level that is not known to be mild blocks, and a line written as text is a number', () => {
  const locations = [{ physicalLocation: { artifactLocation: { uri: 'a' }, region: { startLine: '2' } } }]
  const results = ['ERROR', 'fatal', 'Warning', 'note'].map((level) => ({ level, message: { text: 'm' }, locations }))
  expect(sarif({ results }).problems.map(({ warning, line }) => [warning, line])).toEqual([
    [false, 2],
    [false, 2],
    [true, 2],
    [true, 2],
  ])
})

test('a SARIF run that failed, or has no results, is broken', () => {
  expect(sarif({ results: [], invocations: [{ executionSuccessful: false }] }).outcome?.type).toBe('broken')
  expect(sarif({}).outcome?.type).toBe('broken')
  expect(sarif({ results: [] })).toEqual({ problems: [] })
  expect(() => parseSarif('{}')).toThrow('no runs')
})

test('any path comes back from its SARIF address', () => {
  const comesBack = (path: string) => {
    const results = [{ message: { text: 'm' }, locations: at({ uri: encodeURIComponent(path) }) }]
    expect(sarif({ results }).problems[0]?.path).toBe(path)
  }
  fc.assert(fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), comesBack), seeded())
})

const JUNIT = `<testsuites><testsuite file="a.bats">
  <testcase classname="cart" name="opens"/><testcase name="later"><skipped/></testcase>
  <testcase name="pays" line="3"><error message="got 3">at a.bats:5</error></testcase></testsuite></testsuites>`

test('a JUnit report gives every test, and a failure its failing line', () => {
  expect(parseJunit(JUNIT)).toMatchObject({
    problems: [{ test: 'pays', path: 'a.bats', line: 5, message: 'pays: got 3' }],
    tests: {
      results: [
        { name: 'cart > opens', path: 'a.bats', status: 'passed' },
        { name: 'later', status: 'skipped' },
        { name: 'pays', status: 'failed' },
      ],
    },
  })
})

test('an XML report that is cut short anywhere is refused', () => {
  const checkstyle = '<checkstyle><file name="a"><error line="1" message="m"/></file></checkstyle>'
  expect(parseCheckstyle(checkstyle).problems).toMatchObject([{ path: 'a', line: 1, warning: false }])
  const refuses = (length: number) => {
    expect(() => parseJunit(JUNIT.slice(0, length % JUNIT.length))).toThrow()
    expect(() => parseCheckstyle(checkstyle.slice(0, length % checkstyle.length))).toThrow()
  }
  fc.assert(fc.property(fc.nat(), refuses), seeded())
})

test('TAP gives skipped tests too, and no suite', () => {
  const tap = ['# Subtest: s', '    ok 1 - a', '    ok 2 - b # SKIP', 'ok 1 - s', '  ---', "  type: 'suite'", '  ...']
  expect(tapResults(tap).results).toEqual([
    { name: 's > a', status: 'passed' },
    { name: 's > b', status: 'skipped' },
  ])
})
