import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { loadChange } from '../../src/change/load.js'
import { workTree } from '../../src/change/work-tree.js'
import { scanChange } from '../../src/scanner/scan-change.js'
import { scanFiles } from '../../src/scanner/scan-files.js'
import { MAX_FILE_BYTES } from '../../src/types/change.js'
import { lines, makeRepo, tempFolder } from '../support/repo.js'
import { githubToken, random } from './made-up.js'

async function scan({ dir }, baseline = true) {
  const change = await loadChange({ root: dir, folder: '.', inGit: true, base: 'main' })
  return scanChange(change, change.files, { baseline })
}
const summary = ({ findings }) =>
  findings.map(({ origin, severity, path, line }) => `${origin} ${severity} ${path}:${line ?? ''}`).sort()
const judged = async (base, head, baseline = true) => summary(await scan(makeRepo(base, head), baseline))

describe('credentials', () => {
  const [OLD, NEW] = [`use("${githubToken('old')}")`, `use("${githubToken('new')}")`]
  const base = { 'a.js': lines('start()', OLD, 'stop()') }

  test.each([
    ['moved down', { 'a.js': lines('', 'start()', 'stop()', OLD) }, ['existing critical a.js:4']],
    ['in a renamed file', { 'a.js': null, 'b.js': base['a.js'] }, ['existing critical b.js:2']],
    ['moved to another file', { 'a.js': 'start()\n', 'b.js': OLD }, ['existing critical b.js:1']],
    ['copied above', { 'a.js': `${OLD}\n${base['a.js']}` }, ['existing critical a.js:3', 'new critical a.js:1']],
    ['copied to another file', { 'b.js': OLD }, ['new critical b.js:1']],
    ['replaced', { 'a.js': lines('start()', NEW, 'stop()') }, ['new critical a.js:2']],
    ['removed', { 'a.js': 'start()\n' }, []],
  ])('an old one %s', async (_, head, expected) => expect(await judged(base, head)).toEqual(expected))

  test('with no baseline an old one is new', async () => {
    expect(await judged(base, { 'a.js': lines(OLD) }, false)).toEqual(['new critical a.js:1'])
  })

  test("a test's own made-up token is not new when the test repeats it", async () => {
    const line = `token = "${random(32)}"`
    const after = await judged({ 'test/a.js': line }, { 'test/a.js': lines(line, line) })
    expect(after).toEqual(['existing medium test/a.js:1'])
  })

  test('one moved out of a test is new', async () => {
    expect(await judged({ 'test/a.js': OLD }, { 'test/a.js': null, 'a.js': OLD })).toEqual(['new critical a.js:1'])
  })

  test("one that a later commit removed is reported once, and the base's is not", async () => {
    const repo = makeRepo(base, { 'a.js': lines(OLD), '.env': NEW })
    const first = repo.git('rev-parse', '--short=7', 'HEAD')
    repo.commit({ '.env': `${NEW}\n\n` })
    repo.commit({ 'a.js': 'start()\n', '.env': null })
    const result = await scan(repo)
    expect(summary(result)).toEqual(['new critical .env:'])
    expect(result.findings[0].message).toContain(first)
    expect(result.secrets).toContain(githubToken('new'))
  })

  test('one that is still there is not reported from the history too', async () => {
    const repo = makeRepo({}, { 'a.js': NEW })
    repo.commit({ 'a.js': `\n${NEW}` })
    expect(summary(await scan(repo))).toEqual(['new critical a.js:2'])
  })
})

test("an old workflow flaw is new once its trigger gives an outsider's run secrets", async () => {
  const path = '.github/workflows/a.yml'
  const on = (trigger) => ({
    [path]: lines(`on: ${trigger}`, 'jobs:', '  a:', '    steps:', '      - run: echo ${{ github.head_ref }}'),
  })
  expect(await judged(on('pull_request'), on('[pull_request]'))).toEqual([`existing high ${path}:5`])
  expect(await judged(on('pull_request'), on('pull_request_target'))).toEqual([`new critical ${path}:5`])
})

describe('data flow', () => {
  const IMPORTS = [
    'import express from "express"',
    'import { exec } from "node:child_process"',
    'const app = express()',
  ]
  const route = (name, ...body) => [`app.get("/${name}", (req, res) => {`, ...body, '})']
  const FLAWED = route('a', '  exec("ls " + req.query.a)')
  const app = (...rest) => lines(...IMPORTS, ...rest)
  const base = { 'app.js': app(...FLAWED) }

  test.each([
    ['moved down', { 'app.js': app('', ...FLAWED) }, ['existing critical app.js:6']],
    ['in a renamed file', { 'app.js': null, 'web.js': base['app.js'] }, ['existing critical web.js:5']],
    ['reformatted', { 'app.js': app(...route('a', "    exec('ls '+req.query.a);")) }, ['existing critical app.js:5']],
    [
      'moved to another file',
      { 'app.js': app('app.listen(80)'), 'web.js': app('', ...FLAWED) },
      ['existing critical web.js:6'],
    ],
    [
      'copied',
      { 'app.js': app(...FLAWED, ...route('b', FLAWED[1])) },
      ['existing critical app.js:5', 'new critical app.js:8'],
    ],
    ['in a renamed route', { 'app.js': app(...route('list', FLAWED[1])) }, ['existing critical app.js:5']],
    [
      'copied above itself',
      { 'app.js': app(...route('a', `${FLAWED[1]};`, FLAWED[1])) },
      ['existing critical app.js:6', 'new critical app.js:5'],
    ],
    [
      'given other input',
      { 'app.js': app(...route('a', FLAWED[1].replace('query.a', 'body.b'))) },
      ['new critical app.js:5'],
    ],
  ])('an old flaw %s', async (_, head, expected) => expect(await judged(base, head)).toEqual(expected))

  test('a template that stops escaping is judged with the route that renders it', async () => {
    const site = { 'app.js': app(...route('a', '  res.render("page", req.query)')), 'views/page.ejs': '<%= a %>' }
    expect(await judged(site, { 'views/page.ejs': '<%- a %>' })).toEqual(['new high views/page.ejs:1'])
  })

  test("a test's flaw is medium, and new when it moves into deployed code", async () => {
    const inTest = { 'test/app.js': base['app.js'] }
    expect(await judged({}, inTest)).toEqual(['new medium test/app.js:5'])
    expect(await judged(inTest, { 'test/app.js': null, ...base })).toEqual(['new critical app.js:5'])
  })

  const RUN = { 'run.js': lines(IMPORTS[1], 'export const run = (name) => exec("ls " + name)') }
  const caller = (name, from = './run.js') =>
    app(`import { run } from "${from}"`, ...route(name, `  run(req.query.${name})`))

  test('new input reaching an old sink is new', async () => {
    const old = { ...RUN, 'a.js': caller('a') }
    expect(await judged(old, { 'b.js': caller('b') })).toEqual(['new critical run.js:2'])
    expect(await judged(old, { 'b.js': caller('a') })).toEqual(['new critical run.js:2'])
    expect(await judged(old, { 'a.js': caller('a') + lines(...route('b', '  run(req.query.b)')) })).toEqual([
      'new critical run.js:2',
    ])
    expect(await judged(old, { 'a.js': `\n${caller('a')}` })).toEqual(['existing critical run.js:2'])
    expect(await judged(old, { 'a.js': null, 'b.js': caller('a') })).toEqual(['existing critical run.js:2'])
  })

  test('input is found two imports away from a changed sink', async () => {
    const service = lines('import { run as list } from "./run.js"', 'export const run = (name) => list(name)')
    const old = { 'run.js': 'export const run = () => 1\n', 'service.js': service, 'a.js': caller('a', './service.js') }
    expect(await judged(old, RUN)).toEqual(['new critical run.js:2'])
  })

  test('an old flow in an untouched file stays old when a change elsewhere lets more input into it', async () => {
    const setting = (body) => ({ 'settings.js': lines(`export const isShort = () => ${body}`) })
    const untouched = app(
      'import { isShort } from "./settings.js"',
      ...route('a', '  exec("ls " + (isShort() ? req.query.a : req.query.b))'),
    )
    expect(await judged({ ...setting('true'), 'app.js': untouched }, setting('process.env.SHORT'))).toEqual([])
  })

  test('callers past the limits are named', async () => {
    const leftOut = async (callers) =>
      (await scan(makeRepo({ 'run.js': 'export const run = () => 1\n', ...callers }, RUN))).callersLeftOut
    const twelve = Object.fromEntries([...'abcdefghijkl'].map((name) => [`${name}.js`, caller(name)]))
    expect(await leftOut(twelve)).toEqual([])
    expect(await leftOut({ ...twelve, 'longest.js': caller('longest') })).toEqual(['longest.js'])
    expect(await leftOut({ 'huge.js': caller('a') + '// Filler.\n'.repeat(20_000) })).toEqual(['huge.js'])
  })

  test('a test that reaches a sink too does not lower it', async () => {
    const head = { ...RUN, 'a.test.js': caller('a'), 'z.js': caller('z') }
    expect(await judged({}, head)).toEqual(['new critical run.js:2'])
  })

  test("a changed helper is judged with its untouched callers, and their old flaws are not the change's", async () => {
    const helper = (body) => ({ 'clean.js': lines(`export const clean = (value) => ${body}`) })
    const untouched = app(
      'import { clean } from "./clean.js"',
      ...route('b', '  exec("du " + clean(req.query.b))'),
      ...FLAWED,
    )
    const old = { ...helper('Number(value)'), 'app.js': untouched }
    for (const baseline of [true, false]) {
      expect(await judged(old, helper('value.trim()'), baseline)).toEqual(['new critical app.js:6'])
      expect(await judged(old, helper('parseInt(value, 10)'), baseline)).toEqual([])
    }
  })
})

test('what was searched for credentials only, or not at all, is named', async () => {
  const files = { 'a.cs': 'class A {}', 'a.md': 'a', 'a.png': Buffer.from([0x89, 0, 0, 0xff]), 'huge.txt': '' }
  const dir = tempFolder(files)
  truncateSync(join(dir, 'huge.txt'), MAX_FILE_BYTES + 1)
  expect(await scanFiles(await workTree(dir), Object.keys(files))).toMatchObject({
    credentialsOnly: ['a.cs'],
    notScanned: [{ path: 'huge.txt', reason: expect.stringContaining('64 MB') }],
  })
})

test('a file past the data-flow limits is still searched for credentials', async () => {
  const dir = tempFolder({ 'a.js': `x = "${'a1'.repeat(1_500_000)}"\nuse("${githubToken()}")\n` })
  const result = await scanFiles(await workTree(dir), ['a.js'])
  expect([summary(result), result.notScanned.map(({ path }) => path)]).toEqual([['new critical a.js:2'], ['a.js']])
})

describe('what is deployed', () => {
  const ROUTE = 'export const run = (req, res) => eval(req.query.a)\n'
  const server = (folder) => ({ 'server.js': `import { run } from "./${folder}/run.js"\n` })

  test('a folder named like tests is deployed when deployed code imports it, also through another', async () => {
    const folder = { 'fixtures/run.js': 'export * from "./inner.js"\n', 'fixtures/inner.js': ROUTE }
    expect(await judged({}, folder)).toEqual(['new medium fixtures/inner.js:1'])
    expect(await judged({}, { ...folder, ...server('fixtures') })).toEqual(['new critical fixtures/inner.js:1'])
    expect(await judged({}, { ...folder, 'vitest.config.js': server('fixtures')['server.js'] })).toEqual([
      'new medium fixtures/inner.js:1',
    ])
  })

  test("an old test's flaw is new when the change imports it", async () => {
    expect(await judged({ 'test/run.js': ROUTE }, server('test'))).toEqual(['new critical test/run.js:1'])
  })

  test("a third party's release informs", async () => {
    expect(await judged({}, { 'public/js/lib.js': `/*! Lib v1.2.3 | MIT License */\n${ROUTE}` })).toEqual([
      'new medium public/js/lib.js:2',
    ])
  })

  test('a banner does not hide code that the application imports', async () => {
    const head = { ...server('public'), 'public/run.js': `/*! Lib v1.2.3 | MIT License */\n${ROUTE}` }
    expect(await judged({}, head)).toEqual(['new critical public/run.js:2'])
  })

  test('a file past a limit makes the review incomplete, unless it is minified', async () => {
    const nested = (separator) => `x = ${`[${separator}`.repeat(500)}${`]${separator}`.repeat(500)}`
    const { findings, notScanned } = await scan(makeRepo({}, { 'a.js': nested('\n'), 'b.js': nested('') }))
    expect(findings).toMatchObject([{ rule: 'incomplete', path: 'a.js' }])
    expect(notScanned).toHaveLength(2)
  })
})

test('CR line ends hide no flaw', async () => {
  const text = [
    '# a view',
    'import os',
    'from flask import request',
    'def view():',
    '    os.system(request.args["a"])',
    '',
  ].join('\r')
  expect(await judged({}, { 'a.py': text })).toEqual(['new critical a.py:1'])
})

test('credentials are found in a generated file, and behind a Git LFS pointer', async () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 50\n`
  const repo = makeRepo(
    { '.gitattributes': 'made.js linguist-generated\n' },
    { 'made.js': githubToken('a'), 'big.json': pointer, 'absent.json': pointer },
  )
  const change = await loadChange({ root: repo.dir, folder: '.', inGit: true, base: 'main' })
  writeFileSync(join(repo.dir, 'big.json'), githubToken('b'))
  const result = await scanChange(
    change,
    change.files.filter(({ excluded }) => !excluded),
    { baseline: true },
  )
  expect(summary(result)).toEqual(['new critical big.json:1', 'new critical made.js:1'])
  expect(result.notScanned).toMatchObject([{ path: 'absent.json' }])
})

test('an old flow is new when it loses a check that the scanner does not understand', async () => {
  const code = (...check) => ({
    'a.js': lines('app.get("/", (req, res) => {', '  const { a } = req.query', ...check, '  eval(a)', '})'),
  })
  expect(await judged(code('  if (!looksFine(a)) return'), code())).toEqual(['new high a.js:3'])
})

test('callers are found by git in a large repository, and only those of the edited function', async () => {
  const filler = Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`lib/${at}.js`, '']))
  const helpers = (body) => ({
    'clean.js': lines('export function clean(a) {', `  return ${body}`, '}', 'export const other = (a) => a'),
  })
  const route = (name) =>
    lines(`import { ${name} } from "./clean.js"`, `app.get("/", (req, res) => eval(${name}(req.query.a)))`)
  const base = { ...filler, ...helpers('Number(a)'), 'a.js': route('clean'), 'b.js': route('other') }
  expect(await judged(base, helpers('a'))).toEqual(['new critical a.js:2'])
})

test('another way to a sink that only informs is not new', async () => {
  const code = (...fields) =>
    lines(
      'function keep(text) { db.run(text) }',
      ...fields.map((field) => `app.get("/${field}", (req, res) => keep(req.query.a))`),
    )
  expect(await judged({ 'a.js': code('a') }, { 'a.js': code('a', 'b') })).toEqual(['existing medium a.js:1'])
})

test('an old flaw stays old when the line of its sink is rewritten', async () => {
  const code = (...body) => ({
    'a.js': lines('const fs = require("fs")', 'app.get("/", (req, res) => {', ...body, '})'),
  })
  const base = code('  const a = req.query.a', '  fs.rmSync(a)')
  expect(await judged(base, code('  const b = req.query.a', '  log()', '  fs.rmSync(b)'))).toEqual([
    'existing high a.js:5',
  ])
  expect(await judged(base, code('  const b = req.query.b', '  log()', '  fs.rmSync(b)'))).toEqual(['new high a.js:5'])
})

test.each([
  ['a', ['new high a.js:3']],
  ['b', ['existing high a.js:3']],
])('a lost check of the field %s, before an old flaw in the field a', async (field, expected) => {
  const code = (...check) => ({
    'a.js': lines(
      'const fs = require("fs")',
      'app.get("/", (req, res) => {',
      ...check,
      '  fs.rmSync(req.query.a)',
      '})',
    ),
  })
  expect(await judged(code(`  if (odd(req.query.${field})) return`), code())).toEqual(expected)
})
