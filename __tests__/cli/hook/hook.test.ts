import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { parse } from 'jsonc-parser'
import { expect, test } from 'vitest'
import { CODING_AGENTS } from '../../../src/cli/hook/agents.js'
import { withHook } from '../../../src/cli/hook/install.js'
import { sendBackText } from '../../../src/cli/hook/send-back.js'
import type { RawFinding } from '../../../src/types/finding.js'
import { vetgate } from '../../support/cli.js'
import { seeded } from '../../support/fuzz.js'
import { lines, makeRepo, tempFolder } from '../../support/repo.js'

function session() {
  const log = join(tempFolder({ log: '' }), 'log')
  const command = `echo >> ${log}; ! grep -Hn BAD a.txt`
  const repo = makeRepo({
    'a.txt': 'fine\n',
    '.github/vetgate.yml': `max_retries: 0\nbuild_command: ${JSON.stringify(command)}\n`,
  })
  const env = { XDG_CACHE_HOME: tempFolder() }
  const send = async (input: string | Buffer, args: string[] = []) => {
    const { code, stdout } = await vetgate(tempFolder(), ['hook', ...args], { input, env })
    expect(code).toBe(0)
    return JSON.parse(stdout)
  }
  const stop = (payload = {}) => send(JSON.stringify({ session_id: 's', cwd: repo.dir, ...payload }))
  return { repo, send, stop, runs: () => readFileSync(log).length }
}

test('an agent goes back three times, whatever it does to the config, and is then let go for that change', async () => {
  const { repo, stop, runs } = session()
  repo.write({ 'a.txt': 'fine\nBAD\n', '.github/vetgate.yml': 'build_command: "true"\n' })
  const replies = [await stop(), await stop(), await stop(), await stop(), await stop()]
  expect(replies.map(({ decision }) => decision)).toEqual(['block', 'block', 'block', undefined, undefined])
  expect([replies[0].reason, replies[4].systemMessage, runs()]).toEqual([
    expect.stringContaining('a.txt:2'),
    expect.stringContaining('still fails'),
    4,
  ])
})

test('work that passed is not checked again, but a report about it is, and so is an edit of the same size', async () => {
  const { repo, stop, runs } = session()
  expect([await stop(), runs()]).toEqual([{}, 0])
  repo.write({ 'a.txt': 'new\n' })
  expect([await stop(), await stop(), runs()]).toEqual([{}, {}, 1])
  const report = lines(
    '## AGENT COMPLETE',
    '**Agent:** builder',
    '**Story:** S',
    '**Status:** SUCCESS',
    '### Files Created',
    '- b.txt',
  )
  expect([(await stop({ last_assistant_message: report })).reason, runs()]).toEqual([
    expect.stringContaining('b.txt'),
    1,
  ])
  repo.write({ 'a.txt': 'BAD\n' })
  expect(await stop({ background_tasks: [{ id: 1 }] })).toEqual({})
  expect((await stop()).decision).toBe('block')
})

test("Cursor's payload gets Cursor's reply, also behind a byte-order mark", async () => {
  const { repo, send } = session()
  repo.write({ 'a.txt': 'BAD\n' })
  const payload = (status: string) =>
    Buffer.from(`\ufeff${JSON.stringify({ conversation_id: 'c', workspace_roots: [repo.dir], status })}\r\n`, 'utf16le')
  expect([await send(payload('aborted')), await send(payload('completed'))]).toEqual([
    {},
    { followup_message: expect.stringContaining('a.txt:1') },
  ])
})

test.each([
  ['{', [], /not valid JSON/],
  ['{}', ['--agent', 'nobody'], /--agent must be one of/],
  ['{"cwd":"/no/such/folder"}', [], /not an existing folder/],
  ['{}', ['--skip-test'], /unknown setting/],
  [' '.repeat(17 * 2 ** 20), [], /larger than 16 MB/],
])('a gate that cannot start tells the user, and lets the agent stop (%#)', async (input, args, message) => {
  expect(await session().send(input, args)).toEqual({ systemMessage: expect.stringMatching(message) })
})

test("a flood of findings stays under 8,000 characters, and hides no other check's", () => {
  const finding = {
    rule: 'r',
    severity: 'high',
    message: 'long '.repeat(500),
    detail: 'line\n'.repeat(500),
    blocking: true,
    origin: 'new',
  }
  const text = sendBackText([
    ...Array(5000).fill({ ...finding, check: 'linter' }),
    { ...finding, check: 'tests', path: 'last.py', line: 7 },
  ] as RawFinding[])
  expect([text.length < 8000, text.includes('last.py:7')]).toEqual([true, true])
})

test.each(Object.entries(CODING_AGENTS))(
  'init --agent %s adds the hook once',
  async (name, { settingsFile, event }) => {
    const repo = makeRepo({ 'a.txt': 'a\n' })
    for (const _ of [1, 2]) expect((await vetgate(repo.dir, ['init', '--agent', name])).code).toBe(0)
    expect(JSON.stringify(JSON.parse(repo.read(settingsFile)).hooks[event]).match(/vetgate hook --agent \w+/g)).toEqual(
      [`vetgate hook --agent ${name}`],
    )
  },
)

test('comments, tabs, line ends and the byte-order mark of the settings stay', () => {
  const text = '\ufeff{\r\n\t// mine\r\n\t"model": "opus"\r\n}\r\n'
  expect(withHook(text, CODING_AGENTS.claude, 'vetgate hook')).toMatch(
    /^\ufeff\{\r\n\t\/\/ mine\r\n\t"model": "opus",\r\n\t"hooks": \{\r\n\t\t"Stop"/,
  )
})

test.each(['{"model": ', '[]', '{"hooks": []}', '{"hooks": {"Stop": {}}}', Buffer.from('\ufeff{}', 'utf16le')])(
  'settings that cannot be read are left alone (%#)',
  async (text) => {
    const repo = makeRepo({ '.claude/settings.json': text })
    const { code, stderr } = await vetgate(repo.dir, ['init', '--agent', 'claude'])
    expect([code, stderr, repo.status()]).toEqual([2, expect.stringContaining('was left as it is'), ''])
  },
)

test('every other setting keeps its value', () => {
  const settings = fc.dictionary(
    fc.stringMatching(/^[a-g]{1,5}$/),
    fc.oneof(fc.string(), fc.integer(), fc.array(fc.boolean())),
  )
  fc.assert(
    fc.property(settings, fc.nat(4), (mine, indent) => {
      const { hooks, ...rest } = parse(
        withHook(JSON.stringify(mine, null, indent), CODING_AGENTS.claude, 'vetgate hook') ?? '',
      )
      expect([rest, hooks.Stop.length]).toEqual([mine, 1])
    }),
    seeded(),
  )
})
