import { spawnSync } from 'node:child_process'
import { delimiter, join, relative, resolve } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readFreeText, readTestText } from '../../../src/tools/parsers/free-text.js'
import { seeded } from '../../support/fuzz.js'
import { type Files, lines, tempFolder } from '../../support/repo.js'
import { TOOLCHAINS, testWith } from '../../support/toolchains.js'

const printed = (stdout: string, code = 1) => ({ code, stdout, stderr: '' })
const NODE_TOOLS = 'javascript/node_modules/.bin'

function readReal(read: typeof readFreeText, command: string, files: Files) {
  const cwd = tempFolder(files)
  const env = { ...process.env, NO_COLOR: '', PATH: `${join(TOOLCHAINS, NODE_TOOLS)}${delimiter}${process.env.PATH}` }
  const { status, stdout, stderr } = spawnSync(command, { cwd, env, shell: true, encoding: 'utf8' })
  const reading = read({
    code: status ?? 1,
    stdout: stripVTControlCharacters(stdout),
    stderr: stripVTControlCharacters(stderr),
  })
  const blocking = reading.problems.filter(({ warning }) => !warning)
  return { ...reading, places: blocking.map(({ path = '', line }) => `${relative(cwd, resolve(cwd, path))}:${line}`) }
}

function needing(command: string) {
  const [name = ''] = command.split(' ')
  return testWith(/^(prettier|eslint|biome|tsc|vitest|jest|mocha)$/.test(name) ? `${NODE_TOOLS}/${name}` : name)
}

describe('problems', () => {
  test.each([
    ['src/a b.c:3:7: error: no such type', { path: 'src/a b.c', line: 3, column: 7, message: 'no such type' }],
    ['./a.py:1:1: F401 unused', { path: 'a.py', line: 1, rule: 'F401' }],
    ['C:\\shop\\a.cs(4,2): warning CS0168: unused', { path: 'C:\\shop\\a.cs', line: 4, rule: 'CS0168', warning: true }],
    ['[ERROR] /shop/A.java:[5,9] cannot find symbol', { path: '/shop/A.java', line: 5, column: 9 }],
    ['error[E0308]: mismatched types\n --> src/lib.rs:2:5', { path: 'src/lib.rs', line: 2, rule: 'E0308' }],
    ['app/[id]/(shop)/a.ts:9: too long', { path: 'app/[id]/(shop)/a.ts', line: 9, message: 'too long' }],
    ['scripts/deploy:4:1: quote this', { path: 'scripts/deploy', line: 4 }],
    ['a.txt:2:TODO', { path: 'a.txt', line: 2, message: 'TODO' }],
  ])('%j', (text, problem) => {
    expect(readFreeText(printed(text)).problems).toMatchObject([problem])
  })

  test('addresses, times and stack frames are no problems', () => {
    const text = lines(
      'on http://shop.test:3000 now',
      '127.0.0.1:80 refused',
      '12:30:45 done',
      '    at run (a.js:1:2)',
      'node_modules/a/b.js:3: oops',
    )
    expect(readFreeText(printed(text)).problems).toEqual([])
  })

  test('nothing blocks after exit 0', () => {
    expect(readFreeText(printed('a.js:1: error: bad', 0)).problems).toMatchObject([{ warning: true }])
  })

  const eslintConfig = 'module.exports = [{ rules: { "no-debugger": "warn" } }]'
  const wrongType = { 'a.ts': lines('', 'let a: number = ""') }
  for (const [command, files, place] of [
    ['eslint --max-warnings 0 a.js', { 'eslint.config.js': eslintConfig, 'a.js': lines('', 'debugger') }, 'a.js:2'],
    ['prettier --check a.js', { 'a.js': 'a( )' }, 'a.js:undefined'],
    ['biome lint a.js', { 'a.js': lines('', 'debugger') }, 'a.js:2'],
    ['tsc --pretty --lib es5 --noEmit a.ts', wrongType, 'a.ts:2'],
    ['node a.js', { 'a.js': lines('', 'let let') }, 'a.js:2'],
    ['python3 a.py', { 'a.py': lines('import json', 'json.loads("")') }, 'a.py:2'],
    ['ruff check --select F a.py', { 'a.py': lines('', 'import os') }, 'a.py:2'],
    ['rubocop --only Lint/Debugger a.rb', { 'a.rb': lines('', 'binding.irb') }, 'a.rb:2'],
  ] as const)
    needing(command)(command, () => expect(readReal(readFreeText, command, files).places).toEqual([place]))

  test('any place is read back', () => {
    const path = fc
      .stringMatching(/^[a-zé$][\w $[\]é'-]{0,12}(\/[\w-]{1,8}){0,3}\.[a-z]{1,4}$/)
      .filter((text) => !/^(at|from) /.test(text))
    fc.assert(
      fc.property(path, fc.integer({ min: 1 }), (file, line) => {
        expect(readFreeText(printed(`${file}:${line}: wrong`)).problems).toMatchObject([{ path: file, line }])
      }),
      seeded(),
    )
  })
})

describe('tests', () => {
  const inJs = (head = '') =>
    lines(
      head,
      'describe("sums", () => { it("passes", () => {}); it("adds", () => {',
      '  throw new Error("no sum")',
      '}) })',
    )
  const inPython = lines(
    'import unittest',
    'class TestSums(unittest.TestCase):',
    '    def test_adds(self): self.fail("no sum")',
    '    def test_passes(self): pass',
  )
  const nodeTest = inJs('const { describe, it } = require("node:test")')
  const cargo = { 'Cargo.toml': lines('[package]', 'name = "a"', '[lib]', 'path = "a.rs"', 'doctest = false') }

  for (const [command, file, text, others] of [
    ['vitest run --globals', 'a.test.js', inJs()],
    ['jest', 'a.test.js', inJs(), { 'package.json': '{}' }],
    ['mocha a.test.js', 'a.test.js', inJs()],
    ['node --test --test-reporter=tap', 'a.test.js', nodeTest],
    ['node --test --test-reporter=spec', 'a.test.js', nodeTest],
    ['bun test', 'a.test.js', inJs()],
    ['pytest', 'test_a.py', inPython],
    ['python3 -m unittest', 'test_a.py', inPython],
    [
      'go test -v',
      'a_test.go',
      lines(
        'package a; import "testing"',
        'func TestPasses(t *testing.T) {}',
        'func TestAdds(t *testing.T) { t.Fatal("no sum") }',
      ),
      { 'go.mod': 'module a\n' },
    ],
    [
      'cargo test --offline',
      'a.rs',
      lines('#[test] fn passes() {}', '#[test]', 'fn adds() { panic!("no sum") }'),
      cargo,
    ],
    ['rspec a_spec.rb', 'a_spec.rb', lines("describe('sums') { it('passes') {}", "it('adds') {", "raise 'no sum' } }")],
    [
      'ruby a_test.rb',
      'a_test.rb',
      lines(
        "require 'minitest/autorun'",
        'class T < Minitest::Test; def test_passes; end',
        "def test_adds; flunk 'no sum'; end end",
      ),
    ],
    [
      'phpunit ATest.php',
      'ATest.php',
      lines(
        '<?php class ATest extends PHPUnit\\Framework\\TestCase {',
        'function testPasses() { $this->assertTrue(true); }',
        'function testAdds() { $this->fail("no sum"); } }',
      ),
    ],
  ] as const)
    needing(command)(command, () => {
      expect(readReal(readTestText, command, { [file]: text, ...others })).toMatchObject({
        places: [`${file}:3`],
        problems: [{ test: expect.stringMatching(/adds/i), message: expect.stringContaining('no sum') }],
        tests: { passed: 1, failed: 1 },
      })
    })

  test.each([
    ['Tests:       3 passed, 3 total\nAll files |   80.5 |       70 |      60 |   85.25 |', 85.25],
    ['TOTAL     40      4    90%\n=== 3 passed in 0.10s ===', 90],
  ])('coverage in %j', (text, coverage) => {
    expect(readTestText(printed(text, 0)).tests).toMatchObject({ passed: 3, coverage })
  })

  test('a run of no tests is skipped, and one with no totals claims none', () => {
    expect(readTestText(printed('  0 passing (1ms)', 0)).outcome).toEqual({
      type: 'skipped',
      reason: 'No tests were found.',
    })
    expect(readTestText(printed('coverage: 50.0% of statements', 0))).toEqual({ problems: [] })
    expect(readTestText(printed('done', 0))).toEqual({ problems: [] })
  })

  test('any output is read, with whole counts and lines from 1', () => {
    const part = fc.constantFrom(
      'not ok 1 - a',
      '  ---',
      '  1 failing',
      '  1) a',
      'Failure:',
      'a.js:0:0',
      'file://%',
      ' FAIL  a',
      'Ran 2 tests in 1s',
      'OK (skipped=9)',
      '  File "a.py", line 0',
      'Error',
      '\n',
      '\n',
      ': ',
    )
    fc.assert(
      fc.property(fc.array(fc.oneof(part, fc.string()), { size: 'medium' }), (parts) => {
        const { problems, tests } = readTestText(printed(`${parts.join('')}\n${parts.length} examples, 1 failure`))
        for (const { line = 1 } of problems) expect(line).toBeGreaterThan(0)
        for (const count of [tests?.passed, tests?.failed, tests?.skipped])
          expect(count).toSatisfy((value) => Number.isInteger(value) && value >= 0)
      }),
      seeded(),
    )
  })
})
