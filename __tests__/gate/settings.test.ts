import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readConfig } from '../../src/gate/config-file.js'
import { resolveRunConfig } from '../../src/gate/settings.js'
import type { RawSettings } from '../../src/types/raw-settings.js'
import { readSettings } from '../../src/types/read-settings.js'
import { seeded } from '../support/fuzz.js'
import '../support/gate.js'
import { lines, makeRepo, tempFolder } from '../support/repo.js'

const withConfig = (config: string | Buffer, given: Partial<RawSettings> = {}) =>
  resolveRunConfig({ source: 'flag', values: {}, cwd: tempFolder({ '.github/vetgate.yml': config }), ...given })

test('a flag beats the config file, which beats the defaults', async () => {
  const { settings } = await withConfig(lines('max_retries: 1', 'fix: off', 'timeout_seconds: 9'), {
    values: { max_retries: '2' },
    defaults: { fix: 'apply', install: true },
  })
  expect(settings).toMatchObject({ max_retries: 2, fix: 'off', timeout_seconds: 9, install: true, baseline: 'lint' })
})

test.each([
  ['a, b', ['a, b']],
  ['a\r\n b \n\n', ['a', 'b']],
  ['["a", "b"]', ['a', 'b']],
  ["[a, '*.{js,ts}']", ['a', '*.{js,ts}']],
  ['- a\n- "b"', ['a', 'b']],
  ['[*.min.js, **/gen, !keep.js]', ['*.min.js', '**/gen', '!keep.js']],
  ['[slug].py', ['[slug].py']],
])('the list %j', async (text, list) => {
  expect(await readSettings({ exclude: text }, 'input')).toEqual({ values: { exclude: list }, problems: [] })
})

test('letter case and aliases do not matter', async () => {
  const { values } = await readSettings(
    { checks: 'Linter, TESTS', language: 'TS', skip_build: 'True', cache: 'ALL' },
    'input',
  )
  expect(values).toEqual({ checks: ['linter', 'tests'], language: 'javascript', skip_build: true, cache: 'all' })
})

test('every problem is named at once, with the file and the nearest name', async () => {
  const config = lines('skip_test: true', 'anthropic_api_key: hush', 'projects: {api: {test_comand: x}}', 'shard: 3/2')
  await expect(withConfig(config, { values: { max_retries: '1.5' } })).rejects.toMatchObject({
    problems: [
      'max_retries (--max-retries): must be a whole number from 0 to 10, not "1.5".',
      '.github/vetgate.yml: skip_test: unknown setting. Did you mean skip_tests?',
      '.github/vetgate.yml: anthropic_api_key: cannot be set through the config file. Use an Action input or the environment variable ANTHROPIC_API_KEY.',
      '.github/vetgate.yml: projects.api.test_comand: unknown key. Did you mean test_command?',
      '.github/vetgate.yml: shard: must look like 2/4, with at most 256 shards, not "3/2".',
    ],
  })
})

test('a waiver id made of digits stays text, and an empty value is unset', async () => {
  const { settings } = await withConfig(
    lines(
      'version: 1',
      'model:',
      'projects: {api: , web: {test_command: }}',
      'waivers:',
      '  - {id: 012345678e01, reason: known}',
    ),
  )
  expect(settings).toMatchObject({ model: 'claude-sonnet-5-6', waivers: [{ id: '012345678e01', reason: 'known' }] })
})

test.each([
  ['a:\n\tb: 1\n', /line 2/],
  ['- a\n', /name: value/],
  ['---\nall: true\n---\n', /more than one YAML document/],
  ['version: 2\n', /Upgrade vetgate/],
])('the config %j is refused with its cause', async (config, cause) => {
  await expect(withConfig(config)).rejects.toThrow(cause)
})

test('any text in the config file gives settings, or problems that name the file', async () => {
  const piece = fc.constantFrom(
    ...[
      'tasks:',
      'exclude:',
      'run: ',
      '\n',
      '\r',
      '  ',
      '- ',
      '[',
      '{',
      '}',
      '&a ',
      '*a',
      '<<: ',
      '!',
      '"',
      '---',
      '~',
    ],
  )
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 20 }), async (pieces) => {
      const { problems } = await readConfig(async (path) =>
        path.endsWith('.yml') ? Buffer.from(pieces.join('')) : undefined,
      )
      expect(problems.filter((problem) => !problem.startsWith('.github/vetgate.yml: '))).toEqual([])
    }),
    seeded(300),
  )
})

test("on a pull request the base's config governs", async () => {
  const repo = makeRepo({ '.github/vetgate.yaml': 'max_retries: 1\n' }, { '.github/vetgate.yaml': 'max_retries: 9\n' })
  const range = async () => ({ base: 'main', policy: 'main', head: repo.git('rev-parse', 'HEAD') })
  expect((await resolveRunConfig({ source: 'input', values: {}, cwd: repo.dir }, range)).settings.max_retries).toBe(1)
})
