import { expect, test } from 'vitest'
import { php } from '../../../src/projects/php/language.js'
import { pest } from '../../../src/tools/php/pest.js'
import { json, planned, tools } from '../../support/choices.js'
import { taskFor } from '../../support/start-tool.js'

const FILES = {
  'composer.json': json({ 'require-dev': { 'pestphp/pest': '*' } }),
  'phpunit.xml': '<phpunit/>',
  'tests/SumsTest.php': '',
}

test("it takes PHPUnit's place, and its report gives each test's file", async () => {
  expect(tools((await planned(php, FILES)).choose().tests)).toEqual(['pest in .'])
  const one = await taskFor(php, pest, FILES)
  const report =
    '<testsuites><testcase name="it adds" classname="Tests.SumsTest" file="tests/SumsTest.php::it adds"><failure>it addsNot 5.\nat tests/SumsTest.php:4</failure></testcase></testsuites>'
  expect(pest.parse({ code: 1, stdout: '', stderr: '', report }, one.call()).problems).toMatchObject([
    { path: 'tests/SumsTest.php', line: 4, message: 'Tests\\SumsTest::it adds: Not 5.' },
  ])
  expect(pest.selectTests?.([{ path: 'tests/SumsTest.php' }], one.call())?.at(-1)).toBe('tests/SumsTest.php')
})
