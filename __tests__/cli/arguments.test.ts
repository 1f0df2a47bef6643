import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readArguments } from '../../src/cli/arguments.js'
import { helpText } from '../../src/cli/help.js'
import { PLAIN } from '../../src/render/text/screen.js'
import { readSettings } from '../../src/types/read-settings.js'
import { flagOf } from '../../src/types/setting-shape.js'
import { SETTING_NAMES, sourcesOf } from '../../src/types/settings.js'
import { seeded } from '../support/fuzz.js'

const read = (line: string) => readArguments(line.split(' ').filter(Boolean))

test.each([
  ['', {}],
  ['--fix a.js', { fix: 'true', changed_files: ['a.js'] }],
  ['--fix=off --skip-tests --stop-on-critical=false', { fix: 'off', skip_tests: 'true', stop_on_critical: 'false' }],
  ['--no-fix --no-cache --no-install', { fix: 'false', cache: 'false', install: 'false' }],
  ['-C api --max_retries -1', { working_directory: 'api', max_retries: '-1' }],
  ['--checks tests,build --checks=linter', { checks: ['tests', 'build', 'linter'] }],
  ['--exclude ["a","b"] --exclude *.{c,d}', { exclude: ['a', 'b', '*.{c,d}'] }],
  ['--base one --base two', { base: 'two' }],
  ['--changed-files a.js [b].js', { changed_files: ['a.js', '[b].js'] }],
  ['-- plan --fix', { changed_files: ['plan', '--fix'] }],
  ['--skip-test', { skip_test: 'true' }],
  ['--anthropic-api-key secret', { anthropic_api_key: 'secret' }],
])('"%s" gives its settings as text', async (line, values) => {
  expect(await read(line)).toMatchObject({ command: 'gate', given: { source: 'flag', problems: [] } })
  expect((await read(line)).given.values).toEqual(values)
})

test('a command may follow flags, and its operands are not changed files', async () => {
  const { command, operands, given, format } = await read('--format JSON scan src lib')
  expect([command, operands, given.values, format]).toEqual(['scan', ['src', 'lib'], {}, 'json'])
})

test('a request prints JSON unless another format is asked for', async () => {
  expect(await read('--request -')).toMatchObject({ request: '-', format: 'json' })
  expect((await read('--request r.json --format agent')).format).toBe('agent')
})

test.each([
  ['--base', /--base needs a value/],
  ['--fix off', /Write --fix=off/],
  ['--skip-tests false', /Write --skip-tests=false/],
  ['--formt=json', /Did you mean --format/],
  ['-x', /-x is not a flag/],
  ['--format xml', /text, json, markdown, sarif, agent/],
  ['plan --format sarif', /one of text, json\./],
  ['scna', /Did you mean "vetgate scan"/],
  ['merge', /REPORT is missing/],
  ['unblock a.md b.md', /Too many/],
  ['init now', /Too many/],
  ['--shards 2', /belongs to "vetgate plan"/],
  ['scan --request r.json', /cannot be used/],
])('"%s" is refused', async (line, problem) => {
  expect((await read(line)).given.problems).toEqual([expect.stringMatching(problem)])
})

test('a flag with no value does not swallow the next flag', async () => {
  expect(await read('--base --format json')).toMatchObject({
    format: 'json',
    given: { values: {}, problems: ['--base needs a value.'] },
  })
})

test('an unknown flag reaches validation, which suggests the nearest', async () => {
  expect((await readSettings((await read('--skip-test')).given.values, 'flag')).problems.join()).toMatch(/skip.tests/)
})

test('help names every setting that can be a flag, and fits the window', async () => {
  const help = helpText('gate', { ...PLAIN, width: 80 })
  for (const name of SETTING_NAMES)
    expect(new RegExp(`^  (-\\w, )?${flagOf(name)}(?![\\w-])`, 'm').test(help), name).toBe(
      sourcesOf(name).includes('flag'),
    )
  expect(help.split('\n').filter((line) => line.length > 80)).toEqual([])
  expect(await read('help plan')).toMatchObject({ help: true, command: 'plan' })
})

test('any command line is read, and what follows -- stays as typed', async () => {
  const word = fc.oneof(
    fc.string(),
    fc.constantFrom(
      ...SETTING_NAMES.map(flagOf),
      '-C',
      '-hC',
      '-',
      '--',
      '--=',
      '--__proto__',
      '--constructor',
      'plan',
    ),
  )
  await fc.assert(
    fc.asyncProperty(fc.array(word, { minLength: 1 }), async (words) => {
      expect((await readArguments(words)).given.source).toBe('flag')
      expect((await readArguments(['--', ...words])).given.values).toEqual({ changed_files: words })
    }),
    seeded(),
  )
})
