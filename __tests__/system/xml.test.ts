import fc from 'fast-check'
import { expect, test } from 'vitest'
import { childrenAt, parseXml, tryParseXml } from '../../src/system/xml.js'
import { readJunit } from '../../src/tools/parsers/junit.js'
import { seeded } from '../support/fuzz.js'

test('JUnit cases come from nested suites, with their outcome', () => {
  const cases = readJunit(`\ufeff<?xml version="1.0"?><testsuites><testsuite><testsuite>
    <testcase name="a" classname="A" file="a.py" line="0"/>
    <testcase name="b"><error type="Boom"><![CDATA[at &lt; x]]></error></testcase></testsuite>
    <testcase name="c"><skipped/></testcase><testcase name="d"><flakyFailure/></testcase></testsuite></testsuites>`)
  expect(cases).toMatchObject([
    { name: 'a', classname: 'A', file: 'a.py', line: 0, status: 'passed' },
    { name: 'b', status: 'failed', message: 'Boom', text: 'at &lt; x' },
    { name: 'c', status: 'skipped' },
    { name: 'd', status: 'passed' },
  ])
})

test('a report that is cut short is an error, and a broken manifest is nothing', () => {
  expect(() => readJunit('<testsuite><testcase name="a"/>')).toThrow('invalid XML')
  expect(tryParseXml('<project>')).toBeUndefined()
})

test('a declared entity is not expanded', () => {
  expect(parseXml('<!DOCTYPE a [<!ENTITY e "long">]><a>&e;&amp;lt;</a>').text).toBe('&e;&lt;')
})

test('any escaped text comes back as it was', () => {
  const escaped = (text: string) =>
    text.replace(/[<>&"'\r\n\t]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`)
  const property = fc.property(fc.string({ unit: 'grapheme' }), (text) => {
    const [child] = childrenAt(parseXml(`<a><b c="${escaped(text)}">${escaped(text)}</b></a>`), 'b')
    expect([child?.attributes.c, child?.text]).toEqual([text, text.trim()])
  })
  fc.assert(property, seeded())
})
