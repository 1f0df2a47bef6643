import { mkdirSync, readdirSync, readFileSync, utimesSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { unblockStory } from '../../src/research/unblock.js'
import { validateResearch } from '../../src/research/validate.js'
import { quote } from '../../src/system/shell.js'
import { decodeText } from '../../src/system/text.js'
import { CART, draft, frontMatter, graded, judging, SIBLING, STORY, story } from '../support/agents.js'
import { type Files, tempFolder, writeFiles } from '../support/repo.js'

async function project(content: string | Buffer, script: Parameters<typeof judging>[0] = graded) {
  const dir = tempFolder({ ...CART, [STORY]: content })
  const api = await judging(script)
  const check = (paths: string[], values = {}) => validateResearch({ paths, cwd: dir, root: dir, ...api.input(values) })
  const bytes = () => readFileSync(join(dir, STORY))
  const validate = async (values = {}) => (await check([STORY], values)).stories[0]
  const write = (files: Files) => writeFiles(dir, files)
  return {
    ...api,
    dir,
    check,
    bytes,
    write,
    validate,
    text: () => bytes().toString(),
    state: () => frontMatter(bytes().toString()),
    revise: (scores: string, remark = '') => {
      write({ [SIBLING]: draft(scores, remark) })
      return validate()
    },
  }
}

/** A research_command that rewrites the story with a JavaScript expression of `text` and `feedback`. */
function rewriting(expression: string) {
  const script = `const fs = require('node:fs'), { VETGATE_STORY: path, VETGATE_FEEDBACK: advice } = process.env
    const [text, feedback] = [path, advice].map((file) => fs.readFileSync(file, 'utf8'))
    fs.writeFileSync(path, ${expression})`
  return { research_command: `node ${quote(join(tempFolder({ 'edit.cjs': script }), 'edit.cjs'))}` }
}

test('three failures block a story, and unblock gives back all but the count', async () => {
  const original = story('', 'S-9', ['blocked_reason: Once waited for legal', 'retry_count: 2'])
  const { revise, state, calls, dir, text } = await project(original)
  const results = [await revise('155'), await revise('525'), await revise('533'), await revise('555')]
  expect(results.map((one) => `${one?.status} ${one?.validationAttempts}`)).toEqual([
    'fail 1',
    'fail 2',
    'blocked 3',
    'blocked 3',
  ])
  expect([calls.length, state().status, state().retry_count]).toEqual([3, 'blocked', 2])
  expect(state().blocked_reason).toMatch(
    /Below 4: actionable, relevant[\s\S]*1: factual 1[\s\S]*actionable 2[\s\S]*relevant 3[\s\S]*Improve relevant[\s\S]*vetgate unblock \.ai-sdlc/,
  )
  expect(await unblockStory(join(dir, STORY))).toContain('its status is ready')
  expect(text()).toBe(original.replace('retry_count: 2\n', '$&validationAttempts: 0\n'))
  expect([(await revise('155'))?.validationAttempts, calls.length]).toEqual([1, 4])
})

test('earlier research gets its scores back, free and uncounted, but a crash is not kept', async () => {
  const { revise, calls, state } = await project(story(''), (call) =>
    calls.length === 1 ? { text: 'Sorry' } : graded(call),
  )
  expect(await revise('255')).toMatchObject({
    validationAttempts: 1,
    result: { feedback: expect.stringContaining('judge failed') },
  })
  expect(await revise('255')).toMatchObject({ validationAttempts: 2, result: { factual: 2 } })
  expect(await revise('555')).toMatchObject({ status: 'pass', validationAttempts: 3 })
  expect(await revise('255')).toMatchObject({ status: 'fail', validationAttempts: 3, result: { factual: 2 } })
  expect([calls.length, state().status, state().lastValidationResult.passed]).toEqual([3, 'ready', false])
  expect(await revise('355')).toMatchObject({ status: 'fail', validationAttempts: 1 })
})

test('empty and unreadable research fail without a call, even with no key', async () => {
  const { validate, write, calls } = await project(story('<!-- later -->'))
  const zero = { factual: 0, actionable: 0, relevant: 0, passed: false }
  expect(await validate({ anthropic_api_key: undefined })).toMatchObject({ status: 'fail', result: zero })
  write({ [SIBLING]: Buffer.from([0x89, 0, 1, 2, 0, 0xff]) })
  expect(await validate()).toMatchObject({
    validationAttempts: 2,
    result: { feedback: expect.stringContaining('not text') },
  })
  expect(calls).toEqual([])
})

test.each([
  ['no key', story(draft('555')), { anthropic_api_key: undefined }, 'skipped', 'No API key'],
  ['no research claimed', story('').replace('complete: true', 'complete: false'), {}, 'skipped', 'claims none'],
  ['no story', '# Notes\n', {}, 'skipped', 'Not a story'],
  ['the cost ceiling', story(draft('555')), { max_cost_usd: 0, research_command: 'exit 1' }, 'fail', 'max_cost_usd'],
  ['broken YAML', story('Text').replace('Discount codes', 'a: b: c'), {}, 'fail', `${STORY}:3:`],
  ['a count that is no number', story('Text', 'S-9', ['validationAttempts: many']), {}, 'fail', `${STORY}:7:`],
  ['a newer format', story('Text', 'S-9', ['validationState: {version: 2}']), {}, 'fail', 'another version'],
])('%s leaves the story as it was', async (_, content, values, status, reason) => {
  const { check, text, calls } = await project(content)
  expect(await check([STORY], values)).toMatchObject({
    status: status === 'fail' ? 'fail' : 'pass',
    stories: [{ path: STORY, status, validationAttempts: 0, reason: expect.stringContaining(reason) }],
  })
  expect([text(), calls]).toEqual([content, []])
})

test.each([
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`), decodeText],
  ['UTF-16 LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le'), decodeText],
  ['UTF-16 BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(), decodeText],
  ['Latin-1', (text) => Buffer.from(text, 'latin1'), (bytes) => bytes.toString('latin1')],
])('a story in %s with CRLF keeps its form', async (_, encode, decode) => {
  const text = story(draft('355', 'Café')).replaceAll('\n', '\r\n')
  const { validate, bytes } = await project(encode(text))
  await validate()
  const saved = decode(bytes())
  expect(bytes()).toEqual(encode(saved))
  expect(saved.replace(/validationAttempts[\s\S]*?(?=^---)/m, '')).toBe(text)
  expect(saved).not.toMatch(/[^\r]\n/)
  expect(frontMatter(saved).lastValidationResult.feedback).toContain('Improve factual ✓')
})

test('research_command gets the feedback, and its research is judged', async () => {
  const { validate } = await project(story(draft('255')))
  const command = rewriting(
    "feedback.includes('Improve factual') ? text.replace('Grade 255', 'Grade 555').replace('[ ]', '[x]') : text",
  )
  expect(await validate(command)).toMatchObject({ status: 'pass', validationAttempts: 2 })
})

test.each([
  ['crashes', () => ({ research_command: 'exit 3' }), 'exited with status 3', 1],
  [
    'hangs',
    () => ({ research_command: 'node -e "setTimeout(() => {}, 60000)"', timeout_seconds: 0.3 }),
    'timed out',
    1,
  ],
  ['changes nothing', () => rewriting('text'), 'did not change', 1],
  ['drops the count', () => rewriting(JSON.stringify(story(draft('255')))), 'did not change', 1],
  [
    'goes back and forth',
    () => rewriting("text.replace(/Grade (2|3)/, (_, n) => 'Grade ' + (5 - n))"),
    '3: factual 2',
    2,
  ],
])('a research_command that %s uses up the attempts', async (_, command, reason, judged) => {
  const { validate, calls, state } = await project(story(draft('255')))
  expect(await validate(command())).toMatchObject({ status: 'blocked', reason: expect.stringContaining(reason) })
  expect([calls.length, state().validationAttempts]).toEqual([judged, 3])
})

test('an edit to the requirements cancels a retry, and between runs starts the count again', async () => {
  const { validate, revise, write, text, state } = await project(story(draft('255')))
  expect(await validate(rewriting("text.replace('lowers', 'halves')"))).toMatchObject({
    status: 'fail',
    validationAttempts: 0,
  })
  expect([state().status, state().validationAttempts, text().includes('halves')]).toEqual(['ready', 0, true])
  await revise('155')
  await revise('255')
  write({ [STORY]: text().replace('halves', 'rounds') })
  expect(await validate()).toMatchObject({ status: 'fail', validationAttempts: 1 })
})

test('what the pipeline writes while the judge reads is kept, and new research gets no pass from it', async () => {
  const { validate, write, text } = await project(story(draft('555')), (call) => {
    write({ [STORY]: `${story(draft('111'))}Step one\n` })
    return graded(call)
  })
  expect(await validate()).toMatchObject({ status: 'fail', reason: expect.stringContaining('edited') })
  expect(text()).toMatch(/validationAttempts: 1[\s\S]*Step one/)
})

test('validations of one story at once lose no count, and take over a dead lock', async () => {
  const { validate, state, dir } = await project(story(draft('555')), () => ({ text: 'Sorry' }))
  const lock = join(dir, dirname(STORY), '.story.md.lock')
  mkdirSync(lock)
  utimesSync(lock, 1, 1)
  await validate()
  await Promise.all([validate(), validate()])
  expect([state().validationAttempts, readdirSync(dirname(lock))]).toEqual([3, ['story.md']])
})

test('a folder of stories is judged at once, each story once', async () => {
  let release: (value?: unknown) => void
  const after = new Promise((resolve) => {
    release = resolve
  })
  const { check, write, calls } = await project(story(''), (call) => {
    if (calls.length === 21) release()
    return { ...graded(call), after }
  })
  write({ [SIBLING]: draft('155') })
  for (let n = 10; n < 30; n++) write({ [`.ai-sdlc/ready/${n}.md`]: story(draft('555', `${n}`), `S-${n}`) })
  const { stories } = await check([SIBLING, STORY, '.ai-sdlc'])
  expect(stories.map(({ status }) => status)).toEqual(['fail', ...Array(20).fill('pass')])
  await expect(check(['nope.md', 'src'])).rejects.toThrow('nope.md: no such file.\nsrc: this folder holds no story.')
})

test('unblock leaves a story that the pipeline blocked for its own reasons', async () => {
  const content = story('Text', 'S-9', ['blocked_reason: Legal']).replace('ready', 'blocked')
  const { dir, text } = await project(content)
  expect(await unblockStory(join(dir, STORY))).toContain('not blocked by its research')
  expect(text()).toBe(content)
  await expect(unblockStory(join(dir, 'src/cart.ts'))).rejects.toThrow('is not a story')
})
