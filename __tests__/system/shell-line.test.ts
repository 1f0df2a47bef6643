import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { quote } from '../../src/system/shell.js'
import { MAX_SCRIPT_LENGTH, parseShell } from '../../src/system/shell-line.js'
import { seeded } from '../support/fuzz.js'

test('a simple command has its words, assignments and globs', () => {
  expect(parseShell(`A=1 cross-env B="x y" eslint 'a b' src/*.{js,ts} "lib/*.js" {files} # note`)).toMatchObject([
    {
      words: ['eslint', 'a b', 'src/*.{js,ts}', 'lib/*.js', '{files}'],
      env: { A: '1', B: 'x y' },
      globs: ['src/*.{js,ts}'],
      needsShell: false,
    },
  ])
})

test('cd and export reach the commands after them', () => {
  const script = 'set -euo pipefail\r\na && cd web/ || true\r\n'
  expect(parseShell(script)).toMatchObject([{ words: [], needsShell: true }])
  expect(parseShell('a\ncd web/ || exit 1\nexport A=1 && b \\\n  -x; cd ../api && c "$A"')).toMatchObject([
    { line: 'a', folder: '.', env: {}, isChained: false },
    { words: ['b', '-x'], folder: 'web', env: { A: '1' }, isChained: true, needsShell: false },
    { line: 'cd web/ && export A=1 && cd ../api && c "$A"', words: ['c', '1'], folder: 'api', needsShell: false },
  ])
})

test.each([
  'a $X',
  'a $(b)',
  'a > out',
  'a ~/x',
  'a %X%',
  'a | b',
  'a || b',
  '! a',
  '(a && b)',
  'if a; then b; fi',
  'source env.sh && a',
  'cd "$X" && a',
  'PATH=bin; a',
  'exit 1',
])('only a shell can run %s', (line) => {
  expect(parseShell(line)).toMatchObject([{ needsShell: true }])
})

test.each([
  'a & b',
  'a; s=$?; b; exit $s',
  'if a; then cd x; fi; b',
  'f() { a; }; f',
  'a; cat <<END\nx\nEND',
  'a && . ./check.sh',
  'a && "b',
])('%s stays whole', (line) => {
  expect(parseShell(line)).toMatchObject([{ line, words: [], needsShell: true }])
})

test('known variables are filled in, unless a shell would split them', () => {
  const variables = { ONE: 'src', TWO: 'a b' }
  expect(parseShell('x $ONE/y "$TWO"; x $TWO; x $constructor', variables)).toMatchObject([
    { words: ['x', 'src/y', 'a b'], needsShell: false },
    { words: ['x', '$TWO'], needsShell: true },
    { needsShell: true },
  ])
})

test('calls are found at any depth', () => {
  const [command] = parseShell('for f in $(git ls-files); do sudo lint "$f" | tee log; done')
  expect(command?.calls).toEqual([
    ['git', 'ls-files'],
    ['sudo', 'lint', '$f'],
    ['tee', 'log'],
  ])
})

test('words that need no shell are those that sh passes on', () => {
  const word = fc.array(fc.constantFrom('a', '-', '=', '"b c"', "'$d'", '\\ ', '\\"', '""', '"\\$"', '#', 'é'), {
    minLength: 1,
  })
  const lines = fc.sample(fc.array(word), seeded()).map((words) => `p ${words.map((one) => one.join('')).join(' ')}`)
  const printed = execFileSync('sh', ['-c', `p() { printf '<%s>' p "$@"; echo; }\n${lines.join('\n')}`])
  const parsed = lines.map((line) => `<${parseShell(line)[0]?.words.join('><')}>\n`)
  expect(parsed.join('')).toBe(String(printed))
})

test('quoted words come back as they were, and no text throws', () => {
  const survives = (words: string[], any: string[]) => {
    const line = ['tool', ...words].map((one) => quote(one, 'linux')).join(' ')
    expect(parseShell(`A=b ${line} && next`).map((command) => command.words)).toEqual([['tool', ...words], ['next']])
    parseShell(any.join(' '))
  }
  const token = fc.oneof(fc.constantFrom('&&', '$(', '${', '"', '`', '(', 'if', 'cd', '<<', '\n', 'A='), fc.string())
  fc.assert(fc.property(fc.array(fc.string()), fc.array(token), survives), seeded())
  expect(parseShell('$('.repeat(1000))).toMatchObject([{ needsShell: true }])
})

test('a script past the limit is not parsed', () => {
  expect(parseShell('a;'.repeat(MAX_SCRIPT_LENGTH))).toMatchObject([{ words: [], calls: [] }])
})
